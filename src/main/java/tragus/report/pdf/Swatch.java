package tragus.report.pdf;

/** One colour of a legend, as 0xAARRGGBB, and what it stands for. */
public record Swatch(int argb, String label) {}
