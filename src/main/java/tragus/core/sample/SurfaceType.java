package tragus.core.sample;

/**
 * The nine shapes that the signs of mean and Gaussian curvature tell apart, in the paper's order.
 */
public enum SurfaceType {
  PEAK("Peak"),
  RIDGE("Ridge"),
  SADDLE_RIDGE("Saddle ridge"),
  /** H = 0 with K > 0, which no real surface has but the zero bands allow. */
  NONE("None"),
  FLAT("Flat"),
  MINIMAL("Minimal surface"),
  PIT("Pit"),
  VALLEY("Valley"),
  SADDLE_VALLEY("Saddle valley");

  private final String label;

  SurfaceType(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** The type that a surface-type map's value, 1 to 9, stands for. */
  public static SurfaceType numbered(int number) {
    return values()[number - 1];
  }
}
