package tragus.report.pdf;

import tragus.imaging.Picture;

/** A picture and the words under it. It is stored at its full size, so reduce a large one first. */
public record Plate(Picture picture, String caption) {}
