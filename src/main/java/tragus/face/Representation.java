package tragus.face;

import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.MemorySegment;
import java.util.List;
import tragus.core.Raster;
import tragus.core.Spelled;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;

/** The paper's six pairings of a filter with a descriptor. */
public enum Representation implements Spelled {
  DOG_SIFT,
  DOG_MLBP,
  CSDN_SIFT,
  CSDN_MLBP,
  GAUSSIAN_SIFT,
  GAUSSIAN_MLBP;

  private static final int PER_FILTER = FaceViews.PATCHES.cells() * (Sift.LENGTH + Mlbp.LENGTH);

  /** How many values all six have together. */
  static final int VALUES = 3 * PER_FILTER;

  /** All six of an aligned face, in this order and in half precision. */
  static MemorySegment all(Raster crop) {
    Filtered filtered = Filtered.of(crop);
    MemorySegment all = MemorySegment.ofArray(new short[VALUES]);
    for (Representation representation : values()) {
      all.asSlice(representation.start(0) * JAVA_SHORT.byteSize())
          .copyFrom(HalfMatrix.narrow(representation.of(filtered)));
    }
    return all;
  }

  private float[] of(Filtered filtered) {
    return switch (this) {
      case DOG_SIFT -> Sift.of(filtered.dog());
      case DOG_MLBP -> Mlbp.of(filtered.dog());
      case CSDN_SIFT -> Sift.of(filtered.csdn());
      case CSDN_MLBP -> Mlbp.of(filtered.csdn());
      case GAUSSIAN_SIFT -> Sift.of(filtered.gaussian());
      case GAUSSIAN_MLBP -> Mlbp.of(filtered.gaussian());
    };
  }

  /** The values in one patch's descriptor. */
  int length() {
    return isSift() ? Sift.LENGTH : Mlbp.LENGTH;
  }

  /** Where a patch's descriptor starts among all six. */
  int start(int patch) {
    int filter =
        switch (this) {
          case DOG_SIFT, DOG_MLBP -> 0;
          case CSDN_SIFT, CSDN_MLBP -> 1;
          case GAUSSIAN_SIFT, GAUSSIAN_MLBP -> 2;
        };
    int before = isSift() ? 0 : FaceViews.PATCHES.cells() * Sift.LENGTH;
    return filter * PER_FILTER + before + patch * length();
  }

  /** A row for each face, with the descriptors of these patches side by side. */
  Matrix gather(List<Description> faces, int... patches) {
    Matrix rows = Matrix.zeros(faces.size(), patches.length * length());
    int at = 0;
    for (Description face : faces) {
      for (int patch : patches) {
        HalfMatrix.widen(face.features(), start(patch), rows.values(), at, length());
        at += length();
      }
    }
    return rows;
  }

  private boolean isSift() {
    return this == DOG_SIFT || this == CSDN_SIFT || this == GAUSSIAN_SIFT;
  }
}
