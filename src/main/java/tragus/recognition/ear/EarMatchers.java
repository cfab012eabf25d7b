package tragus.recognition.ear;

import java.util.Optional;
import tragus.core.sample.Preset;
import tragus.recognition.Matcher;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.features.EarFeature;

/** The ear matchers, and which of them suits a gallery. */
public final class EarMatchers {
  /** The work of learning LC-KSVD, as {@link #learningWork} counts it, that takes half a minute. */
  private static final double PRACTICAL_WORK = 1e10;

  private EarMatchers() {}

  public static Matcher of(Preset preset, EarMethod method) {
    return of(EarSettings.of(preset, method));
  }

  public static Matcher of(EarSettings settings) {
    return new EarMatcher(settings);
  }

  /** The most accurate method that stays practical for a gallery of this size. */
  public static EarMethod best(Preset preset, int scans, int people) {
    return preset == Preset.TUNED ? EarMethod.FUSED : bestForVectors(preset, scans, people);
  }

  /** The same where there are feature vectors but no surfaces. */
  public static EarMethod bestForVectors(Preset preset, int scans, int people) {
    return preset == Preset.PAPER && learningWork(scans, people) <= PRACTICAL_WORK
        ? EarMethod.LC_KSVD
        : EarMethod.NEAREST;
  }

  /** Why {@link #best} is not the preset's usual method, if it is not. */
  public static Optional<String> notice(Preset preset, int scans, int people) {
    EarMethod best = best(preset, scans, people);
    return best == best(preset, 1, 1)
        ? Optional.empty()
        : Optional.of(
            "With "
                + scans
                + " scans, lc-ksvd would take too long to relearn after each enrolment, so "
                + best.spelling()
                + " is used. The tuned preset is more accurate and scales.");
  }

  private static double learningWork(int scans, int people) {
    return (double) scans * scans * (EarFeature.LHST.length() + people);
  }
}
