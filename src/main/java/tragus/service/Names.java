package tragus.service;

import java.text.Normalizer;
import tragus.core.Problem;

/** The names that users give to galleries, models, cases and examiners. */
public final class Names {
  private static final int LONGEST = 200;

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
}
