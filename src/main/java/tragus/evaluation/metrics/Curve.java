package tragus.evaluation.metrics;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** A rate along an axis: its mean over the splits, and their standard deviation. */
public record Curve(
    @JsonProperty("x") double[] x,
    @JsonProperty("y") double[] y,
    @JsonProperty("deviation") double[] deviation) {
  /** Each split's function at the same places. */
  static Curve over(double[] x, List<DoubleUnaryOperator> splits) {
    return of(
        x, Arrays.stream(x).mapToObj(at -> Spread.over(splits, f -> f.applyAsDouble(at))).toList());
  }

  /** Leaves out the places that have no value. */
  public static Curve of(double[] x, List<Spread> y) {
    int[] known =
        IntStream.range(0, x.length).filter(i -> !Double.isNaN(y.get(i).mean())).toArray();
    return new Curve(
        Arrays.stream(known).mapToDouble(i -> x[i]).toArray(),
        Arrays.stream(known).mapToDouble(i -> y.get(i).mean()).toArray(),
        Arrays.stream(known).mapToDouble(i -> y.get(i).deviation()).toArray());
  }

  public int size() {
    return x.length;
  }

  public Spread at(int point) {
    return new Spread(y[point], deviation[point]);
  }

  /** The value at exactly this place, or none. */
  Spread where(double place) {
    return IntStream.range(0, size())
        .filter(i -> Math.abs(x[i] / place - 1) < 1e-9)
        .mapToObj(this::at)
        .findFirst()
        .orElse(Spread.NONE);
  }

  /** One minus the rate: misses instead of hits. */
  public Curve complement() {
    return new Curve(x, Arrays.stream(y).map(rate -> 1 - rate).toArray(), deviation);
  }
}
