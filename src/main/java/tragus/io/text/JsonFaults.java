package tragus.io.text;

import java.util.Objects;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tragus.core.Problem;

/** Says what is wrong with some JSON, in words that name no Java class. */
final class JsonFaults {
  private JsonFaults() {}

  static String inWords(JacksonException fault) {
    if (fault.getCause() instanceof Problem refused) {
      return refused.getMessage();
    }
    TokenStreamLocation place = fault.getLocation();
    String line = place == null || place.getLineNr() < 1 ? "" : " on line " + place.getLineNr();
    if (fault instanceof UnrecognizedPropertyException unknown) {
      return "the key \"%s\" is unknown. The keys there are %s."
          .formatted(
              unknown.getPropertyName(),
              unknown.getKnownPropertyIds().stream()
                  .map(Object::toString)
                  .sorted()
                  .collect(Collectors.joining(", ")));
    }
    if (fault instanceof StreamReadException) {
      return "it breaks JSON's rules"
          + line
          + ". Check the brackets, commas and quotes, and that no key is repeated.";
    }
    return fault.getPath().reversed().stream()
        .map(JacksonException.Reference::getPropertyName)
        .filter(Objects::nonNull)
        .findFirst()
        .map(key -> "\"" + key + "\"" + line + " is missing, or has a value that does not fit it.")
        .orElse("it is empty, or holds something else than it should.");
  }
}
