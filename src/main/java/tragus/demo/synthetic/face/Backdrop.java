package tragus.demo.synthetic.face;

import static tragus.demo.synthetic.face.FaceCanvas.MASKS;
import static tragus.demo.synthetic.face.FaceCanvas.SIDES;

import java.util.List;
import tragus.core.sample.Modality;
import tragus.demo.synthetic.canvas.Knots;
import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.SeededRandom;
import tragus.demo.synthetic.canvas.Spline;

/** The wall, the neck and the clothes, which say nothing about who it is. */
final class Backdrop {
  private static final List<Integer> WALLS = List.of(0xc9d0d6, 0xd5d3cd, 0xb6c2cc, 0xc4c7c6);
  private static final List<Integer> CLOTHES =
      List.of(0x2f3b52, 0x3d4043, 0x6b3236, 0x425a4b, 0x8d949b, 0x4f6d8c, 0xcfcac0, 0x70604c);

  private Backdrop() {}

  static void paintWall(FaceParameters subject, FaceCanvas canvas) {
    Layer wall = MASKS.fill(Spline.loop(-150, -210, 150, -210, 150, 170, -150, 170));
    canvas.paint(wall, Material.of(subject.today("wall").oneOf(WALLS), 0.12, 0.1, 1), 1);
  }

  static void paint(FaceParameters subject, FaceCanvas canvas, Head head) {
    SeededRandom today = subject.today("clothes");
    double wide = subject.layout().jaw() - 9 + 2 * subject.male();
    double base = subject.layout().chin() - 20;
    Spline throat =
        Knots.from(0, 0)
            .to(wide + 4, -35)
            .to(wide, base + 35)
            .to(wide + 3, base + 6)
            .to(wide + 18, base - 16)
            .to(wide + 18, -215)
            .to(0, -220)
            .symmetric();
    Layer neck = MASKS.fill(throat);
    canvas.paint(neck, subject.skin().times(canvas.is(Modality.SKETCH) ? 1 : 0.94), 1);
    canvas.darken(
        neck.times(
            (x, y) ->
                ScalarField.ramp(wide * 0.3, wide * 1.3, Math.abs(x))
                    * ScalarField.ramp(base - 45, base, y)),
        0.3);
    canvas.shadow(head.outline(), 22, 0.36, neck);

    double scoop = today.between(22, 42);
    Spline collar =
        Knots.from(-wide - 3, base + 6)
            .to(-wide * 0.8, base - scoop * 0.55)
            .to(0, base - scoop)
            .to(wide * 0.8, base - scoop * 0.55)
            .to(wide + 3, base + 6)
            .curve();
    Spline shoulder =
        Spline.through(wide + 3, base + 6, wide + 28, base - 9, 120, base - 25, 150, base - 40);
    Layer shirt =
        MASKS.fill(
            collar
                .then(shoulder)
                .then(Spline.through(150, -210, -150, -210))
                .then(shoulder.scaled(-1, 1).reversed()));
    canvas.darken(MASKS.ridge(collar, 4).times(neck), 0.25);
    canvas.paint(shirt, Material.of(today.oneOf(CLOTHES), today.between(0.35, 0.6), 0.42, 0.96), 1);
    if (!canvas.is(Modality.SKETCH)) {
      ScalarField folds = today.blotches(16, 60);
      canvas.darken(
          shirt.times((x, y) -> 0.3 * folds.at(x + y * x / 250, y) + Math.abs(x) / 140), 0.25);
    }
    canvas.darken(MASKS.ridge(collar.scaled(1.13, 1).moved(0, -6), 1.2).times(shirt), 0.25);
    canvas.outline(collar, 0.7);
    for (double side : SIDES) {
      canvas.outline(
          Spline.through(wide, base + 45, wide + 0.5, base + 22, wide + 3, base + 6)
              .scaled(side, 1),
          0.7);
      canvas.outline(shoulder.part(0, 0.7).scaled(side, 1), 0.6);
    }
  }
}
