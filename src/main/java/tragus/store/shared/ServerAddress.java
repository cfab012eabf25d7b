package tragus.store.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tragus.core.Problem;
import tragus.records.audit.Actor;

/**
 * Where a shared workspace is, and who signs in. No message here repeats what was typed, since a
 * mistyped address may hold a password.
 *
 * @param options {@code sslmode} and {@code sslrootcert}, where they were given
 */
public record ServerAddress(
    String user, String host, int port, String database, Map<String, String> options) {
  private static final String FORM = "postgresql://USER@HOST:PORT/DATABASE";
  private static final int USUAL_PORT = 5432;
  private static final Set<String> MODES =
      Set.of("disable", "prefer", "require", "verify-ca", "verify-full");

  /** A misspelt one counts too, so that it is refused and does not become a folder's name. */
  public static boolean isOne(String text) {
    return text.matches("(?is)\\s*(jdbc:)?(postgres(ql)?:|[a-z]{2,}://).*");
  }

  public static ServerAddress parse(String text) {
    if (text.matches("(?is)[^/]*/.*:.*@.*|.*password=.*")) {
      throw new Problem(
          "An address must not hold a password, which others could read in the list of processes. Type it when asked, or put it in PGPASSWORD or ~/.pgpass.");
    }
    // URI takes a host with an underscore for no host at all, so the parts are matched here.
    var parts =
        Pattern.compile(
                "(?i)postgres(?:ql)?://(?:([^/?]+)@)?([\\w.-]+|\\[[0-9a-f:.]+])(?::(\\d{1,5}))?/([^/?]+)/?(?:\\?(.*))?")
            .matcher(text.strip());
    if (!parts.matches()) {
      throw malformed();
    }
    int port = parts.group(3) == null ? USUAL_PORT : Integer.parseInt(parts.group(3));
    if (port < 1 || port > 65_535) {
      throw malformed();
    }
    return new ServerAddress(
        parts.group(1) == null ? Actor.account().name() : decoded(parts.group(1)),
        parts.group(2).toLowerCase(Locale.ROOT),
        port,
        decoded(parts.group(4)),
        options(Objects.requireNonNullElse(parts.group(5), "")));
  }

  private static Map<String, String> options(String query) {
    Map<String, String> options = new TreeMap<>();
    for (String option : query.isEmpty() ? new String[0] : query.split("&", -1)) {
      String[] sides = option.split("=", 2);
      if (sides.length < 2
          || !(sides[0].equals("sslrootcert")
              || (sides[0].equals("sslmode") && MODES.contains(sides[1])))) {
        throw new Problem(
            "An address takes two options: sslrootcert=FILE, and sslmode=disable, prefer, require, verify-ca or verify-full.");
      }
      options.put(sides[0], decoded(sides[1]));
    }
    return options;
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException _) {
      throw malformed();
    }
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  private static Problem malformed() {
    return new Problem("A shared workspace's address has the form " + FORM + ".");
  }

  /** By its spelling alone: a name that resolves to this machine today may not tomorrow. */
  private boolean isThisMachine() {
    return host.matches("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
  }

  String jdbcUrl() {
    return "jdbc:postgresql://" + host + ":" + port + "/" + encoded(database);
  }

  /** All but the password. */
  Properties settings() {
    var settings = new Properties();
    settings.setProperty("user", user);
    settings.setProperty("sslmode", isThisMachine() ? "prefer" : "verify-full");
    settings.putAll(options);
    return settings;
  }

  /** Without its options. */
  public String plain() {
    return "postgresql://" + encoded(user) + "@" + host + ":" + port + "/" + encoded(database);
  }

  @Override
  public String toString() {
    return plain()
        + options.entrySet().stream()
            .map(option -> option.getKey() + "=" + encoded(option.getValue()).replace("%2F", "/"))
            .collect(Collectors.joining("&", options.isEmpty() ? "" : "?", ""));
  }
}
