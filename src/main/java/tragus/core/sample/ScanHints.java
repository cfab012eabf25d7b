package tragus.core.sample;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;
import tragus.core.Spelled;

/**
 * What the user says about a range file that does not say so itself. Null means "not said".
 *
 * @param pitch millimetres between the pixels of a depth image
 */
public record ScanHints(
    @JsonProperty("unit") @Nullable Unit unit,
    @JsonProperty("depth") @Nullable Depth depth,
    @JsonProperty("pitch") @Nullable Double pitch,
    @JsonProperty("side") @Nullable Side side) {
  public static final ScanHints NONE = new ScanHints(null, null, null, null);

  /** The file's unit of length. */
  public enum Unit implements Spelled {
    MM,
    M
  }

  /** Which way Z grows, seen from the scanner. */
  public enum Depth implements Spelled {
    TOWARD,
    AWAY
  }

  /** These hints, with those that are not said taken from the others. */
  public ScanHints or(ScanHints others) {
    return new ScanHints(
        unit != null ? unit : others.unit,
        depth != null ? depth : others.depth,
        pitch != null ? pitch : others.pitch,
        side != null ? side : others.side);
  }
}
