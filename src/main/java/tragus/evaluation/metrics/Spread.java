package tragus.evaluation.metrics;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A figure's mean over the splits and its sample standard deviation, which is 0 for one split. */
public record Spread(double mean, double deviation) {
  /** No figure: an empty cell. */
  public static final Spread NONE = new Spread(Double.NaN, 0);

  public static Spread of(double... values) {
    double mean = Arrays.stream(values).average().orElse(Double.NaN);
    if (values.length < 2 || Arrays.stream(values).allMatch(value -> value == values[0])) {
      return new Spread(mean, 0);
    }
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    return new Spread(mean, Math.sqrt(squares / (values.length - 1)));
  }

  public static <T> Spread over(List<T> splits, ToDoubleFunction<T> figure) {
    return of(splits.stream().mapToDouble(figure).toArray());
  }
}
