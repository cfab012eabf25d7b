package tragus.core.sample;

/**
 * An ear's place in a range scan.
 *
 * @param column the canal's column in the scan
 * @param row the canal's row in the scan
 * @param degrees how far the ear is turned from upright, clockwise as the scan is displayed
 */
public record EarPose(double column, double row, double degrees, Side side) implements Landmarks {}
