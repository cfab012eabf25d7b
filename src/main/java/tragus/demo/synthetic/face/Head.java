package tragus.demo.synthetic.face;

import static tragus.demo.synthetic.face.FaceCanvas.MASKS;
import static tragus.demo.synthetic.face.FaceCanvas.SIDES;

import tragus.core.sample.Modality;
import tragus.demo.synthetic.canvas.Knots;
import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.SeededRandom;
import tragus.demo.synthetic.canvas.Spline;
import tragus.demo.synthetic.canvas.Traits;

/** The bare head: its outline, the bones and flesh under the skin, and the ears. */
final class Head {
  static final double CROWN = 104;

  private final FaceParameters subject;
  private final FaceCanvas canvas;
  private final Traits traits;
  private final Spline outline;
  private final Layer shape;

  Head(FaceParameters subject, FaceCanvas canvas) {
    this.subject = subject;
    this.canvas = canvas;
    traits = subject.traits("head");
    FaceParameters.Proportions at = subject.layout();
    double chin = traits.around(17 + 4 * subject.male(), 2.2);
    outline =
        Knots.from(0, CROWN)
            .to(38, CROWN - 11)
            .to(at.cheek() - 5, 62)
            .to(at.cheek(), 25)
            .to(at.cheek(), -10)
            .to((at.cheek() + at.jaw()) / 2 + 3.5, -42)
            .to(at.jaw(), at.mouth() - traits.around(3 + 4 * subject.male(), 2))
            .to((at.jaw() + chin) / 2 + 2.5, at.chin() + 16)
            .to(chin, at.chin() + 3.2)
            .to(0, at.chin())
            .symmetric();
    shape = MASKS.fill(outline);
  }

  Spline outline() {
    return outline;
  }

  Layer shape() {
    return shape;
  }

  void paintEars() {
    double out = traits.around(12, 2);
    double top = traits.around(11, 2.5);
    double bottom = subject.layout().nose() - traits.around(2 + 4 * subject.aged(), 2);
    for (double side : SIDES) {
      Spline edge =
          Knots.from(-3, top - 12)
              .to(0.4 * out, top)
              .to(out, top - 6)
              .to(0.9 * out, top - 24)
              .to(0.35 * out, bottom + 10)
              .to(-1, bottom)
              .to(-8, bottom + 4)
              .curve()
              .moved(subject.layout().cheek() - 1, 0)
              .scaled(side, 1);
      Layer ear = MASKS.fill(edge);
      canvas.paint(ear, subject.skin().flushed(0.25).times(0.86), 1);
      canvas.darken(
          MASKS.ridge(edge.part(0.15, 0.6).moved(-3.5 * side, -2.5), 1.5, 2.4, 1).times(ear), 0.35);
      canvas.darken(MASKS.blob(side * subject.layout().cheek(), top - 29, 7, 14), 0.55);
      canvas.warm(ear, -0.14);
      canvas.outline(edge, 0.7);
    }
  }

  /** Paints the skin, and returns its heights for the features to add theirs. */
  Layer paintSkin() {
    FaceParameters.Proportions at = subject.layout();
    canvas.paint(shape, subject.skin(), 1);
    Layer heights =
        MASKS.dome(outline.scaled(1.03, 1.02)).map((_, _, h) -> h * (1.12 - h / 250)).soft(2);
    double brow = traits.around(2 + 2 * subject.male(), 0.7);
    double socket = traits.around(-6.5 - 2 * subject.aged(), 1.2);
    double bone = traits.around(3.5, 1) + subject.smile();
    double boneY = traits.around(-27, 3);
    double hollow = traits.around(-0.8, 1.2);
    double blush = traits.around(0.32 - 0.1 * subject.male(), 0.08);
    for (double side : SIDES) {
      heights.add(MASKS.blob(side * 27, 20, 38, 17), brow);
      heights.add(MASKS.blob(side * (at.eye() - 4), 1, 29, 21), socket);
      heights.add(MASKS.blob(side * at.eye(), 0, 19, 14), 4.5);
      heights.add(MASKS.blob(side * 43, boneY, 32, 28), bone);
      heights.add(MASKS.blob(side * 47, -60, 22, 28), hollow);
      canvas.paint(MASKS.blob(side * 41, -32, 30, 28), subject.skin().flushed(1), blush);
      canvas.darken(MASKS.blob(side * (at.eye() - 5), 1, 27, 19), 0.17);
    }
    heights.add(MASKS.blob(0, at.mouth() + 4, 40, 30), traits.around(4.5, 1));
    heights.add(MASKS.blob(0, at.chin() + 15, 28, 19), traits.around(6, 1.2));
    crease(heights);
    mottle();
    if (canvas.is(Modality.THERMAL)) {
      warm();
    }
    canvas.outline(outline.part(0.14, 0.5), 0.9);
    canvas.outline(outline.part(0.46, 0.86), 0.9);
    return heights;
  }

  private void crease(Layer heights) {
    FaceParameters.Proportions at = subject.layout();
    double aged = subject.aged();
    double fold = ScalarField.unit(traits.around(0.15 + 0.7 * aged + 0.25 * subject.smile(), 0.1));
    double reach = traits.around(33, 1.5);
    for (double side : SIDES) {
      Spline smileLine =
          Knots.from(18, at.nose() + 8)
              .to(reach - 6, at.nose() - 4)
              .to(reach, at.mouth() + 2)
              .to(reach, at.mouth() - 9)
              .curve()
              .scaled(side, 1);
      heights.add(
          MASKS
              .ridge(smileLine.moved(5 * side, 3), 5, 10, 8, 3)
              .soft(1)
              .times((_, y) -> ScalarField.ramp(at.mouth() - 12, at.nose(), y)),
          2 * fold);
      canvas.darken(MASKS.ridge(smileLine, 2, 2.5, 2, 0.3).soft(0.7), 0.15 * fold);
      canvas.outline(smileLine.part(0, 0.8), 0.4 * fold);
      Spline bag =
          Spline.through(-13, -5, -5, -11.5, 5, -13, 14, -9).moved(at.eye(), 0).scaled(side, 1);
      canvas.darken(MASKS.ridge(bag, 1, 2.5, 2, 0.5).soft(0.7), 0.04 + 0.2 * aged);
      canvas.outline(bag, 0.3 * aged);
    }
    for (int line = 0; line < 3; line++) {
      Spline furrow =
          Spline.through(traits.near(0.8, -42, -3, -22, 1, 0, -0.5, 22, 1, 42, -3))
              .scaled(1 - 0.12 * line, 1)
              .moved(0, 35 + 9 * line);
      heights.add(
          MASKS.ridge(furrow, 0.3, 2.5, 2, 2.5, 0.3), -0.5 * ScalarField.ramp(0.25, 0.9, aged));
      canvas.outline(furrow, 0.3 * ScalarField.ramp(0.3, 0.9, aged));
    }
  }

  private void mottle() {
    SeededRandom born = traits.person();
    ScalarField patches = born.blotches(7, 7);
    ScalarField pores = born.blotches(1.3, 1.3);
    canvas.darken(
        shape.times((x, y) -> 0.6 * patches.at(x, y) + pores.at(x, y)),
        0.014 + 0.018 * subject.aged());
    while (born.chance(0.55)) {
      double size = born.between(1.2, 2.2);
      canvas.darken(MASKS.blob(born.between(-48, 48), born.between(-70, 50), size, size), 0.4);
    }
  }

  /** Warm where vessels run close under the skin, cool over fat and cartilage. */
  private void warm() {
    SeededRandom today = subject.today("warmth");
    double cheeks = traits.around(-0.12, 0.03) + today.around(0, 0.03);
    ScalarField patches = traits.person().blotches(14, 17);
    canvas.warm(shape.times(patches), 0.035);
    canvas.warm(MASKS.blob(0, 40, 60, 38), today.around(0.09, 0.02));
    canvas.warm(MASKS.blob(0, subject.layout().mouth(), 42, 22), 0.09);
    for (double side : SIDES) {
      canvas.warm(MASKS.blob(side * 15, 0, 15, 17), 0.22);
      canvas.warm(MASKS.blob(side * 42, -35, 28, 32), cheeks);
      canvas.warm(
          MASKS.ridge(
              Spline.through(traits.near(3, 60, 15, 54, 35, 42, 48, 36, 66)).scaled(side, 1), 6, 3),
          0.035);
      canvas.warm(
          MASKS.ridge(
              Spline.through(traits.near(2, 40, -85, 33, -60, 22, -32, 14, -8)).scaled(side, 1),
              8,
              5),
          0.025);
    }
  }
}
