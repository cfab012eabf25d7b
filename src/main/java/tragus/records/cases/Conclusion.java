package tragus.records.cases;

import tragus.core.Spelled;

/** The verbal scale: symmetric, and without certainty at either end. */
public enum Conclusion implements Spelled {
  STRONG_SAME("Strong support for the same person"),
  MODERATE_SAME("Moderate support for the same person"),
  LIMITED_SAME("Limited support for the same person"),
  INCONCLUSIVE("Inconclusive"),
  LIMITED_DIFFERENT("Limited support for different people"),
  MODERATE_DIFFERENT("Moderate support for different people"),
  STRONG_DIFFERENT("Strong support for different people");

  private final String label;

  Conclusion(String label) {
    this.label = label;
  }

  public boolean isStrong() {
    return this == STRONG_SAME || this == STRONG_DIFFERENT;
  }

  public String label() {
    return label;
  }
}
