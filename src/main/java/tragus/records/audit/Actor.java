package tragus.records.audit;

import tragus.core.Names;

/** Whoever does what is recorded. The name is declared, not authenticated. */
public record Actor(String name) {
  public Actor {
    name = Names.checked(name, "An examiner");
  }

  /** Who acts where nobody has given a name: the account that runs Tragus. */
  public static Actor account() {
    String user = System.getProperty("user.name", "");
    return new Actor(user.isBlank() ? "unknown" : user);
  }

  /** Other case, accents, dots or spaces do not make another examiner. */
  public boolean is(String other) {
    return Names.words(name).isEmpty()
        ? name.equals(other)
        : String.join("", Names.words(name)).equals(String.join("", Names.words(other)));
  }
}
