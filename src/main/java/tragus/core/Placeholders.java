package tragus.core;

import java.util.Set;
import java.util.regex.Pattern;

/** What people and programs write in a cell to say that they do not know. */
public final class Placeholders {
  /** In lower case, with only the letters kept. */
  private static final Set<String> WORDS =
      Set.of(
          "",
          "na",
          "nan",
          "null",
          "nil",
          "none",
          "unk",
          "unknown",
          "notknown",
          "notrecorded",
          "notstated",
          "notgiven",
          "notavailable",
          "notapplicable",
          "notspecified",
          "notprovided",
          "unspecified",
          "unidentified",
          "undetermined",
          "undefined",
          "missing",
          "pending",
          "noid",
          "noname",
          "nodata",
          "tba",
          "tbc",
          "tbd",
          "xxx",
          "inconnu",
          "inconnue",
          "unbekannt",
          "onbekend",
          "desconocido",
          "desconocida",
          "desconhecido",
          "sconosciuto");

  private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#[A-Z/0]+[!?]");

  private Placeholders() {}

  public static boolean is(String value) {
    return WORDS.contains(String.join("", Names.words(value)))
        || SPREADSHEET_ERROR.matcher(value.strip()).matches();
  }
}
