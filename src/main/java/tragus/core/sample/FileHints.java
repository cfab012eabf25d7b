package tragus.core.sample;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.Spelled;

/**
 * How a file is read, where the file leaves that open. Null means "not said". A stored original has
 * what was inferred too, so that its landmarks keep their place whatever a later release would
 * infer.
 *
 * @param pitch millimetres between the pixels of a depth image
 * @param picture which of a document's pictures, from 1
 * @param turn the degrees clockwise that set a picture upright
 * @param view the directions of right, up and toward the viewer in a mesh's own axes
 * @param taken when it was taken, as the lab recorded that
 * @param reader the version of the rules by which files become pixels
 */
public record FileHints(
    @JsonProperty("unit") @Nullable Unit unit,
    @JsonProperty("depth") @Nullable Depth depth,
    @JsonProperty("pitch") @Nullable Double pitch,
    @JsonProperty("side") @Nullable Side side,
    @JsonProperty("picture") @Nullable Integer picture,
    @JsonProperty("turn") @Nullable Integer turn,
    @JsonProperty("view") @Nullable List<Double> view,
    @JsonProperty("taken") @Nullable String taken,
    @JsonProperty("reader") int reader) {
  private static final int READER = 2;

  public static final FileHints NONE = new FileHints(null, null, null, null);

  /** The file's unit of length. */
  public enum Unit implements Spelled {
    MM(1, "millimetres"),
    CM(10, "centimetres"),
    M(1000, "metres"),
    IN(25.4f, "inches");

    private final float millimetres;
    private final String word;

    Unit(float millimetres, String word) {
      this.millimetres = millimetres;
      this.word = word;
    }

    public float millimetres() {
      return millimetres;
    }

    public String word() {
      return word;
    }
  }

  /** Which way Z grows, seen from the scanner. */
  public enum Depth implements Spelled {
    TOWARD,
    AWAY
  }

  public FileHints {
    reader = Math.max(1, reader); // Records of the first version do not state it.
  }

  public FileHints(
      @Nullable Unit unit, @Nullable Depth depth, @Nullable Double pitch, @Nullable Side side) {
    this(unit, depth, pitch, side, null, null, null, null, READER);
  }

  /** Whether the landmarks that go with these hints were placed on what the first reader showed. */
  public boolean usesFirstReader() {
    return reader == 1;
  }

  /** These hints, with those that are not said taken from the others. */
  public FileHints or(FileHints others) {
    return new FileHints(
        unit != null ? unit : others.unit,
        depth != null ? depth : others.depth,
        pitch != null ? pitch : others.pitch,
        side != null ? side : others.side,
        picture != null ? picture : others.picture,
        turn != null ? turn : others.turn,
        view != null ? view : others.view,
        taken != null ? taken : others.taken,
        Math.min(reader, others.reader));
  }

  public FileHints withPicture(@Nullable Integer number) {
    return new FileHints(unit, depth, pitch, side, number, turn, view, taken, reader);
  }

  public FileHints takenOn(@Nullable String date) {
    return new FileHints(unit, depth, pitch, side, picture, turn, view, date, reader);
  }

  public FileHints withSide(Side ear) {
    return new FileHints(unit, depth, pitch, ear, picture, turn, view, taken, reader);
  }

  /** For reading a mesh anew, from wherever this ear shows. Null leaves the ear open. */
  public FileHints seeking(@Nullable Side ear) {
    return new FileHints(unit, depth, pitch, ear, picture, turn, null, taken, reader);
  }

  public FileHints withTurn(int degrees) {
    return new FileHints(unit, depth, pitch, side, picture, degrees, view, taken, reader);
  }

  public FileHints withView(Unit in, List<Double> axes) {
    return new FileHints(in, depth, pitch, side, picture, turn, axes, taken, reader);
  }

  /** Whether the two name different ears, and look at a mesh from opposite sides. */
  public boolean showsOtherEarThan(FileHints other) {
    if (side == null || other.side == null || view == null || other.view == null) {
      return false;
    }
    double alike = 0;
    for (int toward = 6; toward < 9; toward++) {
      alike += view.get(toward) * other.view.get(toward);
    }
    return side != other.side && alike < 0;
  }
}
