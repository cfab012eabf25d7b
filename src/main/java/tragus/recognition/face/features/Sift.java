package tragus.recognition.face.features;

import tragus.core.sample.Raster;
import tragus.numeric.Floats;
import tragus.vision.Gradient;

/** Upright SIFT descriptors of every patch, each summing to one. */
final class Sift {
  static final int LENGTH = OrientationCells.PATCH_VALUES;

  /** Lowe's limit on a unit descriptor's values, which keeps one hard edge from ruling it. */
  private static final float CLIP = 0.2f;

  private Sift() {}

  static float[] of(Raster filtered) {
    float[] cells = OrientationCells.of(Gradient.of(filtered).polar(), 8);
    float[] all = new float[Patches.GRID.cells() * LENGTH];
    for (int patch = 0; patch < Patches.GRID.cells(); patch++) {
      for (int line = 0; line < 4; line++) {
        int at = patch * LENGTH + line * LENGTH / 4;
        System.arraycopy(cells, OrientationCells.start(patch, line), all, at, LENGTH / 4);
      }
      Floats.normalise(all, patch * LENGTH, LENGTH);
    }
    for (int i = 0; i < all.length; i++) {
      all[i] = Math.min(all[i], CLIP);
    }
    for (int at = 0; at < all.length; at += LENGTH) {
      float sum = 0;
      for (int i = at; i < at + LENGTH; i++) {
        sum += all[i];
      }
      Floats.scale(all, at, LENGTH, sum > 0 ? 1 / sum : 0);
    }
    return all;
  }
}
