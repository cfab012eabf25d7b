package tragus.demo.synthetic.canvas;

/** A value at every place. */
@FunctionalInterface
public interface ScalarField {
  double at(double x, double y);

  /** Rises smoothly from 0 at {@code from} to 1 at {@code to}, whichever is the larger. */
  static double ramp(double from, double to, double value) {
    return ease(unit((value - from) / (to - from)));
  }

  static double unit(double value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
  }

  static double ease(double t) {
    return t * t * (3 - 2 * t);
  }

  static double mix(double from, double to, double share) {
    return from + share * (to - from);
  }
}
