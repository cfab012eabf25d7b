package tragus.synthetic;

import tragus.synthetic.canvas.Dice;
import tragus.synthetic.canvas.Field;

/** Graphite on paper: tones become slanted hatching that catches on the paper's tooth. */
final class Pencil {
  private final Field hatching;
  private final Field crossing;
  private final Field tooth;
  private final double slant;
  private final double pressure;

  Pencil(Dice dice) {
    hatching = dice.blotches(1.7, 22);
    crossing = dice.blotches(1.9, 16);
    tooth = dice.blotches(1.3, 1.1);
    slant = dice.between(0.6, 1.1);
    pressure = dice.between(0.9, 1.15);
  }

  double render(double tone, int column, int row) {
    double dark = Field.unit(pressure * (0.97 - tone));
    double lines =
        hatching.at(column + slant * row, row)
            + Field.ramp(0.2, 0.5, dark) * crossing.at(column - row / slant, row) / 2;
    double grain = tooth.at(column, row);
    double graphite = dark + Math.min(dark, 0.22) * (1 - dark) * (0.75 * lines + 0.5 * grain);
    return 0.965 + 0.008 * grain - 0.88 * graphite;
  }
}
