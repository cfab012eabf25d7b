package tragus.core;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The names that users give to galleries, models, cases and examiners. */
public final class Names {
  private static final int LONGEST = 200;

  /** The most characters in one recorded detail, such as a person's field or a case's offence. */
  public static final int LONGEST_DETAIL = 1000;

  /** The most characters in a note or in an opinion's reasons. */
  public static final int LONGEST_NOTE = 20_000;

  private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f'’]");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  private Names() {}

  /** In one Unicode form and without outer spaces, so that names which look equal are equal. */
  public static String plain(String name) {
    return Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
  }

  /** A plain name that is fit to be stored as that of {@code what}, such as "A gallery". */
  public static String checked(String name, String what) {
    String plain = plain(name);
    if (plain.isEmpty()
        || plain.length() > LONGEST
        || plain.chars().anyMatch(Character::isISOControl)) {
      throw new Problem(what + " needs a name of 1 to " + LONGEST + " characters, on one line.");
    }
    return plain;
  }

  /** The text without outer spaces, unless it is too long for {@code what}, such as "The note". */
  public static String limited(String text, int longest, String what) {
    String stripped = text.strip();
    if (stripped.length() > longest) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED,
          String.format(
              Locale.ROOT,
              "%s has %,d characters, and the limit is %,d. Shorten it.",
              what,
              stripped.length(),
              longest));
    }
    return stripped;
  }

  /** Its words in lower case, without punctuation or the accents that typists leave out. */
  public static List<String> words(String text) {
    String bare =
        ACCENTS
            .matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
            .replaceAll("")
            .toUpperCase(Locale.ROOT)
            .toLowerCase(Locale.ROOT);
    return Arrays.stream(BETWEEN_WORDS.split(bare)).filter(word -> !word.isEmpty()).toList();
  }
}
