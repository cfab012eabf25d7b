package tragus.core;

import java.util.Objects;

/** Which Tragus this is. */
public final class Release {
  /** From the jar's manifest. */
  public static final String VERSION =
      Objects.requireNonNullElse(
          Release.class.getPackage().getImplementationVersion(), "development");

  private Release() {}
}
