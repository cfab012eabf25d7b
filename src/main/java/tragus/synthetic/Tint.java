package tragus.synthetic;

import tragus.core.Modality;
import tragus.synthetic.canvas.Field;

/**
 * How a material looks in each modality, from 0 (black) to 1 (white).
 *
 * @param paper how light an artist leaves it
 */
record Tint(double red, double green, double blue, double infrared, double heat, double paper) {
  static final Tint SHEEN = of(0xf0e8e0, 0.9, 0.33, 1);

  static Tint of(int rgb, double infrared, double heat, double paper) {
    return new Tint(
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

  Tint toward(Tint other, double share) {
    return new Tint(
        Field.mix(red, other.red, share),
        Field.mix(green, other.green, share),
        Field.mix(blue, other.blue, share),
        Field.mix(infrared, other.infrared, share),
        Field.mix(heat, other.heat, share),
        Field.mix(paper, other.paper, share));
  }

  /** Lighter or darker to the eye, and as warm as before. */
  Tint times(double factor) {
    return new Tint(
        red * factor, green * factor, blue * factor, infrared * factor, heat, paper * factor);
  }

  /** With more blood under it, which infrared light hardly shows. */
  Tint flushed(double amount) {
    return new Tint(
        red * (1 - 0.1 * amount),
        green * (1 - 0.36 * amount),
        blue * (1 - 0.25 * amount),
        infrared * (1 - 0.05 * amount),
        heat,
        paper * (1 - 0.2 * amount));
  }
}
