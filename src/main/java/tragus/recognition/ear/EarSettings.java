package tragus.recognition.ear;

import tragus.core.sample.Preset;
import tragus.recognition.Template;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.features.EarFeature;

/**
 * Everything that can be chosen about an ear matcher.
 *
 * @param acrossSides whether a left ear is compared with a mirrored right one
 */
public record EarSettings(
    Preset preset, EarMethod method, EarFeature feature, boolean acrossSides) {
  public static EarSettings of(Preset preset, EarMethod method) {
    return new EarSettings(preset, method, EarFeature.LHST, false);
  }

  public EarSettings describedBy(EarFeature chosen) {
    return new EarSettings(preset, method, chosen, acrossSides);
  }

  public EarSettings withBothSides() {
    return new EarSettings(preset, method, feature, true);
  }

  /** Whether LC-KSVD is learned for each probe, from {@link AlignedViews}. */
  public boolean codesAlignedViews() {
    return preset == Preset.TUNED && method == EarMethod.LC_KSVD;
  }

  /** Templates are compared only within a group. */
  String groupOf(Template template) {
    return acrossSides ? "both" : EarTemplate.side(template).spelling();
  }
}
