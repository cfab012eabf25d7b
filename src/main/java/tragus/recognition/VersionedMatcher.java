package tragus.recognition;

/** A matcher with the version of the algorithm that makes its templates and scores. */
public record VersionedMatcher(Matcher matcher, int version) {
  /** Names its stored templates. */
  public String templateName() {
    return matcher.templateKind() + "@" + version;
  }
}
