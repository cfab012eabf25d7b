package tragus.demo.synthetic.face;

import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.SeededRandom;

/** Graphite on paper: tones become slanted hatching that catches on the paper's tooth. */
final class PencilHatching {
  private final ScalarField hatching;
  private final ScalarField crossing;
  private final ScalarField tooth;
  private final double slant;
  private final double pressure;

  PencilHatching(SeededRandom random) {
    hatching = random.blotches(1.7, 22);
    crossing = random.blotches(1.9, 16);
    tooth = random.blotches(1.3, 1.1);
    slant = random.between(0.6, 1.1);
    pressure = random.between(0.9, 1.15);
  }

  double render(double tone, int column, int row) {
    double dark = ScalarField.unit(pressure * (0.97 - tone));
    double lines =
        hatching.at(column + slant * row, row)
            + ScalarField.ramp(0.2, 0.5, dark) * crossing.at(column - row / slant, row) / 2;
    double grain = tooth.at(column, row);
    double graphite = dark + Math.min(dark, 0.22) * (1 - dark) * (0.75 * lines + 0.5 * grain);
    return 0.965 + 0.008 * grain - 0.88 * graphite;
  }
}
