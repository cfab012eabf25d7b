package tragus.demo.synthetic.face;

import static tragus.demo.synthetic.face.FaceCanvas.MASKS;
import static tragus.demo.synthetic.face.FaceCanvas.SIDES;

import tragus.demo.synthetic.canvas.Knots;
import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.Spline;
import tragus.demo.synthetic.canvas.Traits;

/** Closed lips, and the hollows above and below them. */
final class Mouth {
  private Mouth() {}

  static void paint(FaceParameters subject, FaceCanvas canvas, Layer heights) {
    Traits traits = subject.traits("mouth");
    double level = subject.layout().mouth();
    double wide = traits.around(24 + subject.male(), 1.7) + 1.8 * subject.smile();
    double full = traits.around(1.08 - 0.12 * subject.male() - 0.25 * subject.aged(), 0.14);
    double upper = full * traits.around(6.6, 0.7);
    double lower = full * traits.around(9.5, 0.8);
    double corner = traits.around(-0.6, 0.7) + 2.6 * subject.smile();
    double bow = traits.around(1.1, 0.35);
    Spline parting =
        Knots.from(-wide, corner)
            .to(-wide * 0.6, corner * 0.25)
            .to(-6, 0.4)
            .to(0, -0.5)
            .to(6, 0.4)
            .to(wide * 0.6, corner * 0.25)
            .to(wide, corner)
            .curve()
            .moved(0, level);
    Spline top =
        Knots.from(wide, corner)
            .to(wide * 0.6, upper * 0.62 + corner * 0.3)
            .to(5.5, upper)
            .to(0, upper - bow)
            .to(-5.5, upper)
            .to(-wide * 0.6, upper * 0.62 + corner * 0.3)
            .to(-wide, corner)
            .curve()
            .moved(0, level);
    Spline bottom =
        Knots.from(wide, corner)
            .to(wide * 0.58, -lower * 0.75)
            .to(0, -lower)
            .to(-wide * 0.58, -lower * 0.75)
            .to(-wide, corner)
            .curve()
            .moved(0, level);

    Material lip = subject.skin().flushed(traits.around(1 - 0.3 * subject.male(), 0.13));
    ScalarField grooves = traits.person().blotches(0.9, 6);
    Layer lowerLip = MASKS.fill(parting.then(bottom)).soft(0.7);
    canvas.paint(lowerLip, lip.times(0.96), 1);
    canvas.paint(MASKS.fill(parting.then(top)).soft(0.5), lip.times(0.86), 1);
    canvas.darken(lowerLip.times(grooves), 0.05);
    canvas.paint(MASKS.ridge(parting, 1.2, 1, 1.3, 1, 1.2), lip.times(0.28), 0.9);

    heights.add(MASKS.blob(0, level + upper, wide + 3, upper + 3), 2);
    heights.add(MASKS.blob(0, level - lower * 0.55, wide, lower * 0.9), 3);
    heights.add(MASKS.blob(0, level - lower - 5, 22, 8), -1.8);
    heights.add(MASKS.blob(0, level + upper + 4, 5.5, 10), -1);
    canvas.darken(MASKS.blob(0, level - lower - 2.5, 19, 5), 0.14);
    for (double side : SIDES) {
      canvas.darken(MASKS.blob(side * (wide + 0.5), level + corner, 5, 4.5), 0.22);
    }
    canvas.outline(parting, 1);
    canvas.outline(top, 0.3);
    canvas.outline(bottom.part(0.2, 0.8), 0.45);
  }
}
