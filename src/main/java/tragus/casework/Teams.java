package tragus.casework;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.records.audit.Membership;
import tragus.records.cases.Case;
import tragus.records.cases.Team;
import tragus.store.workspace.Documents;
import tragus.store.workspace.Workspace;

/** Restricts a case of a shared workspace to its team. The server hides it from everyone else. */
public final class Teams {
  private final Workspace workspace;

  public Teams(Workspace workspace) {
    this.workspace = workspace;
  }

  private Documents<Team> stored() {
    return workspace.documents("team", Team.class);
  }

  public Team of(String caseId) {
    String id = workspace.caseFile(caseId).details().caseId();
    return stored().ofCase(id).reversed().stream().findFirst().orElse(new Team(id, List.of()));
  }

  /** The case's own examiner is always one of the team. With no users, the case is open again. */
  public Team set(String caseId, Collection<String> users) {
    List<String> known = workspace.server().members().stream().map(Membership::user).toList();
    users.stream()
        .filter(user -> !known.contains(user))
        .findFirst()
        .ifPresent(
            user -> {
              throw new Problem(
                  Problem.Code.NOT_FOUND,
                  "\""
                      + user
                      + "\" has no role in this workspace. Its users are: "
                      + String.join(", ", known)
                      + ".");
            });
    Case details = workspace.caseFile(caseId).details();
    var team =
        new Team(
            details.caseId(),
            users.isEmpty()
                ? List.of()
                : Stream.concat(
                        users.stream(), Stream.of(details.examiner()).filter(known::contains))
                    .distinct()
                    .sorted()
                    .toList());
    return stored()
        .add(
            (users.isEmpty()
                    ? "Opened to the whole lab"
                    : "Restricted to " + String.join(", ", team.members()))
                + ", case "
                + details.caseId(),
            _ -> team);
  }
}
