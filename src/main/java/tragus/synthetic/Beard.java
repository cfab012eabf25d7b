package tragus.synthetic;

import static tragus.synthetic.Portrait.PEN;

import tragus.synthetic.canvas.Curve;
import tragus.synthetic.canvas.Dice;
import tragus.synthetic.canvas.Field;
import tragus.synthetic.canvas.Knots;
import tragus.synthetic.canvas.Sheet;

/** A man's shaving shadow, stubble, moustache, goatee or full beard. */
final class Beard {
  private Beard() {}

  static void paint(Sitter sitter, Portrait portrait, Head head) {
    if (sitter.male() == 0) {
      return;
    }
    Dice born = sitter.traits("beard").person();
    Sitter.Layout at = sitter.layout();
    double mouth = at.mouth();
    Sheet lip =
        PEN.fill(
                Knots.from(0, at.nose() - 4.5)
                    .to(13, at.nose() - 5)
                    .to(25, mouth + 9)
                    .to(30, mouth)
                    .to(22, mouth + 4.5)
                    .to(9, mouth + 7)
                    .to(0, mouth + 7)
                    .symmetric())
            .soft(1.2);
    Curve cheeks =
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
    Sheet jaw = PEN.fill(cheeks).soft(3.5).times((x, y) -> head.shape().at(x, y + 2));
    double style = born.between(0, 1);
    double shadow =
        style < 0.45 ? born.between(0.03, 0.14) : style < 0.65 ? born.between(0.2, 0.35) : 0.1;
    shadow *= sitter.today("shave").between(0.7, 1.3);
    grow(sitter, portrait, lip, style < 0.65 ? shadow : 0.75);
    grow(sitter, portrait, jaw, style > 0.83 ? 0.75 : shadow);
    if (style > 0.73 && style <= 0.83) {
      grow(sitter, portrait, jaw.times((x, _) -> Field.ramp(34, 22, Math.abs(x))), 0.7);
    }
  }

  private static void grow(Sitter sitter, Portrait portrait, Sheet where, double fullness) {
    Dice dice = sitter.today("whiskers");
    Field roots = dice.blotches(0.8, 0.8 + 1.5 * fullness);
    portrait.paint(where.times((x, y) -> 0.88 + 0.12 * roots.at(x, y)), sitter.hair(), fullness);
    for (int hair = 0; fullness > 0.5 && hair < 5000; hair++) {
      double x = dice.between(-75, 75);
      double y = dice.between(-125, -10);
      if (dice.chance(where.at(x, y))) {
        Curve whisker = Curve.through(x, y + 2, x + dice.around(x / 60, 0.9), y - 2.5);
        portrait.strand(whisker, sitter.hair().times(dice.between(0.5, 1.35)), 0.45);
      }
    }
  }
}
