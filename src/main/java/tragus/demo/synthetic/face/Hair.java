package tragus.demo.synthetic.face;

import static tragus.demo.synthetic.face.FaceCanvas.MASKS;
import static tragus.demo.synthetic.face.FaceCanvas.SIDES;

import tragus.core.sample.Modality;
import tragus.demo.synthetic.canvas.Knots;
import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.SeededRandom;
import tragus.demo.synthetic.canvas.Spline;
import tragus.demo.synthetic.face.Haircut.HairStyle;

/** A head of hair: a mass of colour, and on it strands that follow the comb. */
final class Hair {
  private final FaceParameters subject;
  private final FaceCanvas canvas;
  private final SeededRandom random;
  private final Haircut cut;
  private final double wide;

  Hair(FaceParameters subject, FaceCanvas canvas) {
    this.subject = subject;
    this.canvas = canvas;
    random = subject.today("comb");
    cut = Haircut.of(subject);
    wide = subject.layout().cheek();
  }

  /** What hangs behind the neck. */
  void paintBack() {
    if (cut.hangs()) {
      double end = cut.ends() + 14;
      Spline back =
          Knots.from(0, 60)
              .to(wide + 4, 20)
              .to(wide + 4, end / 2)
              .to(wide - 4, end)
              .to(0, end)
              .symmetric();
      canvas.paint(MASKS.fill(back).soft(1.5), subject.hair().times(0.45), 1);
    }
  }

  void paintFront(Head head) {
    if (cut.isCombed()) {
      Spline parting =
          Spline.through(cut.parting(), cut.hairline() + 4, cut.parting() * 0.6, summit() - 7);
      canvas.paint(MASKS.ridge(parting, 3, 7, 5), subject.hair().times(0.7), 0.9);
      for (double side : SIDES) {
        comb(side, head);
      }
    } else {
      ruffle(head);
    }
    canvas.warm(MASKS.blob(0, 85, 70, 30), 0.05);
  }

  /** Hair that falls from the parting, between one guide along the face and one outside. */
  private void comb(double side, Head head) {
    ScalarField sway = random.blotches(30, 22);
    double wave = cut.hangs() ? cut.wave() : 0;
    ScalarField wavy = (x, y) -> side * x + wave * sway.at(x, y) * ScalarField.ramp(70, 0, y);
    Spline inner = innerGuide(cut.parting() * side).bent(wavy, (_, y) -> y);
    Spline outer = outerGuide(cut.parting() * side).bent(wavy, (_, y) -> y);
    Spline edge = inner.part(0, 0.95).then(outer.part(0.95, 0));
    canvas.shadow(edge, 6, 0.4, head.shape());
    canvas.paint(MASKS.fill(edge).soft(0.9), subject.hair().times(0.75), 1);
    ScalarField locks = random.blotches(0.07, 1);
    for (int i = 0; i < (cut.hangs() ? 460 : 300); i++) {
      double across = random.between(-0.03, 1);
      double from = Math.max(0, random.between(-0.2, 0.75));
      Spline strand =
          inner.toward(outer, across).part(from, Math.min(1, from + random.between(0.2, 0.45)));
      strand(strand.moved(random.around(0, 0.9), random.around(0, 0.6)), locks.at(across, 0));
    }
    canvas.outline(outer, 0.5);
    canvas.outline(inner, 0.5);
  }

  private Spline innerGuide(double parting) {
    double sweep = cut.hairline() - 8 + Math.min(0, parting / 4) + 3 * subject.male();
    Knots forehead = Knots.from(parting, cut.hairline()).to((parting + wide) / 2 - 5, sweep);
    return cut.hangs()
        ? forehead
            .to(wide - 13, 30)
            .to(wide - 4, -8)
            .to(wide - 6, cut.ends() / 2)
            .to(wide - 17, cut.ends())
            .curve()
        : forehead.to(wide - 17, 45).to(wide - 8, 26).to(wide - 4, 9).to(wide - 2.5, -8).curve();
  }

  private Spline outerGuide(double parting) {
    double out = wide + cut.volume();
    Knots crown =
        Knots.from(parting * 0.6, summit() - Math.abs(parting) / 12)
            .to(36 + parting / 5, summit() - 8 - parting / 12);
    return cut.hangs()
        ? crown
            .to(out - 8, 66)
            .to(out + 1, 0)
            .to(out + 5, cut.ends() * 0.55)
            .to(out, cut.ends() + 6)
            .curve()
        : crown.to(out - 16, 79).to(out - 5, 46).to(wide + 4, 16).to(wide + 0.5, -4).curve();
  }

  private double summit() {
    return Head.CROWN + cut.volume() * 0.75;
  }

  /** Hair that stands out from the scalp in tufts or curls. */
  private void ruffle(Head head) {
    double low = cut.style() == HairStyle.CURLY && subject.male() == 0 ? -45 : -8;
    Spline edge = cap(low);
    Layer cap = MASKS.fill(edge).soft(1.6);
    if (cut.style() == HairStyle.BALD) {
      cap =
          cap.times((x, y) -> ScalarField.ramp(68, 35, y) * ScalarField.ramp(40, 58, Math.abs(x)));
    }
    if (!cut.isShorn()) {
      canvas.shadow(edge, 4, 0.3, head.shape());
    }
    canvas.paint(cap, subject.hair().times(0.75), cut.isShorn() ? 0.7 : 1);
    ScalarField locks = random.blotches(6, 6);
    for (int i = 0; i < 7000; i++) {
      double x = random.between(-105, 105);
      double y = random.between(low, 140);
      if (cap.at(x, y) > random.between(0.2, 1)) {
        Spline tuft = cut.style() == HairStyle.CURLY ? curl() : tuft(x, y, locks);
        strand(tuft.moved(x, y), locks.at(x, y));
      }
    }
  }

  private Spline cap(double low) {
    double sides = cut.volume() * (cut.style() == HairStyle.CURLY ? 0.8 : 0.45);
    Spline outer =
        Knots.from(0, Head.CROWN + cut.volume())
            .to(38 + sides / 2, Head.CROWN - 11 + cut.volume() * 0.85)
            .to(wide - 5 + sides, 64)
            .to(wide + sides, 24)
            .to(wide + sides / 2, low + 14)
            .to(wide - 1, low)
            .curve();
    Spline inner =
        Knots.from(wide - 4, low)
            .to(wide - 6, 14)
            .to(wide - 12, 34)
            .to(wide - 21, cut.hairline() + cut.temples() - 3)
            .to(26, cut.hairline() + cut.temples() / 5)
            .to(0, cut.hairline())
            .curve();
    Spline half = outer.then(inner);
    return half.then(half.scaled(-1, 1).reversed());
  }

  private Spline curl() {
    double u = random.around(0, 1.7);
    double v = random.around(0, 1.7);
    return Spline.through(u, v, -v, u, -u, -v, v * 0.7, -u * 0.7);
  }

  private Spline tuft(double x, double y, ScalarField locks) {
    double u = (x - cut.parting()) / 70 + 0.4 * locks.at(y, x) + random.around(0, 0.15);
    double v = ScalarField.mix(0.9, -1.6, ScalarField.ramp(35, 75, Math.abs(x) + (80 - y) / 4));
    double scale = (cut.isShorn() ? 1.5 : 5.5) / Math.sqrt(u * u + v * v + 0.05);
    double lean = u * ScalarField.ramp(20, 70, y);
    return Spline.through(-lean * scale, -v * scale, lean * scale, v * scale);
  }

  private void strand(Spline line, double lock) {
    double sheen = ScalarField.ramp(28, 0, Math.abs(line.y(0.5) - 82 + Math.abs(line.x(0.5)) / 3));
    double light = random.around(0.9 + 0.22 * lock, canvas.is(Modality.SKETCH) ? 0.4 : 0.16);
    Material material = subject.hair().times(Math.max(0.1, light));
    canvas.strand(line, material.toward(Material.SHEEN, sheen * random.between(0, 0.2)), 0.65);
  }
}
