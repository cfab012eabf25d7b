package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tragus.core.Timecode;

/** One step of preparing a face image. Each is plain arithmetic on the pixels that are there. */
public sealed interface Step {
  /** The step in words, for screens and reports. */
  default String description() {
    return switch (this) {
      case Crop c ->
          "Crop to " + c.width + " × " + c.height + " pixels at " + c.left + ", " + c.top;
      case Rotate r -> String.format(Locale.ROOT, "Rotate %.1f° clockwise", r.degrees);
      case Levels l -> String.format(Locale.ROOT, "Levels from %.3f to %.3f", l.black, l.white);
      case Gamma g -> String.format(Locale.ROOT, "Gamma %.2f", g.gamma);
      case Window w -> "16-bit window from " + w.low + " to " + w.high;
      case Invert _ -> "Invert (hot-black to hot-white)";
      case Mirror _ -> "Mirror left to right";
      case Aspect a ->
          String.format(
              Locale.ROOT,
              "Stretch the %s by %.2f",
              a.widen < 1 ? "height" : "width",
              Math.max(a.widen, 1 / a.widen));
      case Equalise e ->
          String.format(Locale.ROOT, "Equalise the histogram by %.0f%%", 100 * e.amount);
      case Sharpen s ->
          String.format(Locale.ROOT, "Sharpen by %.0f%% over %d pixels", 100 * s.amount, s.radius);
      case Denoise d -> String.format(Locale.ROOT, "Denoise differences up to %.3f", d.noise);
      case Deblock d -> String.format(Locale.ROOT, "Deblock edges up to %.3f", d.edge);
      case Deinterlace d -> "Deinterlace, keeping the " + (d.lower ? "lower" : "upper") + " field";
      case Frame f -> "Frame " + f.number + " at " + Timecode.of(f.seconds);
    };
  }

  /** Whether it moves pixels; the others change their greys. */
  default boolean moves() {
    return this instanceof Crop
        || this instanceof Rotate
        || this instanceof Mirror
        || this instanceof Aspect
        || this instanceof Frame;
  }

  /** Keeps a rectangle. */
  @JsonTypeName("Crop")
  record Crop(
      @JsonProperty("left") int left,
      @JsonProperty("top") int top,
      @JsonProperty("width") int width,
      @JsonProperty("height") int height)
      implements Step {}

  /** Turns the picture clockwise, on a canvas that grows to hold it. */
  @JsonTypeName("Rotate")
  record Rotate(@JsonProperty("degrees") double degrees) implements Step {}

  /** Stretches the greys between two values, each from 0 to 1, to full contrast. */
  @JsonTypeName("Levels")
  record Levels(@JsonProperty("black") double black, @JsonProperty("white") double white)
      implements Step {}

  /** Above 1 lightens the middle greys. */
  @JsonTypeName("Gamma")
  record Gamma(@JsonProperty("gamma") double gamma) implements Step {}

  /** Shows these raw counts of a 16-bit file, in place of the automatic window. */
  @JsonTypeName("Window")
  record Window(@JsonProperty("low") int low, @JsonProperty("high") int high) implements Step {}

  /** Swaps black and white. */
  @JsonTypeName("Invert")
  record Invert() implements Step {}

  /** Swaps left and right. */
  @JsonTypeName("Mirror")
  record Mirror() implements Step {}

  /**
   * Makes the picture this many times as wide for its height. It only ever stretches, so no detail
   * is lost.
   */
  @JsonTypeName("Aspect")
  record Aspect(@JsonProperty("widen") double widen) implements Step {}

  /** Spreads the greys evenly, from 0 for not at all to 1 for wholly. */
  @JsonTypeName("Equalise")
  record Equalise(@JsonProperty("amount") double amount) implements Step {}

  /** An unsharp mask, which never takes a pixel beyond its lightest or darkest neighbour. */
  @JsonTypeName("Sharpen")
  record Sharpen(@JsonProperty("amount") double amount, @JsonProperty("radius") int radius)
      implements Step {}

  /** Averages each pixel with the neighbours whose greys lie within this of its own. */
  @JsonTypeName("Denoise")
  record Denoise(@JsonProperty("noise") double noise) implements Step {}

  /** Softens the edges of compression's 8 × 8 blocks, where they are no stronger than this. */
  @JsonTypeName("Deblock")
  record Deblock(@JsonProperty("edge") double edge) implements Step {}

  /** Keeps every other row, which a camera took at one moment, and fills between them. */
  @JsonTypeName("Deinterlace")
  record Deinterlace(@JsonProperty("lower") boolean lower) implements Step {}

  /** Takes one frame of a video, counted from 0. It comes before all other steps. */
  @JsonTypeName("Frame")
  record Frame(@JsonProperty("number") int number, @JsonProperty("seconds") double seconds)
      implements Step {
    public static Optional<Frame> in(List<Step> steps) {
      return steps.stream().filter(Frame.class::isInstance).map(Frame.class::cast).findFirst();
    }
  }

  /**
   * Whether these steps leave the picture mirrored, which must then be said wherever it appears.
   */
  static boolean mirror(List<Step> steps) {
    return steps.stream().filter(Mirror.class::isInstance).count() % 2 == 1;
  }
}
