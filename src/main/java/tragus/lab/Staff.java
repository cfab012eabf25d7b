package tragus.lab;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import tragus.core.Problem;
import tragus.records.audit.Actor;
import tragus.records.audit.Desk;
import tragus.records.audit.Membership;
import tragus.records.audit.UserRole;
import tragus.store.LabServer;
import tragus.store.workspace.Workspace;

/** The users and desks of a shared workspace. The server decides who may change them. */
public final class Staff {
  private final Workspace workspace;
  private final LabServer server;

  Staff(Workspace workspace) {
    this.workspace = workspace;
    server = workspace.server();
  }

  /** By name. */
  public List<Membership> members() {
    return server.members();
  }

  public List<Desk> otherDesks() {
    return server.otherDesks();
  }

  /** Adds a role to those of an existing database user. */
  public Membership grant(String user, UserRole role) {
    server.require(UserRole.ADMINISTRATOR, "grant roles");
    if (!server.knows(user)) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "The server has no user \""
              + user
              + "\" who can sign in. Create one there first, with CREATE USER.");
    }
    var named = new Actor(user);
    // Casework would take the two for one examiner, and the server would not.
    if (!named.name().equals(user)
        || members().stream()
            .anyMatch(other -> !other.user().equals(user) && named.is(other.user()))) {
      throw new Problem(
          Problem.Code.CONFLICT,
          "The name \""
              + user
              + "\" is too like another user's, or has stray spaces. A report must tell its examiners apart.");
    }
    return change(user, roles -> roles.add(role), "Granted " + role.spelling() + " to " + user);
  }

  public Membership revoke(String user, UserRole role) {
    server.require(UserRole.ADMINISTRATOR, "revoke roles");
    if (!rolesOf(user).contains(role)) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "\"" + user + "\" does not have the role " + role.spelling() + ".");
    }
    return change(
        user, roles -> roles.remove(role), "Revoked " + role.spelling() + " from " + user);
  }

  private Membership change(String user, Predicate<Set<UserRole>> changes, String detail) {
    return workspace.write(
        () -> {
          Set<UserRole> roles = rolesOf(user);
          boolean changed = changes.test(roles);
          var now = new Membership(user, List.copyOf(roles));
          return changed ? record(now, detail) : now;
        });
  }

  private Set<UserRole> rolesOf(String user) {
    return members().stream()
        .filter(one -> one.user().equals(user))
        .flatMap(one -> one.roles().stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Puts the users that a new chain begins with on its record. */
  void recordAll() {
    members()
        .forEach(
            member -> record(member, "Roles of " + member.user() + ": " + member.rolesInWords()));
  }

  private Membership record(Membership member, String detail) {
    return workspace.documents("roles", Membership.class).add(detail, _ -> member);
  }
}
