package tragus.store.shared;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.Spelled;
import tragus.records.audit.Actor;
import tragus.records.audit.Desk;
import tragus.records.audit.Membership;
import tragus.records.audit.UserRole;
import tragus.records.people.Gallery;
import tragus.store.LabServer;

/** The members and desks of a shared workspace, as one desk sees them. */
record ServerUsers(PostgresDatabase database, String address, Actor user, DeskFolder folder)
    implements LabServer {
  @Override
  public List<Membership> members() {
    return database.list(
        "SELECT name, string_agg(role, ' ') FROM member GROUP BY name ORDER BY name",
        row ->
            new Membership(
                row.getString(1),
                Stream.of(row.getString(2).split(" ", -1))
                    .map(role -> Spelled.parse(UserRole.class, role))
                    .sorted()
                    .toList()));
  }

  @Override
  public boolean knows(String name) {
    return database.is("SELECT true FROM pg_roles WHERE rolname::text = ? AND rolcanlogin", name);
  }

  @Override
  public void require(UserRole role, String deed) {
    database.call("SELECT demand_role(?, ?)", deed, role.spelling());
  }

  @Override
  public void requireOnNoBlindList(Gallery gallery, int person) {
    database.call("SELECT demand_on_no_blind_list(?, ?)", gallery.id(), person);
  }

  @Override
  public void reconnect() {
    try {
      database.call("SELECT");
    } catch (Problem _) {
      database.call("SELECT");
    }
  }

  @Override
  public List<Desk> otherDesks() {
    return database.list(
        "SELECT member, machine, desk.release, seen, cleared >= erased FROM desk, lab WHERE desk.id::text <> ? ORDER BY member, machine",
        row ->
            new Desk(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                row.getObject(4, OffsetDateTime.class),
                row.getBoolean(5)),
        folder.note().id());
  }

  @Override
  public boolean hasUnfinishedErasure() {
    return database.is("SELECT erased > scrubbed FROM lab");
  }
}
