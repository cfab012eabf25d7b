package tragus.core;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The recorded fields that Tragus understands, and the other headers under which labs keep them.
 */
public final class FieldNames {
  public static final String NAME = "name";
  public static final String SEX = "sex";
  public static final String BIRTH_DATE = "birth_date";

  private static final Map<String, List<String>> SPELLINGS =
      Map.of(
          SEX, List.of(SEX, "gender"),
          BIRTH_DATE,
              List.of(
                  BIRTH_DATE,
                  "dob",
                  "d.o.b.",
                  "date of birth",
                  "date_of_birth",
                  "dateofbirth",
                  "birthdate",
                  "birthday",
                  "born"));

  private FieldNames() {}

  /** The usual name of a field that is spelled so, in any case. */
  public static String usual(String spelled) {
    String lower = Names.plain(spelled).toLowerCase(Locale.ROOT);
    String letters = String.join("", Names.words(lower));
    return SPELLINGS.entrySet().stream()
        .filter(
            field ->
                field.getValue().stream()
                    .anyMatch(one -> String.join("", Names.words(one)).equals(letters)))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(lower);
  }

  /** The keys under which a person may have this field, its usual name first. */
  public static List<String> spellings(String usual) {
    return SPELLINGS.getOrDefault(usual, List.of(usual));
  }
}
