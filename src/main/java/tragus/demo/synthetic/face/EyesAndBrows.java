package tragus.demo.synthetic.face;

import static tragus.demo.synthetic.face.FaceCanvas.MASKS;
import static tragus.demo.synthetic.face.FaceCanvas.SIDES;

import java.util.List;
import tragus.demo.synthetic.canvas.Knots;
import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.SeededRandom;
import tragus.demo.synthetic.canvas.Spline;
import tragus.demo.synthetic.canvas.Traits;

/** Eyes, lids and brows. */
final class EyesAndBrows {
  private static final Material WHITE = Material.of(0xddd3cc, 0.66, 0.7, 1);
  private static final Material BLACK = Material.of(0x140f0e, 0.08, 0.66, 0.03);
  private static final Material GLINT = Material.of(0xffffff, 1, 0.66, 1);
  private static final List<Material> IRISES =
      List.of(
          Material.of(0x3a2417, 0.45, 0.66, 0.3),
          Material.of(0x5c3b20, 0.48, 0.66, 0.38),
          Material.of(0x66683f, 0.42, 0.66, 0.5),
          Material.of(0x5b7a8f, 0.38, 0.66, 0.6));

  private EyesAndBrows() {}

  static void paint(FaceParameters subject, FaceCanvas canvas) {
    for (double side : SIDES) {
      eye(subject, canvas, side);
      brow(subject, canvas, side);
    }
  }

  private static void eye(FaceParameters subject, FaceCanvas canvas, double side) {
    Traits traits = subject.traits("eye");
    double centre = subject.layout().eye();
    double wide = traits.around(13.6, 0.8);
    double open =
        traits.around(4.7 - 0.4 * subject.male() - 0.7 * subject.aged(), 0.5)
            + traits.capture().around(0, 0.25);
    double under = traits.around(5, 0.4) - 0.6 * subject.smile();
    double slant = traits.around(0.7, 0.8);
    Spline upper =
        Knots.from(-wide, -1.6 - slant)
            .to(-wide * 0.55, open * 0.62)
            .to(0, open)
            .to(wide * 0.58, open * 0.68 + slant * 0.4)
            .to(wide, slant - 0.8)
            .curve()
            .moved(centre, 0)
            .scaled(side, 1);
    Spline lower =
        Knots.from(wide, slant - 0.8)
            .to(wide * 0.55, -under * 0.8)
            .to(0, -under)
            .to(-wide * 0.55, -under * 0.75)
            .to(-wide, -1.6 - slant)
            .curve()
            .moved(centre, 0)
            .scaled(side, 1);
    Layer opening = MASKS.fill(upper.then(lower));
    double x = side * centre;
    Material iris = traits.person().oneOf(IRISES.subList(0, subject.skin().blue() > 0.58 ? 4 : 2));

    canvas.paint(opening, WHITE.toward(subject.skin(), 0.2), 1);
    canvas.paint(
        MASKS.blob(x - side * wide, -1.8, 5, 4).times(opening),
        subject.skin().flushed(1.2).times(0.8),
        1);
    canvas.darken(MASKS.blob(x + side * wide, 0, 9, 8).times(opening), 0.4);
    canvas.paint(MASKS.oval(x, 0, 6, 6).times(opening), iris.times(0.5), 1);
    canvas.paint(MASKS.oval(x, -0.3, 4.9, 4.9).times(opening), iris, 1);
    canvas.paint(MASKS.oval(x, 0, 2.3, 2.3), BLACK, 1);
    canvas.darken(MASKS.ridge(upper, 2, 4.2, 2).times(opening), 0.5);
    canvas.paint(MASKS.blob(x - 1.5, 1.4, 1.7, 1.7), GLINT, 0.95);

    double lashes = traits.around(1.7 - 0.45 * subject.male(), 0.15);
    canvas.paint(
        MASKS.ridge(upper.moved(0, 0.3), 0.6, lashes * 0.8, lashes, lashes * 1.1, 0.9), BLACK, 0.9);
    canvas.darken(MASKS.ridge(lower.moved(0, -0.6), 1.2, 1.3, 1, 0.6), 0.3);
    Spline crease =
        upper
            .bent((u, _) -> x + (u - x) * 1.1, (_, y) -> y * 1.1)
            .moved(0, traits.around(2.9, 0.7));
    canvas.darken(MASKS.ridge(crease, 0.5, 1.4, 1.5, 0.8).soft(0.3), 0.34);
    canvas.outline(upper, 0.9);
    canvas.outline(lower, 0.3);
    canvas.outline(crease, 0.4);
  }

  private static void brow(FaceParameters subject, FaceCanvas canvas, double side) {
    Traits traits = subject.traits("brow");
    double level =
        traits.around(16.5 - 2.3 * subject.male(), 1.4) + traits.capture().around(0, 0.6);
    double arch = traits.around(4.2 - 1.2 * subject.male(), 1.1);
    double thick = Math.max(1.5, traits.around(2.7 + 1.1 * subject.male(), 0.55));
    double start = traits.around(11.5, 1.6);
    double end = subject.layout().eye() + traits.around(22.5, 1.6);
    Spline line =
        Knots.from(start, level)
            .to(start + 13, level + arch * 0.7)
            .to(end - 13, level + arch)
            .to(end, level + traits.around(-1.5, 1.4))
            .curve()
            .scaled(side, 1);
    Material colour = subject.hair().toward(BLACK, 0.3).times(0.9);
    double dense = traits.around(0.55, 0.1);
    canvas.paint(
        MASKS.ridge(line, thick * 1.2, thick * 1.4, thick * 1.15, 1).soft(0.9),
        colour,
        ScalarField.unit(dense));
    canvas.warm(MASKS.ridge(line, 5, 5, 3), -0.05);
    SeededRandom hairs = subject.today("brow" + side);
    for (int hair = 0; hair < 110; hair++) {
      double t = hairs.between(0, 0.95);
      double x = line.x(t);
      double y = line.y(t) + hairs.around(0, 0.42 * thick * (1 - 0.6 * t));
      double rise = hairs.around(1.8 - 3.1 * t, 0.4);
      double run = side * (0.6 + 2.2 * ScalarField.unit(4 * t));
      canvas.strand(Spline.through(x - run, y - rise, x + run, y + rise), colour, 0.4);
    }
  }
}
