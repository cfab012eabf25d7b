package tragus.report.evaluation;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Names for the files of one folder: plain, short and all different, whatever the titles are. */
final class FileNames {
  private final Set<String> taken = new HashSet<>();

  static String of(String title) {
    String plain = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    String name = plain.substring(0, Math.min(60, plain.length())).replaceAll("^-|-$", "");
    return name.isEmpty() ? "unnamed" : name;
  }

  String next(String title) {
    String name = of(title);
    for (int copy = 2; !taken.add(name); copy++) {
      name = of(title) + "-" + copy;
    }
    return name;
  }
}
