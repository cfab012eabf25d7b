package tragus.records.people;

/** Why a person should look at an enrolled image. */
public enum Doubt {
  POSITION("Its eyes or ear may be in the wrong place."),
  UNLIKE_RECORD("It does not look like this subject's other images, and may show someone else."),
  SHARED_FILE("The same file is enrolled under another subject.");

  private final String words;

  Doubt(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }
}
