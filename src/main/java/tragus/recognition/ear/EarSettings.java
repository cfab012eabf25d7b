package tragus.recognition.ear;

import tragus.core.sample.Preset;
import tragus.recognition.Template;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.features.EarFeature;

/**
 * Everything that can be chosen about an ear matcher.
 *
 * @param acrossSides whether a left ear is compared with a mirrored right one
 * @param released whether the tuned preset scores as in release 1.0.0, so that its lists replay
 */
public record EarSettings(
    Preset preset, EarMethod method, EarFeature feature, boolean acrossSides, boolean released) {
  public static EarSettings of(Preset preset, EarMethod method) {
    return new EarSettings(preset, method, EarFeature.LHST, false, false);
  }

  public EarSettings describedBy(EarFeature chosen) {
    return new EarSettings(preset, method, chosen, acrossSides, released);
  }

  public EarSettings withBothSides() {
    return new EarSettings(preset, method, feature, true, released);
  }

  public EarSettings asReleased() {
    return new EarSettings(preset, method, feature, acrossSides, true);
  }

  /** Whose way surfaces are stored, aligned and shortlisted. Release 1.0.0 had only the paper's. */
  Preset aligning() {
    return released ? Preset.PAPER : preset;
  }

  /** Whether LC-KSVD is learned for each probe, from {@link AlignedViews}. */
  public boolean codesAlignedViews() {
    return aligning() == Preset.TUNED && method == EarMethod.LC_KSVD;
  }

  /** Templates are compared only within a group. */
  String groupOf(Template template) {
    return acrossSides ? "both" : EarTemplate.side(template).spelling();
  }
}
