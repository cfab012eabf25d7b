package tragus.demo.synthetic.canvas;

import java.util.Arrays;

/**
 * A person's measurements as one capture has them. Each is off by a little, as soft tissue moves or
 * an artist errs, and that is what keeps matching from being trivial.
 *
 * @param error the share of a trait's deviation that changes from capture to capture
 */
public record Traits(SeededRandom person, SeededRandom capture, double error) {
  public static Traits of(String part, int person, long capture, double error) {
    return new Traits(
        new SeededRandom(part, person), new SeededRandom(part, person, capture), error);
  }

  public double around(double mean, double deviation) {
    double kept = Math.sqrt(1 - error * error);
    return mean + deviation * (person.around(0, kept) + capture.around(0, error));
  }

  /** The points (x, y, x, y, ...), each moved by about this much. */
  public double[] near(double deviation, double... points) {
    return Arrays.stream(points).map(value -> around(value, deviation)).toArray();
  }
}
