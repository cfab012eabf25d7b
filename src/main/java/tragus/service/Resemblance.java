package tragus.service;

import java.util.stream.IntStream;
import tragus.core.sample.EarPose;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.recognition.face.direct.DirectMatcher;
import tragus.records.people.Original;

/**
 * Whether two images that are filed under one subject could show one person. It only raises doubt.
 */
public final class Resemblance {
  /** Mean likeness of patches. See docs/galleries.md for how often each side of it is wrong. */
  private static final double LEAST_FACE_LIKENESS = 0.68;

  private static final double WIDEST_EAR_GAP_MM = 0.24;

  private Resemblance() {}

  /** A person's two ears are not compared. */
  public static boolean comparable(Original one, Original other) {
    return one.modality() == other.modality()
        && !(one.landmarks() instanceof EarPose first
            && other.landmarks() instanceof EarPose second
            && first.side() != second.side());
  }

  public static boolean alike(Sample one, Sample other) {
    return one instanceof Sample.Ear
        ? -score(one, other) <= WIDEST_EAR_GAP_MM
        : score(one, other) >= LEAST_FACE_LIKENESS;
  }

  static double score(Sample one, Sample other) {
    if (one instanceof Sample.Ear first && other instanceof Sample.Ear second) {
      return -Inspection.distance(first, second).millimetres();
    }
    float[] patches = DirectMatcher.of(Preset.TUNED).agreement(one, other).similarity();
    return IntStream.range(0, patches.length)
        .mapToDouble(i -> patches[i])
        .filter(Double::isFinite)
        .average()
        .orElse(0);
  }
}
