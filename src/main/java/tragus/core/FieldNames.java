package tragus.core;

import java.util.HashMap;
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

  /** When someone must decide whether the person may still be kept. */
  public static final String REVIEW_DATE = "review_date";

  /** When a row's photo or scan was taken. */
  public static final String PHOTO_DATE = "photo_date";

  private static final Map<String, List<String>> SPELLINGS =
      Map.of(
          PHOTO_DATE,
          List.of(PHOTO_DATE, "date taken", "taken", "capture_date", "scan_date", "image_date"),
          REVIEW_DATE,
          List.of(REVIEW_DATE, "review date", "reviewdate", "review-date"),
          SEX,
          List.of(SEX, "gender"),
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

  private static final Map<String, String> BY_LETTERS = new HashMap<>();

  static {
    SPELLINGS.forEach((usual, all) -> all.forEach(one -> BY_LETTERS.put(letters(one), usual)));
  }

  private FieldNames() {}

  /** The usual name of a field that is spelled so, in any case. */
  public static String usual(String spelled) {
    String lower = Names.plain(spelled).toLowerCase(Locale.ROOT);
    return BY_LETTERS.getOrDefault(letters(lower), lower);
  }

  private static String letters(String spelled) {
    return String.join("", Names.words(spelled));
  }

  /** A field's value under whichever of its spellings it is kept; empty if under none. */
  public static String value(Map<String, String> fields, String usual) {
    return fields.entrySet().stream()
        .filter(field -> usual(field.getKey()).equals(usual))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse("");
  }

  /** The keys under which a person may have this field, its usual name first. */
  public static List<String> spellings(String usual) {
    return SPELLINGS.getOrDefault(usual, List.of(usual));
  }
}
