package tragus.synthetic;

import static tragus.synthetic.Portrait.PEN;
import static tragus.synthetic.Portrait.SIDES;

import java.util.List;
import tragus.core.Modality;
import tragus.synthetic.canvas.Curve;
import tragus.synthetic.canvas.Dice;
import tragus.synthetic.canvas.Field;
import tragus.synthetic.canvas.Sheet;
import tragus.synthetic.canvas.Traits;

/** A haircut: a mass of colour, and on it strands that follow the comb. */
final class Hair {
  private enum Cut {
    BALD,
    CROPPED,
    SHORT,
    PARTED,
    CURLY,
    TIED,
    BOB,
    LONG
  }

  private static final List<Cut> MEN =
      List.of(Cut.CROPPED, Cut.SHORT, Cut.SHORT, Cut.PARTED, Cut.PARTED, Cut.CURLY);
  private static final List<Cut> WOMEN =
      List.of(Cut.LONG, Cut.LONG, Cut.LONG, Cut.BOB, Cut.BOB, Cut.TIED, Cut.CURLY);

  private final Sitter sitter;
  private final Portrait portrait;
  private final Dice dice;
  private final Cut cut;
  private final double volume;
  private final double hairline;
  private final double temples;
  private final double parting;
  private final double ends;
  private final double wave;

  Hair(Sitter sitter, Portrait portrait) {
    this.sitter = sitter;
    this.portrait = portrait;
    dice = sitter.today("comb");
    Traits traits = sitter.traits("hair");
    Dice born = traits.person();
    boolean man = sitter.male() > 0;
    cut = man && born.chance(0.45 * sitter.aged()) ? Cut.BALD : born.oneOf(man ? MEN : WOMEN);
    volume =
        dice.around(1, 0.1)
            * switch (cut) {
              case BALD, CROPPED -> 3;
              case TIED -> 8;
              case CURLY -> born.between(12, 18) + (man ? 0 : 12);
              default -> born.between(10, 16);
            };
    hairline = traits.around(66 + 9 * sitter.male() * sitter.aged(), 3.5);
    temples = traits.around(-9 + sitter.male() * (7 + 10 * sitter.aged()), 2.5);
    parting =
        born.between(-1, 1) * (man ? 12 : 24)
            + (man ? (born.chance(0.5) ? 24 : -24) : 0)
            + dice.around(0, 2);
    ends =
        dice.around(0, 5) + (cut == Cut.LONG ? born.between(-185, -135) : born.between(-105, -70));
    wave = born.between(0, 1) * born.between(0, 5);
  }

  /** What hangs behind the neck. */
  void paintBack() {
    if (hangs()) {
      double wide = sitter.layout().cheek() + 4;
      Curve back =
          Curve.symmetric(0, 60, wide, 20, wide + 2, ends / 2, wide - 6, ends + 14, 0, ends + 12);
      portrait.paint(PEN.fill(back).soft(1.5), sitter.hair().times(0.45), 1);
    }
  }

  void paintFront(Head head) {
    if (hangs() || cut == Cut.PARTED || cut == Cut.TIED) {
      combed(head);
    } else {
      capped(head);
    }
  }

  private boolean hangs() {
    return cut == Cut.BOB || cut == Cut.LONG;
  }

  /**
   * Falls to both sides from a parting, between a guide along the face and one along the outside.
   */
  private void combed(Head head) {
    double w = sitter.layout().cheek();
    double top = Head.CROWN + volume * 0.75;
    Field sway = dice.blotches(30, 22);
    portrait.paint(
        PEN.blob(parting * 0.85, (hairline + top) / 2 + 3, 16, (top - hairline) * 0.6),
        sitter.hair(),
        0.8);
    for (double side : SIDES) {
      double p = parting * side;
      double sweep = hairline - 9 + Math.min(0, p * 0.25) + 4 * sitter.male();
      Curve inner =
          hangs()
              ? Curve.through(
                  p,
                  hairline,
                  (p + w) / 2 - 2,
                  sweep,
                  w - 12,
                  30,
                  w - 4,
                  -8,
                  w - 6,
                  ends * 0.5,
                  w - 17,
                  ends)
              : Curve.through(
                  p,
                  hairline,
                  (p + w) / 2 - 4,
                  sweep + 3,
                  w - 15,
                  48,
                  w - 8,
                  28,
                  w - 4,
                  10,
                  w - 2.5,
                  -8);
      Curve outer =
          hangs()
              ? Curve.through(
                  p * 0.6,
                  top - 2,
                  42 + p * 0.15,
                  top - 9,
                  w + volume * 0.7,
                  62,
                  w + volume + 2,
                  0,
                  w + volume + 5,
                  ends * 0.55,
                  w + volume,
                  ends + 6)
              : Curve.through(
                  p * 0.6,
                  top - 1,
                  38 + p * 0.2,
                  top - 7,
                  w - 6 + volume * 0.6,
                  78,
                  w + volume * 0.6,
                  45,
                  w + volume * 0.4,
                  16,
                  w + 0.5,
                  -4);
      Field wavy = (x, y) -> side * x + (hangs() ? wave * sway.at(x, y) * Field.ramp(70, 0, y) : 0);
      inner = inner.bent(wavy, (_, y) -> y);
      outer = outer.bent(wavy, (_, y) -> y);
      Curve edge = inner.part(0, 0.95).then(outer.part(0.95, 0));
      portrait.shadow(edge, 6, 0.4, head.shape());
      portrait.paint(PEN.fill(edge).soft(0.9), sitter.hair().times(0.75), 1);
      Field locks = dice.blotches(0.07, 1);
      for (int i = 0; i < (hangs() ? 420 : 280); i++) {
        double across = dice.between(-0.03, 1.03);
        Curve strand =
            inner
                .toward(outer, across)
                .toward(inner.toward(outer, across + dice.around(0, 0.06)), 0.5);
        double from = Math.max(0, dice.between(-0.3, 0.75));
        strand(
            strand
                .part(from, Math.min(1, from + dice.between(0.2, 0.5)))
                .moved(dice.around(0, 0.7), dice.around(0, 0.7)),
            locks.at(across, 0));
      }
      portrait.outline(outer, 0.5);
      portrait.outline(inner, 0.5);
    }
    lightUp();
  }

  /** Stands out from the scalp in tufts or curls. */
  private void capped(Head head) {
    double w = sitter.layout().cheek();
    double sides = cut == Cut.CURLY ? volume * 0.8 : volume * 0.45;
    double low = cut == Cut.CURLY && sitter.male() == 0 ? -45 : -8;
    Curve outer =
        Curve.through(
            0,
            Head.CROWN + volume,
            40 + sides * 0.5,
            Head.CROWN - 11 + volume * 0.85,
            w - 4 + sides,
            64,
            w + sides,
            24,
            w + sides * 0.5,
            low + 14,
            w - 1,
            low);
    Curve inner =
        Curve.through(
            w - 4,
            low,
            w - 6,
            14,
            w - 12,
            36,
            w - 19,
            hairline + temples - 3,
            26,
            hairline + temples * 0.2,
            0,
            hairline);
    Curve half = outer.then(inner);
    Curve edge = half.then(half.scaled(-1, 1).reversed());
    Sheet cap = PEN.fill(edge).soft(1.6);
    if (cut == Cut.BALD) {
      cap = cap.times((x, y) -> Field.ramp(68, 35, y) * Field.ramp(40, 58, Math.abs(x)));
    }
    boolean shorn = cut == Cut.BALD || cut == Cut.CROPPED;
    if (!shorn) {
      portrait.shadow(edge, 4, 0.3, head.shape());
    }
    portrait.paint(cap, sitter.hair().times(0.8), shorn ? 0.7 : 1);
    Field locks = dice.blotches(6, 6);
    for (int i = 0; i < (shorn ? 12000 : 7000); i++) {
      double x = dice.between(-105, 105);
      double y = dice.between(low, 140);
      if (dice.chance(cap.at(x, y))) {
        strand(tuft(x, y, shorn ? 1.3 : 5.5, locks).moved(x, y), locks.at(x, y));
      }
    }
    lightUp();
  }

  private Curve tuft(double x, double y, double length, Field locks) {
    if (cut == Cut.CURLY) {
      double u = dice.around(0, 2);
      double v = dice.around(0, 2);
      return Curve.through(u, v, -v, u, -u, -v, v * 0.7, -u * 0.7);
    }
    double u = (x - parting) / 70 + 0.4 * locks.at(y, x) + dice.around(0, 0.15);
    double v = Field.mix(0.9, -1.6, Field.ramp(35, 75, Math.abs(x) + (80 - y) / 4));
    double scale = length / Math.sqrt(u * u + v * v + 0.05);
    double lean = u * Field.ramp(20, 70, y);
    return Curve.through(-lean * scale, -v * scale, lean * scale, v * scale);
  }

  private void strand(Curve line, double lock) {
    double sheen = Field.ramp(30, 0, Math.abs(line.y(0.5) - 80 + Math.abs(line.x(0.5)) / 3));
    double light =
        dice.around(0.95 + 0.25 * lock + 0.35 * sheen, portrait.is(Modality.SKETCH) ? 0.45 : 0.2);
    portrait.strand(line, sitter.hair().times(Math.max(0.1, light)), 0.65);
  }

  private void lightUp() {
    portrait.warm(PEN.blob(0, 85, 70, 30), 0.05);
  }
}
