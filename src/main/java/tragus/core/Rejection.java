package tragus.core;

/** An item that a batch left out, and why. The reason does not repeat the path. */
public record Rejection(String path, String reason) {
  @Override
  public String toString() {
    return path + ": " + reason;
  }
}
