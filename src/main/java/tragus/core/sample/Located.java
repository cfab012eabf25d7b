package tragus.core.sample;

/**
 * Landmarks that a locator found.
 *
 * @param confidence from 0 to 1; it orders findings and is no probability
 * @param doubtful whether a person should look at them
 */
public record Located<L extends Landmarks>(L landmarks, double confidence, boolean doubtful) {}
