package tragus.records.cases;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;

/**
 * A file received in a case, stored unchanged.
 *
 * @param madeBy who drew or captured it
 * @param madeOn when, as the requester gave it
 * @param detail more about what it is, such as a thermal camera's band
 */
public record Exhibit(
    long id,
    String caseId,
    String sha256,
    String fileName,
    Kind kind,
    String detail,
    String madeBy,
    String madeOn,
    boolean synthetic,
    OffsetDateTime received) {

  /** The exhibit once its kind has been corrected. */
  public Exhibit as(Kind corrected) {
    return new Exhibit(
        id, caseId, sha256, fileName, corrected, detail, madeBy, madeOn, synthetic, received);
  }

  /** What an exhibit is, which bears on how far a list from it can be trusted. */
  public enum Kind implements Spelled {
    PHOTO(Modality.PHOTO, "Photograph"),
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

    Kind(Modality modality, String label) {
      this.modality = modality;
      this.label = label;
    }

    /** The kind of an exhibit about which only its modality is known. */
    public static Kind of(Modality modality) {
      return valueOf(modality.name());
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

    /** One file is one exhibit, unless it is a scan that shows both ears. */
    public boolean isOtherEarOf(Kind other) {
      return side() != null && other.side() != null && side() != other.side();
    }

    /**
     * Whether error rates that were measured on this kind hold for a probe of the other. Pairs of
     * no stated kind are taken for the easiest: sketches that were drawn from a picture.
     */
    public boolean speaksFor(Kind probe) {
      return this == probe
          || (modality == Modality.EAR && probe.modality == Modality.EAR)
          || (this == SKETCH && probe == VIEWED_SKETCH);
    }

    /** The kind that was said, which must suit the modality, or else the modality's own. */
    public static Kind stated(@Nullable Kind said, Modality modality) {
      if (said != null && said.modality != modality) {
        throw new Problem(
            "The kind " + said.spelling() + " is not of the modality " + modality.spelling() + ".");
      }
      return said == null ? of(modality) : said;
    }
  }
}
