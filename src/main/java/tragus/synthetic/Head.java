package tragus.synthetic;

import static tragus.synthetic.Portrait.PEN;
import static tragus.synthetic.Portrait.SIDES;

import tragus.core.Modality;
import tragus.synthetic.canvas.Curve;
import tragus.synthetic.canvas.Dice;
import tragus.synthetic.canvas.Field;
import tragus.synthetic.canvas.Knots;
import tragus.synthetic.canvas.Sheet;
import tragus.synthetic.canvas.Traits;

/** The bare head: its outline, the bones and flesh under the skin, and the ears. */
final class Head {
  static final double CROWN = 104;

  private final Sitter sitter;
  private final Portrait portrait;
  private final Traits traits;
  private final Curve outline;
  private final Sheet shape;

  Head(Sitter sitter, Portrait portrait) {
    this.sitter = sitter;
    this.portrait = portrait;
    traits = sitter.traits("head");
    Sitter.Layout at = sitter.layout();
    double chin = traits.around(17 + 4 * sitter.male(), 2.2);
    outline =
        Knots.from(0, CROWN)
            .to(38, CROWN - 11)
            .to(at.cheek() - 5, 62)
            .to(at.cheek(), 25)
            .to(at.cheek(), -10)
            .to((at.cheek() + at.jaw()) / 2 + 3.5, -42)
            .to(at.jaw(), at.mouth() - traits.around(3 + 4 * sitter.male(), 2))
            .to((at.jaw() + chin) / 2 + 2.5, at.chin() + 16)
            .to(chin, at.chin() + 3.2)
            .to(0, at.chin())
            .symmetric();
    shape = PEN.fill(outline);
  }

  Curve outline() {
    return outline;
  }

  Sheet shape() {
    return shape;
  }

  void paintEars() {
    double out = traits.around(12, 2);
    double top = traits.around(11, 2.5);
    double bottom = sitter.layout().nose() - traits.around(2 + 4 * sitter.aged(), 2);
    for (double side : SIDES) {
      Curve edge =
          Knots.from(-3, top - 12)
              .to(0.4 * out, top)
              .to(out, top - 6)
              .to(0.9 * out, top - 24)
              .to(0.35 * out, bottom + 10)
              .to(-1, bottom)
              .to(-8, bottom + 4)
              .curve()
              .moved(sitter.layout().cheek() - 1, 0)
              .scaled(side, 1);
      Sheet ear = PEN.fill(edge);
      portrait.paint(ear, sitter.skin().flushed(0.25).times(0.86), 1);
      portrait.darken(
          PEN.ridge(edge.part(0.15, 0.6).moved(-3.5 * side, -2.5), 1.5, 2.4, 1).times(ear), 0.35);
      portrait.darken(PEN.blob(side * sitter.layout().cheek(), top - 29, 7, 14), 0.55);
      portrait.warm(ear, -0.14);
      portrait.outline(edge, 0.7);
    }
  }

  /** Paints the skin, and returns its heights for the features to add theirs. */
  Sheet paintSkin() {
    Sitter.Layout at = sitter.layout();
    portrait.paint(shape, sitter.skin(), 1);
    Sheet heights =
        PEN.dome(outline.scaled(1.03, 1.02)).map((_, _, h) -> h * (1.12 - h / 250)).soft(2);
    double brow = traits.around(2 + 2 * sitter.male(), 0.7);
    double socket = traits.around(-6.5 - 2 * sitter.aged(), 1.2);
    double bone = traits.around(3.5, 1) + sitter.smile();
    double boneY = traits.around(-27, 3);
    double hollow = traits.around(-0.8, 1.2);
    double blush = traits.around(0.32 - 0.1 * sitter.male(), 0.08);
    for (double side : SIDES) {
      heights.add(PEN.blob(side * 27, 20, 38, 17), brow);
      heights.add(PEN.blob(side * (at.eye() - 4), 1, 29, 21), socket);
      heights.add(PEN.blob(side * at.eye(), 0, 19, 14), 4.5);
      heights.add(PEN.blob(side * 43, boneY, 32, 28), bone);
      heights.add(PEN.blob(side * 47, -60, 22, 28), hollow);
      portrait.paint(PEN.blob(side * 41, -32, 30, 28), sitter.skin().flushed(1), blush);
      portrait.darken(PEN.blob(side * (at.eye() - 5), 1, 27, 19), 0.17);
    }
    heights.add(PEN.blob(0, at.mouth() + 4, 40, 30), traits.around(4.5, 1));
    heights.add(PEN.blob(0, at.chin() + 15, 28, 19), traits.around(6, 1.2));
    crease(heights);
    mottle();
    if (portrait.is(Modality.THERMAL)) {
      warm();
    }
    portrait.outline(outline.part(0.14, 0.5), 0.9);
    portrait.outline(outline.part(0.46, 0.86), 0.9);
    return heights;
  }

  private void crease(Sheet heights) {
    Sitter.Layout at = sitter.layout();
    double aged = sitter.aged();
    double fold = Field.unit(traits.around(0.15 + 0.7 * aged + 0.25 * sitter.smile(), 0.1));
    double reach = traits.around(33, 1.5);
    for (double side : SIDES) {
      Curve smileLine =
          Knots.from(18, at.nose() + 8)
              .to(reach - 6, at.nose() - 4)
              .to(reach, at.mouth() + 2)
              .to(reach, at.mouth() - 9)
              .curve()
              .scaled(side, 1);
      heights.add(
          PEN.ridge(smileLine.moved(5 * side, 3), 5, 10, 8, 3)
              .soft(1)
              .times((_, y) -> Field.ramp(at.mouth() - 12, at.nose(), y)),
          2 * fold);
      portrait.darken(PEN.ridge(smileLine, 2, 2.5, 2, 0.3).soft(0.7), 0.15 * fold);
      portrait.outline(smileLine.part(0, 0.8), 0.4 * fold);
      Curve bag =
          Curve.through(-13, -5, -5, -11.5, 5, -13, 14, -9).moved(at.eye(), 0).scaled(side, 1);
      portrait.darken(PEN.ridge(bag, 1, 2.5, 2, 0.5).soft(0.7), 0.04 + 0.2 * aged);
      portrait.outline(bag, 0.3 * aged);
    }
    for (int line = 0; line < 3; line++) {
      Curve furrow =
          Curve.through(traits.near(0.8, -42, -3, -22, 1, 0, -0.5, 22, 1, 42, -3))
              .scaled(1 - 0.12 * line, 1)
              .moved(0, 35 + 9 * line);
      heights.add(PEN.ridge(furrow, 0.3, 2.5, 2, 2.5, 0.3), -0.5 * Field.ramp(0.25, 0.9, aged));
      portrait.outline(furrow, 0.3 * Field.ramp(0.3, 0.9, aged));
    }
  }

  private void mottle() {
    Dice born = traits.person();
    Field patches = born.blotches(7, 7);
    Field pores = born.blotches(1.3, 1.3);
    portrait.darken(
        shape.times((x, y) -> 0.6 * patches.at(x, y) + pores.at(x, y)),
        0.014 + 0.018 * sitter.aged());
    while (born.chance(0.55)) {
      double size = born.between(1.2, 2.2);
      portrait.darken(PEN.blob(born.between(-48, 48), born.between(-70, 50), size, size), 0.4);
    }
  }

  /** Warm where vessels run close under the skin, cool over fat and cartilage. */
  private void warm() {
    Dice today = sitter.today("warmth");
    double cheeks = traits.around(-0.12, 0.03) + today.around(0, 0.03);
    Field patches = traits.person().blotches(14, 17);
    portrait.warm(shape.times(patches), 0.035);
    portrait.warm(PEN.blob(0, 40, 60, 38), today.around(0.09, 0.02));
    portrait.warm(PEN.blob(0, sitter.layout().mouth(), 42, 22), 0.09);
    for (double side : SIDES) {
      portrait.warm(PEN.blob(side * 15, 0, 15, 17), 0.22);
      portrait.warm(PEN.blob(side * 42, -35, 28, 32), cheeks);
      portrait.warm(
          PEN.ridge(
              Curve.through(traits.near(3, 60, 15, 54, 35, 42, 48, 36, 66)).scaled(side, 1), 6, 3),
          0.035);
      portrait.warm(
          PEN.ridge(
              Curve.through(traits.near(2, 40, -85, 33, -60, 22, -32, 14, -8)).scaled(side, 1),
              8,
              5),
          0.025);
    }
  }
}
