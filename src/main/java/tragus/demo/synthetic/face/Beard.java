package tragus.demo.synthetic.face;

import static tragus.demo.synthetic.face.FaceCanvas.MASKS;

import tragus.demo.synthetic.canvas.Knots;
import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.SeededRandom;
import tragus.demo.synthetic.canvas.Spline;

/** A man's shaving shadow, stubble, moustache, goatee or full beard. */
final class Beard {
  private Beard() {}

  static void paint(FaceParameters subject, FaceCanvas canvas, Head head) {
    if (subject.male() == 0) {
      return;
    }
    SeededRandom born = subject.traits("beard").person();
    FaceParameters.Proportions at = subject.layout();
    double mouth = at.mouth();
    Layer lip =
        MASKS
            .fill(
                Knots.from(0, at.nose() - 4.5)
                    .to(13, at.nose() - 5)
                    .to(25, mouth + 9)
                    .to(30, mouth)
                    .to(22, mouth + 4.5)
                    .to(9, mouth + 7)
                    .to(0, mouth + 7)
                    .symmetric())
            .soft(1.2);
    Spline cheeks =
        Knots.from(0, mouth - 13)
            .to(17, mouth - 14)
            .to(29, mouth - 5)
            .to(34, mouth + 8)
            .to(50, mouth + 19)
            .to(at.cheek() - 6, -12)
            .to(at.cheek() + 12, -20)
            .to(at.jaw() + 10, at.chin())
            .to(0, at.chin() - 12)
            .symmetric();
    Layer jaw = MASKS.fill(cheeks).soft(3.5).times((x, y) -> head.shape().at(x, y + 2));
    double style = born.between(0, 1);
    double shadow =
        style < 0.45 ? born.between(0.03, 0.14) : style < 0.65 ? born.between(0.2, 0.35) : 0.1;
    shadow *= subject.today("shave").between(0.7, 1.3);
    grow(subject, canvas, lip, style < 0.65 ? shadow : 0.75);
    grow(subject, canvas, jaw, style > 0.83 ? 0.75 : shadow);
    if (style > 0.73 && style <= 0.83) {
      grow(subject, canvas, jaw.times((x, _) -> ScalarField.ramp(34, 22, Math.abs(x))), 0.7);
    }
  }

  private static void grow(
      FaceParameters subject, FaceCanvas canvas, Layer where, double fullness) {
    SeededRandom random = subject.today("whiskers");
    ScalarField roots = random.blotches(0.8, 0.8 + 1.5 * fullness);
    canvas.paint(where.times((x, y) -> 0.88 + 0.12 * roots.at(x, y)), subject.hair(), fullness);
    for (int hair = 0; fullness > 0.5 && hair < 5000; hair++) {
      double x = random.between(-75, 75);
      double y = random.between(-125, -10);
      if (random.chance(where.at(x, y))) {
        Spline whisker = Spline.through(x, y + 2, x + random.around(x / 60, 0.9), y - 2.5);
        canvas.strand(whisker, subject.hair().times(random.between(0.5, 1.35)), 0.45);
      }
    }
  }
}
