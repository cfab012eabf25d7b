package tragus.store.files;

import tragus.core.Problem;
import tragus.io.text.Json;

/** The one way in which a file from a later release is refused. */
public final class FormatVersions {
  private record Versioned(long format) {}

  private FormatVersions() {}

  /** Looks at a manifest's {@code format} alone, since a later release may change all the rest. */
  public static void check(String json, String what, String format, int known) {
    check(Json.read(json, Versioned.class).format(), what, format, known);
  }

  public static void check(long found, String what, String format, int known) {
    if (found > known) {
      throw new Problem(
          Problem.Code.NEWER_FORMAT,
          what
              + " is in "
              + format
              + " format "
              + found
              + ", and this Tragus reads up to "
              + format
              + " format "
              + known
              + ". Open it with a newer Tragus.");
    }
  }
}
