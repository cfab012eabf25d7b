package tragus.records.audit;

import java.time.OffsetDateTime;

/**
 * One user's cache of a shared workspace, on one machine.
 *
 * @param cleared whether every erasure has reached it
 */
public record Desk(
    String user, String machine, String release, OffsetDateTime seen, boolean cleared) {
  public String name() {
    return user + " on " + machine;
  }
}
