package tragus.casework.watch;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import tragus.core.sample.Modality;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.people.Gallery;
import tragus.records.searches.CandidateList;
import tragus.store.SealTable;
import tragus.store.workspace.Workspace;

/**
 * A search that is kept open.
 *
 * @param action the one that last set its expiry
 * @param examiner whose alerts they are: the case's examiner, or else whoever keeps it open
 */
public record Watch(CandidateList list, long action, LocalDate until, String examiner) {
  /** Those that are open today, oldest search first. A probe's erasure closes its search. */
  static List<Watch> open(Workspace workspace) {
    return openSince(workspace, Workspace.now().toLocalDate());
  }

  /** The same, with those that have expired since a day. */
  static List<Watch> openSince(Workspace workspace, LocalDate day) {
    Map<Long, Action> latest = new TreeMap<>();
    Stream.concat(
            workspace.actions().ofAct(Act.Watched.class).stream(),
            workspace.actions().ofAct(Act.Unwatched.class).stream())
        .sorted(Comparator.comparingLong(Action::id))
        .forEach(action -> latest.put(Objects.requireNonNull(action.search()), action));

    List<Watch> open = new ArrayList<>();
    latest.forEach(
        (search, action) -> {
          if (action.act() instanceof Act.Watched watched && !watched.until().isBefore(day)) {
            open.add(
                new Watch(
                    workspace.search(search),
                    action.id(),
                    watched.until(),
                    examinerOf(workspace, action)));
          }
        });
    open.removeIf(
        watch -> watch.list.probes().stream().anyMatch(probe -> probe.original().erased()));
    return open;
  }

  static String examinerOf(Workspace workspace, Action watched) {
    return watched.caseId() == null
        ? watched.examiner()
        : workspace.cases().ofCase(watched.caseId()).getFirst().examiner();
  }

  /** The last revision of its gallery that was made while it was open. */
  long lastRevision(Workspace workspace, Gallery gallery) {
    return until.isBefore(Workspace.now().toLocalDate())
        ? gallery.revision() - workspace.audit().countAfter(until, SealTable.ACTION, gallery.id())
        : Long.MAX_VALUE;
  }

  Modality reference() {
    return list.method().modality().reference();
  }
}
