package tragus.core;

/** Thrown by {@link Progress#report} once the user has cancelled. */
public final class Cancelled extends RuntimeException {
  public Cancelled() {
    super("Cancelled.");
  }
}
