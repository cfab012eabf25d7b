package tragus.demo.bench;

/** One measurement. */
public record Measurement(String name, double value, String unit) {}
