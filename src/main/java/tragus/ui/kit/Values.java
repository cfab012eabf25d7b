package tragus.ui.kit;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Bindings on a value that may be absent. JavaFX skips null there, but its types don't say so. */
public final class Values {
  private Values() {}

  /** Follows a part of the value, and holds {@code absent} while there is none. */
  public static <T, R> ObservableValue<R> part(
      ObservableValue<@Nullable T> source, Function<T, R> part, R absent) {
    return source.map(value -> part.apply(requireNonNull(value))).orElse(absent);
  }
}
