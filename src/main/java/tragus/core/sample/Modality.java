package tragus.core.sample;

import tragus.core.Spelled;

/** How a sample was captured. */
public enum Modality implements Spelled {
  PHOTO,
  SKETCH,
  THERMAL,
  NIR,
  EAR;

  public boolean isFace() {
    return this != EAR;
  }

  /** What a gallery must hold to be searched with a probe of this modality. */
  public Modality reference() {
    return isFace() ? PHOTO : EAR;
  }
}
