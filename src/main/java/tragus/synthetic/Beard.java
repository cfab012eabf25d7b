package tragus.synthetic;

import static tragus.synthetic.Portrait.PEN;

import tragus.synthetic.canvas.Curve;
import tragus.synthetic.canvas.Dice;
import tragus.synthetic.canvas.Field;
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
                Curve.symmetric(
                    0,
                    at.nose() - 4.5,
                    13,
                    at.nose() - 5,
                    25,
                    mouth + 9,
                    30,
                    mouth,
                    22,
                    mouth + 4.5,
                    9,
                    mouth + 7,
                    0,
                    mouth + 7))
            .soft(1.2);
    Curve cheeks =
        Curve.symmetric(
            0,
            mouth - 13,
            17,
            mouth - 14,
            29,
            mouth - 5,
            34,
            mouth + 8,
            50,
            mouth + 19,
            at.cheek() - 6,
            -12,
            at.cheek() + 12,
            -20,
            at.jaw() + 10,
            at.chin(),
            0,
            at.chin() - 12);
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
    portrait.paint(where.times((x, y) -> 0.75 + 0.25 * roots.at(x, y)), sitter.hair(), fullness);
    for (int hair = 0; fullness > 0.5 && hair < 5000; hair++) {
      double x = dice.between(-75, 75);
      double y = dice.between(-125, -10);
      if (dice.chance(where.at(x, y))) {
        Curve whisker = Curve.through(x, y + 2, x + dice.around(0, 1), y - 3);
        portrait.strand(whisker, sitter.hair().times(dice.between(0.5, 1.5)), 0.6);
      }
    }
  }
}
