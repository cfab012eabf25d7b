package tragus.synthetic;

import static tragus.synthetic.Portrait.PEN;
import static tragus.synthetic.Portrait.SIDES;

import tragus.synthetic.canvas.Curve;
import tragus.synthetic.canvas.Field;
import tragus.synthetic.canvas.Sheet;
import tragus.synthetic.canvas.Traits;

/** Bridge, tip, wings and nostrils. */
final class Nose {
  private Nose() {}

  static void paint(Sitter sitter, Portrait portrait, Sheet heights) {
    Traits traits = sitter.traits("nose");
    double base = sitter.layout().nose();
    double wide = traits.around(16.3 + 1.8 * sitter.male(), 1.5);
    double tip = base + traits.around(8.5, 1);
    double bridge = traits.around(12, 1.2);
    double bend = traits.around(0, 0.6);
    double root = traits.around(0.33, 0.07);
    Sheet back =
        PEN.ridge(
            Curve.through(0, 14, 0, 0, bend, tip / 2, bend, tip + 2),
            14,
            bridge,
            bridge + 3,
            bridge + 3);
    heights.add(
        back.times((_, y) -> root * Field.ramp(26, -2, y) + (1 - root) * Field.ramp(8, tip - 4, y))
            .soft(1.8),
        traits.around(10, 1.2));
    heights.add(PEN.blob(bend, tip, traits.around(14, 1.3), 11), 4.5);
    portrait.paint(PEN.blob(0, tip + 2, 20, 18), sitter.skin().flushed(1), 0.22);
    portrait.darken(PEN.blob(0, base - 1, wide + 3, 6.5), 0.17);
    portrait.warm(PEN.blob(0, tip + 4, 21, 26), sitter.today("nose").around(-0.2, 0.06));
    double nostril = traits.around(2.4, 0.35);
    for (double side : SIDES) {
      heights.add(
          PEN.blob(side * (wide - 6.5), base + 6.5, 9, 9.5).map((_, _, h) -> h * (2 - h)), 3.4);
      Curve wing =
          Curve.through(wide - 3.5, base + 13, wide, base + 7, wide - 0.7, base + 2, wide - 5, base)
              .scaled(side, 1);
      portrait.darken(PEN.ridge(wing, 0.8, 1.8, 2, 1.2).soft(0.5), 0.24);
      Curve opening =
          Curve.through(wide - 5, base + 2, wide * 0.52, base + 2.8, 4, base + 1).scaled(side, 1);
      portrait.paint(
          PEN.ridge(opening, 1.3, nostril + 0.4, 1.3).soft(0.4),
          sitter.skin().flushed(1).times(0.18),
          0.95);
      portrait.outline(wing, 0.65);
      portrait.outline(opening.then(Curve.through(3 * side, base, -side, base - 0.8)), 0.55);
      portrait.outline(
          Curve.through(13, 10, bridge * 0.7, -4, bridge * 0.8, tip + 10).scaled(side, 1), 0.14);
    }
  }
}
