package tragus.recognition.ear;

import tragus.core.Preset;
import tragus.recognition.Template;

/**
 * Everything that can be chosen about an ear matcher.
 *
 * @param acrossSides whether a left ear is compared with a mirrored right one
 */
public record EarOptions(Preset preset, EarMethod method, EarFeature feature, boolean acrossSides) {
  public static EarOptions of(Preset preset, EarMethod method) {
    return new EarOptions(preset, method, EarFeature.LHST, false);
  }

  public EarOptions describedBy(EarFeature chosen) {
    return new EarOptions(preset, method, chosen, acrossSides);
  }

  public EarOptions withBothSides() {
    return new EarOptions(preset, method, feature, true);
  }

  /** Templates are compared only within a group. */
  String groupOf(Template template) {
    return acrossSides ? "both" : EarTemplate.side(template).spelling();
  }
}
