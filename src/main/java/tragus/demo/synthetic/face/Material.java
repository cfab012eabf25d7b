package tragus.demo.synthetic.face;

import tragus.core.sample.Modality;
import tragus.demo.synthetic.canvas.ScalarField;

/**
 * How a material looks in each modality, from 0 (black) to 1 (white).
 *
 * @param paper how light an artist leaves it
 */
record Material(double red, double green, double blue, double infrared, double heat, double paper) {
  static final Material SHEEN = of(0xf0e8e0, 0.9, 0.33, 1);

  static Material of(int rgb, double infrared, double heat, double paper) {
    return new Material(
        (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, infrared, heat, paper);
  }

  double in(Modality modality, int channel) {
    return switch (modality) {
      case NIR -> infrared;
      case THERMAL -> heat;
      case SKETCH -> paper;
      case PHOTO, EAR -> channel == 0 ? red : channel == 1 ? green : blue;
    };
  }

  Material toward(Material other, double share) {
    return new Material(
        ScalarField.mix(red, other.red, share),
        ScalarField.mix(green, other.green, share),
        ScalarField.mix(blue, other.blue, share),
        ScalarField.mix(infrared, other.infrared, share),
        ScalarField.mix(heat, other.heat, share),
        ScalarField.mix(paper, other.paper, share));
  }

  /** Lighter or darker to the eye, and as warm as before. */
  Material times(double factor) {
    return new Material(
        red * factor, green * factor, blue * factor, infrared * factor, heat, paper * factor);
  }

  /** With more blood under it, which infrared light hardly shows. */
  Material flushed(double amount) {
    return new Material(
        red * (1 - 0.1 * amount),
        green * (1 - 0.36 * amount),
        blue * (1 - 0.25 * amount),
        infrared * (1 - 0.05 * amount),
        heat,
        paper * (1 - 0.2 * amount));
  }
}
