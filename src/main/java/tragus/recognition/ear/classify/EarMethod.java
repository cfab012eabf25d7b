package tragus.recognition.ear.classify;

import tragus.core.Spelled;

/** How a probe ear is compared with a gallery. */
public enum EarMethod implements Spelled {
  /** A dictionary and a linear classifier, learned together from the gallery. */
  LC_KSVD,
  /** The person whose scans best rebuild the probe in its sparsest code. */
  SRC,
  /** The nearest feature vector. */
  NEAREST,
  /** The distance between the aligned surfaces, for every scan of the gallery. */
  ICP,
  /** That distance for a shortlist, which the features and a rough alignment choose. */
  FUSED;

  /** Whether the method reads the surface, and so cannot work from feature vectors alone. */
  public boolean alignsSurfaces() {
    return this == ICP || this == FUSED;
  }
}
