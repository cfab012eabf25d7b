package tragus.recognition.face.features;

import tragus.core.sample.Grid;

/** Where descriptors are taken (section 3.3). */
public final class Patches {
  /** The N = 154 patches of the aligned face, 32 pixels square and overlapping by half. */
  public static final Grid GRID = new Grid(4, 5, 32, 16, 11, 14);

  private Patches() {}
}
