package tragus.recognition.face.features;

import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.List;
import tragus.core.Spelled;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;

/** The paper's six pairings of a filter F with a descriptor D (section 3.3). */
public enum Representation implements Spelled {
  DOG_SIFT,
  DOG_MLBP,
  CSDN_SIFT,
  CSDN_MLBP,
  GAUSSIAN_SIFT,
  GAUSSIAN_MLBP;

  private static final int PATCHES_A_RUN = 64;
  private static final int PER_FILTER = Patches.GRID.cells() * (Sift.LENGTH + Mlbp.LENGTH);

  /** How many values all six have together. */
  public static final int VALUES = 3 * PER_FILTER;

  /** Equation 1 for all six, in this order and in half precision. */
  public static MemorySegment all(FilteredFace filtered) {
    MemorySegment all = MemorySegment.ofArray(new short[VALUES]);
    for (Representation representation : values()) {
      all.asSlice(representation.start(0) * JAVA_SHORT.byteSize())
          .copyFrom(HalfMatrix.narrow(representation.of(filtered)));
    }
    return all;
  }

  private float[] of(FilteredFace filtered) {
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
  public int length() {
    return isSift() ? Sift.LENGTH : Mlbp.LENGTH;
  }

  /** Where a patch's descriptor starts among all six. */
  public int start(int patch) {
    int filter =
        switch (this) {
          case DOG_SIFT, DOG_MLBP -> 0;
          case CSDN_SIFT, CSDN_MLBP -> 1;
          case GAUSSIAN_SIFT, GAUSSIAN_MLBP -> 2;
        };
    int before = isSift() ? 0 : Patches.GRID.cells() * Sift.LENGTH;
    return filter * PER_FILTER + before + patch * length();
  }

  /** Equation 12: a row for each face, with the descriptors of these patches side by side. */
  public Matrix gather(List<Description> faces, int... patches) {
    Matrix rows = Matrix.zeros(faces.size(), patches.length * length());
    // One patch is too short a run for vector instructions, so many are collected and then widened.
    short[] run = new short[PATCHES_A_RUN * length()];
    int count = faces.size() * patches.length;
    for (int first = 0; first < count; first += PATCHES_A_RUN) {
      int taken = Math.min(PATCHES_A_RUN, count - first);
      for (int i = 0; i < taken; i++) {
        MemorySegment features = faces.get((first + i) / patches.length).features();
        long from = 2L * start(patches[(first + i) % patches.length]);
        MemorySegment.copy(features, JAVA_SHORT_UNALIGNED, from, run, i * length(), length());
      }
      HalfMatrix.widen(run, rows.values(), first * length(), taken * length());
    }
    return rows;
  }

  private boolean isSift() {
    return this == DOG_SIFT || this == CSDN_SIFT || this == GAUSSIAN_SIFT;
  }
}
