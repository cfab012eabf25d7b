package tragus.demo.synthetic.face;

import static tragus.demo.synthetic.face.FaceCanvas.MASKS;
import static tragus.demo.synthetic.face.FaceCanvas.SIDES;

import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.Spline;
import tragus.demo.synthetic.canvas.Traits;

/** Bridge, tip, wings and nostrils. */
final class Nose {
  private Nose() {}

  static void paint(FaceParameters subject, FaceCanvas canvas, Layer heights) {
    Traits traits = subject.traits("nose");
    double base = subject.layout().nose();
    double wide = traits.around(16.3 + 1.8 * subject.male(), 1.5);
    double tip = base + traits.around(8.5, 1);
    double bridge = traits.around(12, 1.2);
    double bend = traits.around(0, 0.6);
    double root = traits.around(0.33, 0.07);
    Layer back =
        MASKS.ridge(
            Spline.through(0, 14, 0, 0, bend, tip / 2, bend, tip + 2),
            14,
            bridge,
            bridge + 3,
            bridge + 3);
    heights.add(
        back.times(
                (_, y) ->
                    root * ScalarField.ramp(26, -2, y)
                        + (1 - root) * ScalarField.ramp(8, tip - 4, y))
            .soft(1.8),
        traits.around(10, 1.2));
    heights.add(MASKS.blob(bend, tip, traits.around(14, 1.3), 11), 4.5);
    canvas.paint(MASKS.blob(0, tip + 2, 20, 18), subject.skin().flushed(1), 0.22);
    canvas.darken(MASKS.blob(0, base - 1, wide + 3, 6.5), 0.17);
    canvas.warm(MASKS.blob(0, tip + 4, 21, 26), subject.today("nose").around(-0.2, 0.06));
    double nostril = traits.around(2.4, 0.35);
    for (double side : SIDES) {
      heights.add(
          MASKS.blob(side * (wide - 6.5), base + 6.5, 9, 9.5).map((_, _, h) -> h * (2 - h)), 3.4);
      Spline wing =
          Spline.through(
                  wide - 3.5, base + 13, wide, base + 7, wide - 0.7, base + 2, wide - 5, base)
              .scaled(side, 1);
      canvas.darken(MASKS.ridge(wing, 0.8, 1.8, 2, 1.2).soft(0.5), 0.24);
      Spline opening =
          Spline.through(wide - 5, base + 2, wide * 0.52, base + 2.8, 4, base + 1).scaled(side, 1);
      canvas.paint(
          MASKS.ridge(opening, 1.3, nostril + 0.4, 1.3).soft(0.4),
          subject.skin().flushed(1).times(0.18),
          0.95);
      canvas.outline(wing, 0.65);
      canvas.outline(opening.then(Spline.through(3 * side, base, -side, base - 0.8)), 0.55);
      canvas.outline(
          Spline.through(13, 10, bridge * 0.7, -4, bridge * 0.8, tip + 10).scaled(side, 1), 0.14);
    }
  }
}
