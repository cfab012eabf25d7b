package tragus.ui.viewer;

/**
 * A second picture laid over a viewer's own.
 *
 * @param opacity from 0 to 1
 * @param from the share of the viewer's width, from the left, that it leaves uncovered
 */
public record Blend(ViewerImage image, double opacity, double from) {}
