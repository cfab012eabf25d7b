package tragus.demo.synthetic.face;

import java.util.List;
import tragus.core.sample.Modality;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.SeededRandom;
import tragus.demo.synthetic.canvas.Traits;

/**
 * One person in one capture: what several parts of the face must agree on. Lengths are millimetres
 * from the point midway between the eyes.
 *
 * @param male 1 for a man and 0 for a woman, to scale what differs between them
 * @param aged from 0 at twenty years to 1 at seventy
 */
record FaceParameters(
    int person,
    long visit,
    double error,
    double male,
    double aged,
    Material skin,
    Material hair,
    Proportions layout,
    double smile) {
  private static final Material FAIR = Material.of(0xeccbb6, 0.86, 0.72, 1);
  private static final Material TAN = Material.of(0xcda383, 0.82, 0.72, 0.97);
  private static final Material DARK = Material.of(0x7a5440, 0.72, 0.72, 0.86);
  private static final Material GREY = Material.of(0xb9b6b2, 0.7, 0.33, 0.85);
  private static final List<Material> HAIR =
      List.of(
          Material.of(0x1f1a19, 0.3, 0.33, 0.3),
          Material.of(0x30231d, 0.36, 0.33, 0.36),
          Material.of(0x4d3524, 0.45, 0.33, 0.48),
          Material.of(0x6f4f32, 0.52, 0.33, 0.58),
          Material.of(0x6f412a, 0.55, 0.33, 0.58),
          Material.of(0xad9168, 0.65, 0.33, 0.78));

  /**
   * Where the features lie.
   *
   * @param eye half the distance between the pupils
   * @param cheek half the width of the face
   */
  record Proportions(
      double eye, double nose, double mouth, double chin, double cheek, double jaw) {}

  static FaceParameters of(int person, int capture, Modality modality) {
    long visit = ((long) capture << 32) + modality.spelling().hashCode();
    double error = modality == Modality.SKETCH ? 0.4 : 0.15;
    var born = new SeededRandom("born", person);
    double male = born.chance(0.55) ? 1 : 0;
    double aged = born.between(0, 1) * born.between(0.3, 1);
    double dark = born.between(0, 1) * born.between(0.3, 1.3);
    Material skin =
        dark < 0.4
            ? FAIR.toward(TAN, dark / 0.4)
            : TAN.toward(DARK, ScalarField.unit((dark - 0.4) / 0.55));
    Material hair = born.oneOf(HAIR.subList(0, dark < 0.25 ? 6 : dark < 0.45 ? 3 : 2));

    Traits traits = Traits.of("layout", person, visit, error);
    double nose = traits.around(-42 - 2.5 * male, 2.4);
    double mouth = nose - traits.around(20.5 + 1.5 * male + 2 * aged, 1.5);
    double cheek = traits.around(66.5 + 3 * male, 2.2);
    var layout =
        new Proportions(
            traits.around(31.5, 1.2),
            nose,
            mouth,
            mouth - traits.around(40.5 + 5 * male, 2.4),
            cheek,
            cheek - traits.around(15.5 - 2 * male - 3 * aged, 1.9));
    return new FaceParameters(
        person,
        visit,
        error,
        male,
        aged,
        skin.flushed(born.between(0, 0.15)),
        hair.toward(GREY, ScalarField.ramp(0.45, 0.95, aged)),
        layout,
        traits.capture().between(-0.2, 0.9));
  }

  Traits traits(String part) {
    return Traits.of(part, person, visit, error);
  }

  /** Chance that differs at every sitting. */
  SeededRandom today(String purpose) {
    return new SeededRandom(purpose, person, visit);
  }
}
