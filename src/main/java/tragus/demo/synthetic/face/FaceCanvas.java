package tragus.demo.synthetic.face;

import java.util.List;
import java.util.stream.Stream;
import tragus.core.sample.Modality;
import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.MaskPainter;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.SeededRandom;
import tragus.demo.synthetic.canvas.Shading;
import tragus.demo.synthetic.canvas.Spline;

/** An upright face being painted from back to front, in the way one modality sees it. */
final class FaceCanvas implements ScalarField {
  static final MaskPainter MASKS = new MaskPainter(1.35);
  static final double[] SIDES = {-1, 1};

  private final Modality modality;
  private final List<Layer> channels;
  private final SeededRandom hand;
  private final double lightX;
  private final double lightY;

  FaceCanvas(Modality modality, SeededRandom random) {
    this.modality = modality;
    this.hand = random;
    channels =
        Stream.generate(FaceCanvas::blank).limit(modality == Modality.PHOTO ? 3 : 1).toList();
    // A near-infrared camera carries its own lamps, around the lens.
    lightX = modality == Modality.NIR ? 0 : random.between(-0.5, 0.5);
    lightY = modality == Modality.NIR ? -0.05 : random.between(0.3, 0.55);
  }

  static Layer blank() {
    return MASKS.blank(-148, -205, 148, 168);
  }

  @Override
  public double at(double x, double y) {
    return channels.getFirst().at(x, y);
  }

  List<Layer> channels() {
    return channels;
  }

  boolean is(Modality other) {
    return modality == other;
  }

  void paint(Layer shape, Material material, double opacity) {
    for (int c = 0; c < channels.size(); c++) {
      channels.get(c).cover(shape, material.in(modality, c), opacity);
    }
  }

  void strand(Spline line, Material material, double opacity) {
    for (int c = 0; c < channels.size(); c++) {
      channels
          .get(c)
          .scratch(line, material.in(modality, c), is(Modality.THERMAL) ? opacity / 2 : opacity);
    }
  }

  /** Takes light away. Shadows on skin are reddish, because red travels furthest under it. */
  void darken(Layer shape, double amount) {
    if (!is(Modality.THERMAL)) {
      for (int c = 0; c < channels.size(); c++) {
        channels.get(c).gain(shape, -amount * (0.93 + 0.07 * c));
      }
    }
  }

  /** The shadow of something that stands this far in front of what is already painted. */
  void shadow(Spline outline, double gap, double amount, Layer ground) {
    darken(
        MASKS.fill(outline.moved(-lightX * gap, -lightY * gap)).soft(1 + gap / 5).times(ground),
        amount);
  }

  /** What only a thermal camera sees. */
  void warm(Layer shape, double amount) {
    if (is(Modality.THERMAL)) {
      channels.getFirst().add(shape, amount);
    }
  }

  /** What only an artist draws: a contour, gone over several times and never quite the same. */
  void outline(Spline line, double pressure) {
    if (is(Modality.SKETCH)) {
      for (int pass = 0; pass < 4; pass++) {
        Spline stroke = line.part(hand.between(0, 0.08 * pass), 1 - hand.between(0, 0.08 * pass));
        channels
            .getFirst()
            .scratch(
                stroke.moved(hand.around(0, 0.35), hand.around(0, 0.35)),
                0.05,
                pressure * hand.between(0.4, 0.8));
      }
    }
  }

  /** Lights what is painted under the shape as a surface of these heights. */
  void light(Layer shape, Layer heights, double gloss) {
    var lighting = Shading.of(shape, heights, lightX, lightY);
    if (is(Modality.THERMAL)) {
      // Skin radiates less at a grazing angle.
      channels.getFirst().gain(Shading.of(shape, heights, 0, 0).shade(), -0.25);
      return;
    }
    darken(lighting.shade(), is(Modality.SKETCH) ? 0.62 : is(Modality.NIR) ? 0.95 : 0.74);
    channels.forEach(channel -> channel.cover(lighting.shine(), 1, gloss));
  }
}
