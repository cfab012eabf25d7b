package tragus.casework;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tragus.core.Destination;
import tragus.core.Names;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.records.audit.AuditEntry;
import tragus.records.audit.UserRole;
import tragus.records.cases.Act;
import tragus.records.cases.Decisions;
import tragus.records.cases.Review;
import tragus.records.cases.Reviewer;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.report.ListExport;
import tragus.report.OwnPdf;
import tragus.report.PictureSheet;
import tragus.samples.OpenSample;
import tragus.search.SearchResults;
import tragus.store.files.WholeFile;
import tragus.store.workspace.Workspace;

/** An examiner's work through a list, in a case or outside one. People go by their numbers. */
public final class Reviews {
  private final Workspace workspace;

  public Reviews(Workspace workspace) {
    this.workspace = workspace;
  }

  public Review of(long search) {
    return Review.of(workspace.actions().ofSearch(search));
  }

  /** The part that whoever is at work has in a list's review. */
  public Reviewer reviewer(long search) {
    return new Reviewer(workspace.actor(), workspace.actions().ofSearch(search));
  }

  /**
   * Hides names and scores and shuffles the order until decisions are saved, or joins the blind
   * review that is open. The seed is logged.
   */
  public Review beginBlind(long search) {
    return beginBlind(search, false, false);
  }

  /** The same for someone who sees the pictures under letters, and is given no numbers. */
  public Review beginBlindLettered(long search) {
    return beginBlind(search, false, true);
  }

  /** The same for a search that has just run, and whose list the caller has not shown. */
  public Review beginBlindUnseen(long search) {
    return beginBlind(search, true, false);
  }

  private Review beginBlind(long search, boolean unseen, boolean lettered) {
    return workspace.write(
        () -> {
          workspace.requireNoSecondLookDue(search);
          CandidateList list = workspace.search(search);
          requireAList(list);
          Act.BeganBlindReview open = of(search).began();
          if (open == null) {
            long seed = new SecureRandom().nextInt(Integer.MAX_VALUE);
            workspace.act(
                list,
                new Act.BeganBlindReview(seed, unseen, true, lettered),
                "Blind review begun with seed " + seed);
          } else if (!lettered && reviewer(search).undecided().filter(open::equals).isEmpty()) {
            join(list, open);
          }
          return of(search);
        });
  }

  private void join(CandidateList list, Act.BeganBlindReview open) {
    workspace.require(UserRole.EXAMINER, "see a list that is under blind review");
    workspace.act(list, open, "Blind review joined");
  }

  /**
   * A list for whoever is about to review it. A server shows a blind list's pictures to its
   * reviewers alone, so an examiner who comes to another's review first joins it, on the record.
   */
  public CandidateList forReview(long search) {
    workspace.requireNoSecondLookDue(search);
    CandidateList list = workspace.search(search);
    Act.BeganBlindReview began = of(search).began();
    if (began != null && list.candidates().stream().anyMatch(Candidate::concealed)) {
      join(list, began.lettered(true));
      return workspace.search(search);
    }
    return list;
  }

  /**
   * Changes, with names and scores in view, the decisions as they now stand, so that what others
   * saved meanwhile is kept.
   */
  public Review change(long search, UnaryOperator<Decisions> change) {
    return workspace.write(
        () -> {
          Review now = of(search);
          if (now.blind()) {
            throw new Problem(
                Problem.Code.CONFLICT,
                "Search "
                    + search
                    + " is now under blind review, so this change must wait until that ends.");
          }
          return record(search, change.apply(Decisions.of(now)), Set.of(), false);
        });
  }

  /**
   * Saves what was decided with names and scores hidden, and ends the blind review if it is still
   * open. The reviewer could not see what colleagues had marked and noted, so that stays.
   */
  public Review saveBlind(long search, Decisions made) {
    return workspace.write(
        () -> {
          Reviewer reviewer = reviewer(search);
          return record(
              search,
              new Decisions(made.marked(), reviewer.notesWith(made.notes()), made.noneOfThese()),
              reviewer.othersMarks(),
              true);
        });
  }

  /** Saves decisions, which ends a blind review. Earlier decisions stay in the record. */
  public Review save(
      long search, Collection<Integer> marked, Map<Integer, String> notes, boolean noneOfThese) {
    var made = new Decisions(Set.copyOf(marked), notes, noneOfThese);
    return workspace.write(
        () -> of(search).blind() ? saveBlind(search, made) : change(search, _ -> made));
  }

  private Review record(long search, Decisions made, Set<Integer> others, boolean blind) {
    workspace.requireNoSecondLookDue(search);
    CandidateList list = workspace.search(search);
    requireAList(list);
    made.notes().values().forEach(note -> Names.limited(note, Names.LONGEST_NOTE, "The note"));
    if (made.noneOfThese() && !made.marked().isEmpty()) {
      throw new Problem(
          "\"None of these\" cannot go with marked candidates. Choose one or the other.");
    }
    Stream.concat(made.marked().stream(), made.notes().keySet().stream())
        .forEach(person -> requireListed(list, person));
    Map<Integer, String> written = new TreeMap<>(made.notes());
    written.values().removeIf(String::isBlank);
    List<Integer> kept =
        others.stream().filter(person -> !made.marked().contains(person)).sorted().toList();
    workspace.act(
        list,
        new Act.Reviewed(
            Stream.concat(made.marked().stream(), kept.stream()).sorted().toList(),
            written,
            made.noneOfThese(),
            blind,
            kept),
        made.noneOfThese()
            ? "Reviewed: none of these"
            : "Reviewed: " + made.marked().size() + " marked");
    return of(search);
  }

  /** Logs the use of an aid, since laying one picture over another can bias toward "same". */
  public void logAid(long search, int person, Act.Aid aid) {
    CandidateList list = workspace.search(search);
    requireListed(list, person);
    workspace.act(list, new Act.UsedAid(person, aid), "Used " + aid.spelling() + " on a candidate");
  }

  /**
   * Writes the list as JSON or as a PDF sheet of pictures if the file's name ends so, and otherwise
   * as CSV.
   */
  public void export(long search, Destination destination, boolean markedOnly) {
    String name = destination.path().toString().toLowerCase(Locale.ROOT);
    Path file =
        name.endsWith(".pdf")
            ? destination.checked("a sheet of pictures", OwnPdf::isPictureSheet)
            : destination.checkedByStart("an exported list", ListExport::begins);
    workspace.requireNotOwn(file);
    CandidateList list = shown(search);
    byte[] bytes =
        name.endsWith(".pdf")
            ? sheet(list, markedOnly)
            : name.endsWith(".json") ? ListExport.json(list) : ListExport.csv(list);
    workspace
        .audit()
        .append(
            AuditEntry.EXPORT,
            search,
            "List of search "
                + search
                + " exported as "
                + WholeFile.write(file, out -> out.write(bytes)),
            "");
  }

  private byte[] sheet(CandidateList list, boolean markedOnly) {
    List<Integer> marked = of(list.id()).marked();
    List<Candidate> shown =
        list.candidates().stream()
            .filter(
                one ->
                    !one.subject().equals(Candidate.ERASED)
                        && (!markedOnly || marked.contains(one.person())))
            .toList();
    List<SearchedProbe> probes =
        list.probes().stream().filter(probe -> !probe.original().erased()).toList();
    return PictureSheet.of(
        list,
        marked,
        probes.stream()
            .map(
                probe ->
                    Map.entry(
                        probe,
                        OpenSample.stored(workspace, probe.original(), probe.steps()).thumbnail()))
            .toList(),
        Parallel.map(shown, one -> Map.entry(one, SearchResults.thumbnail(workspace, list, one))));
  }

  /** A list that whoever is at work may be shown with its names and scores. */
  public CandidateList shown(long search) {
    CandidateList list = unblinded(search);
    workspace.requireNoSecondLookDue(search);
    return list;
  }

  /** A list whose ranks and scores are no longer withheld from everyone. */
  public CandidateList unblinded(long search) {
    // As of one moment, or a review that has just begun would pass the server's stand-in off as the
    // list.
    return workspace.read(() -> checkedList(search));
  }

  private CandidateList checkedList(long search) {
    if (of(search).blind()) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "Search " + search + " is under blind review. Save the decisions first.");
    }
    CandidateList list = workspace.search(search);
    if (withholdsScore(list)) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "The score of comparison "
              + search
              + " stays hidden until an opinion on it is locked. Give one first.");
    }
    return list;
  }

  public boolean withholdsScore(CandidateList list) {
    return list.caseId() != null
        && list.oneToOne()
        && workspace.caseFile(list.caseId()).withholdsScore(list);
  }

  public static void requireAList(CandidateList list) {
    if (list.oneToOne()) {
      throw new Problem("A comparison has no list to review. Give an opinion on it.");
    }
  }

  public static void requireListed(CandidateList list, int person) {
    if (list.candidate(person).filter(one -> !one.concealed()).isEmpty()) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "Person " + person + " is not in the list of search " + list.id() + ".");
    }
  }
}
