package tragus.records.searches;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;

/** What a probe or an exhibit is, which bears on how far a list from it can be trusted. */
public enum ProbeKind implements Spelled {
  PHOTO(Modality.PHOTO, "Photograph"),
  VIDEO(Modality.PHOTO, "Video"),
  SKETCH(Modality.SKETCH, "Sketch, kind not stated"),
  VIEWED_SKETCH(Modality.SKETCH, "Sketch drawn from a picture"),
  MEMORY_SKETCH(Modality.SKETCH, "Sketch drawn from memory"),
  COMPOSITE(Modality.SKETCH, "Composite"),
  THERMAL(Modality.THERMAL, "Thermal image"),
  NIR(Modality.NIR, "Near-infrared image"),
  EAR(Modality.EAR, "Ear scan, side not stated"),
  LEFT_EAR(Modality.EAR, "Scan of a left ear"),
  RIGHT_EAR(Modality.EAR, "Scan of a right ear");

  private final Modality modality;
  private final String label;

  ProbeKind(Modality modality, String label) {
    this.modality = modality;
    this.label = label;
  }

  /** The kind of an exhibit about which only its modality is known. */
  public static ProbeKind of(Modality modality) {
    return valueOf(modality.name());
  }

  public static List<ProbeKind> ofModality(Modality modality) {
    return Stream.of(values()).filter(kind -> kind.modality == modality).toList();
  }

  public Modality modality() {
    return modality;
  }

  public @Nullable Side side() {
    return switch (this) {
      case LEFT_EAR -> Side.LEFT;
      case RIGHT_EAR -> Side.RIGHT;
      default -> null;
    };
  }

  public String label() {
    return label;
  }

  /** The same kind, with the side that was said if it has sides and states none. */
  public ProbeKind onSide(@Nullable Side said) {
    return side() != null || said == null
        ? this
        : Stream.of(values())
            .filter(kind -> kind.modality == modality && kind.side() == said)
            .findFirst()
            .orElse(this);
  }

  /** One file is one exhibit, unless it is a scan that shows both ears. */
  public boolean isOtherEarOf(ProbeKind other) {
    return side() != null && other.side() != null && side() != other.side();
  }

  /**
   * Whether error rates that were measured on this kind hold for a probe of the other. Pairs of no
   * stated kind are taken for the easiest: sketches that were drawn from a picture.
   */
  public boolean speaksFor(ProbeKind probe) {
    return this == probe
        || (modality == Modality.EAR && probe.modality == Modality.EAR)
        || (this == SKETCH && probe == VIEWED_SKETCH);
  }

  /** The kind that was said, which must suit the modality, or else the modality's own. */
  public static ProbeKind stated(@Nullable ProbeKind said, Modality modality) {
    if (said != null && said.modality != modality) {
      throw new Problem(
          "The kind " + said.spelling() + " is not of the modality " + modality.spelling() + ".");
    }
    return said == null ? of(modality) : said;
  }
}
