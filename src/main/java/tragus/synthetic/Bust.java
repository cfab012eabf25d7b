package tragus.synthetic;

import static tragus.synthetic.Portrait.PEN;
import static tragus.synthetic.Portrait.SIDES;

import java.util.List;
import tragus.core.Modality;
import tragus.synthetic.canvas.Curve;
import tragus.synthetic.canvas.Dice;
import tragus.synthetic.canvas.Field;
import tragus.synthetic.canvas.Knots;
import tragus.synthetic.canvas.Sheet;

/** The wall, the neck and the clothes, which say nothing about who it is. */
final class Bust {
  private static final List<Integer> WALLS = List.of(0xc9d0d6, 0xd5d3cd, 0xb6c2cc, 0xc4c7c6);
  private static final List<Integer> CLOTHES =
      List.of(0x2f3b52, 0x3d4043, 0x6b3236, 0x425a4b, 0x8d949b, 0x4f6d8c, 0xcfcac0, 0x70604c);

  private Bust() {}

  static void paintWall(Sitter sitter, Portrait portrait) {
    Sheet wall = PEN.fill(Curve.loop(-150, -210, 150, -210, 150, 170, -150, 170));
    portrait.paint(wall, Tint.of(sitter.today("wall").oneOf(WALLS), 0.12, 0.1, 1), 1);
  }

  static void paint(Sitter sitter, Portrait portrait, Head head) {
    Dice today = sitter.today("clothes");
    double wide = sitter.layout().jaw() - 9 + 2 * sitter.male();
    double base = sitter.layout().chin() - 20;
    Curve throat =
        Knots.from(0, 0)
            .to(wide + 4, -35)
            .to(wide, base + 35)
            .to(wide + 3, base + 6)
            .to(wide + 18, base - 16)
            .to(wide + 18, -215)
            .to(0, -220)
            .symmetric();
    Sheet neck = PEN.fill(throat);
    portrait.paint(neck, sitter.skin().times(portrait.is(Modality.SKETCH) ? 1 : 0.94), 1);
    portrait.darken(
        neck.times(
            (x, y) ->
                Field.ramp(wide * 0.3, wide * 1.3, Math.abs(x)) * Field.ramp(base - 45, base, y)),
        0.3);
    portrait.shadow(head.outline(), 22, 0.36, neck);

    double scoop = today.between(22, 42);
    Curve collar =
        Knots.from(-wide - 3, base + 6)
            .to(-wide * 0.8, base - scoop * 0.55)
            .to(0, base - scoop)
            .to(wide * 0.8, base - scoop * 0.55)
            .to(wide + 3, base + 6)
            .curve();
    Curve shoulder =
        Curve.through(wide + 3, base + 6, wide + 28, base - 9, 120, base - 25, 150, base - 40);
    Sheet shirt =
        PEN.fill(
            collar
                .then(shoulder)
                .then(Curve.through(150, -210, -150, -210))
                .then(shoulder.scaled(-1, 1).reversed()));
    portrait.darken(PEN.ridge(collar, 4).times(neck), 0.25);
    portrait.paint(shirt, Tint.of(today.oneOf(CLOTHES), today.between(0.35, 0.6), 0.42, 0.96), 1);
    if (!portrait.is(Modality.SKETCH)) {
      Field folds = today.blotches(16, 60);
      portrait.darken(
          shirt.times((x, y) -> 0.3 * folds.at(x + y * x / 250, y) + Math.abs(x) / 140), 0.25);
    }
    portrait.darken(PEN.ridge(collar.scaled(1.13, 1).moved(0, -6), 1.2).times(shirt), 0.25);
    portrait.outline(collar, 0.7);
    for (double side : SIDES) {
      portrait.outline(
          Curve.through(wide, base + 45, wide + 0.5, base + 22, wide + 3, base + 6).scaled(side, 1),
          0.7);
      portrait.outline(shoulder.part(0, 0.7).scaled(side, 1), 0.6);
    }
  }
}
