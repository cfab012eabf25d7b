package tragus.demo.synthetic.ear;

import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.MaskPainter;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.Spline;
import tragus.demo.synthetic.canvas.Traits;

/**
 * A left ear as heights over the side of the head. The canal is at the origin and the face at -X.
 */
final class Auricle {
  private static final MaskPainter MASKS = new MaskPainter(2.5);

  /** No part of any ear lies further from the canal than this, sideways and up or down. */
  static final double REACH = 56;

  private final Traits traits;
  private final Layer heights = MASKS.blank(-30, -45, 50, REACH);
  private final ScalarField stretchX;
  private final ScalarField stretchY;

  private Auricle(Traits traits) {
    this.traits = traits;
    double size = traits.around(1, 0.04);
    double wide = size * traits.around(0.95, 0.05);
    double lean = traits.around(0.115, 0.05);
    double upper = size * traits.around(1, 0.04);
    double lower = size * traits.around(1, 0.06);
    ScalarField swayX = traits.person().blotches(22, 22);
    ScalarField swayY = traits.person().blotches(22, 22);
    stretchX = (x, y) -> wide * x + lean * y + 1.6 * (swayX.at(x + 7, y + 9) - swayX.at(7, 9));
    stretchY =
        (x, y) -> (y > 0 ? upper : lower) * y + 1.6 * (swayY.at(x + 7, y + 9) - swayY.at(7, 9));
  }

  static Layer of(Traits traits) {
    var ear = new Auricle(traits);
    Spline rim =
        ear.curve(
            0.45, -3, 13, -4, 23, 1, 32, 10, 35.5, 18.5, 32, 24.3, 23, 25.5, 11, 22.5, 0, 16.5,
            -10);
    ear.plate(rim);
    ear.antihelix();
    ear.concha();
    ear.helix(rim);
    ear.tragi();
    return ear.heights.soft(0.65);
  }

  /** The flap of cartilage with the lobe, which stands further off the head toward the back. */
  private void plate(Spline rim) {
    double lobe = traits.around(-22, 1.6);
    Spline lower = curve(0.7, 19, -12, 13, lobe + 3.5, 5, lobe, -3, lobe + 2.5, -7, -10, -9, 2);
    Spline edge =
        rim.bent((x, _) -> 10.5 + (x - 10.5) * 1.19, (_, y) -> 13 + (y - 13) * 1.12)
            .part(0, 0.9)
            .then(lower);
    double flare = traits.around(0.38, 0.05);
    double top = traits.around(-0.06, 0.03);
    double cup = traits.around(0.003, 0.001);
    ScalarField stand = (x, y) -> 3 + flare * x + top * y + cup * (y - 8) * (y - 8) - 0.003 * x * x;
    heights.add(
        MASKS
            .fill(edge)
            .soft(0.5)
            .times(
                (x, y) ->
                    stand.at(x, y)
                        * ScalarField.ramp(-11, -1, x + Math.max(0, Math.abs(y) - 10) / 2)),
        1);
    heights.add(blob(5, lobe + 7, 11, 9), traits.around(2, 0.7));
  }

  /** The inner ridge, which forks into two crura around the triangular fossa. */
  private void antihelix() {
    double fork = traits.around(14, 1.5);
    double back = traits.around(17.5, 0.9);
    Spline stem = curve(0.6, 10, -8, back - 2, -2, back, 6, back - 1, fork, 14.5, 23, 11, 30);
    Spline lowerCrus = curve(0.6, back - 1, fork - 2, 12, fork + 3, 6, 19.5, -1, 19.5);
    Layer ridges = MASKS.ridge(stem, 4, 4.5, traits.around(5.5, 0.6), traits.around(6.5, 0.8), 5);
    heights.add(
        MASKS.ridge(curve(0.4, 8, 31, 17, 28.5, 21.5, 19, 22, 8, 18, -4), 3, 4, 3.5, 2),
        traits.around(-1.5, 0.4));
    heights.add(ridges, traits.around(3.2, 0.6));
    heights.add(MASKS.ridge(lowerCrus, 4, 3.5, 2.8).without(ridges), traits.around(2.6, 0.5));
    heights.add(blob(traits.around(5.5, 1), 25, 8.5, 8), traits.around(-4.5, 0.8));
  }

  /** The bowl, with the notch between tragus and antitragus, and the canal at its front. */
  private void concha() {
    double notch = traits.around(-9.5, 1);
    Spline wall =
        Spline.loop(
            traits.near(
                0.55, -3, 6, -1, 13, 4, 16.5, 11, 14, 14.3, 7, 12.5, -1, 7, -4, 3.5, notch + 2,
                -0.5, notch, -3.5, notch + 3, -3.5, 0));
    heights.cover(MASKS.fill(stretched(wall)).soft(1.1), traits.around(-5, 0.8), 1);
    heights.add(blob(5, 0, 9, 8), traits.around(-2.5, 0.7));
    heights.add(MASKS.blob(0.3, 0, 5, 6), traits.around(-4, 0.8));
  }

  /** The rolled rim, whose crus rises out of the bowl and parts it in two. */
  private void helix(Spline rim) {
    Spline crus = curve(0.6, 11, 6, 5, 7.5, 0, 10).then(rim.part(0, 0.1));
    double root = traits.around(4, 0.8);
    heights.add(
        MASKS
            .ridge(crus, 2.5, 4, 4)
            .times((x, y) -> ScalarField.ramp(15, 2, x) * ScalarField.ramp(16, 9, y)),
        root);
    double thick = traits.around(3.5, 0.35);
    Layer roll =
        MASKS.ridge(
            rim,
            thick,
            traits.around(thick + 0.3, 0.3),
            traits.around(thick, 0.3),
            thick - 0.4,
            thick);
    heights.add(
        roll.map((_, y, h) -> h * (2 - h) * ScalarField.ramp(-16, 8, y)), traits.around(4.2, 0.5));
    double tubercle = traits.person().between(0.5, 0.7);
    heights.add(
        MASKS.blob(rim.x(tubercle) - 2, rim.y(tubercle) - 1, 3.5, 4), traits.around(0.4, 0.6));
  }

  private void tragi() {
    Layer tragus = blob(traits.around(-6, 0.4), traits.around(1, 1), 6, traits.around(8, 1));
    heights.cover(tragus.map((_, _, h) -> h * (2 - h)), traits.around(2.6, 0.6), 1);
    Layer antitragus =
        blob(traits.around(7.5, 0.8), traits.around(-6.5, 0.6), traits.around(6.5, 0.7), 5);
    heights.cover(antitragus, traits.around(9, 1.1), 1);
  }

  private Layer blob(double x, double y, double wide, double high) {
    return MASKS.blob(stretchX.at(x, y), stretchY.at(x, y), wide, high);
  }

  private Spline curve(double deviation, double... points) {
    return stretched(Spline.through(traits.near(deviation, points)));
  }

  private Spline stretched(Spline curve) {
    return curve.bent(stretchX, stretchY);
  }
}
