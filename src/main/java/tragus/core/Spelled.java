package tragus.core;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;

/** An enum that users type and files store: {@code LC_KSVD} is spelled {@code lc-ksvd}. */
public interface Spelled {
  String name();

  default String spelling() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The constant with this spelling, in any case, or a {@link Problem} that lists the choices. */
  static <E extends Spelled> E parse(Class<E> type, String text) {
    for (E constant : type.getEnumConstants()) {
      if (constant.spelling().equalsIgnoreCase(text.strip())) {
        return constant;
      }
    }
    String choices =
        Arrays.stream(type.getEnumConstants()).map(Spelled::spelling).collect(joining(", "));
    throw new Problem("\"" + text + "\" is not one of: " + choices + ".");
  }
}
