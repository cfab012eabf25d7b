package tragus.search;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.core.FieldNames;
import tragus.core.sample.Modality;
import tragus.gallery.Arrivals;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.people.Merges;
import tragus.records.people.RecordChange;
import tragus.records.people.RecordedValues;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.store.ImageTable;
import tragus.store.workspace.Workspace;

/** What has happened to a recorded search and its gallery since, in the same words everywhere. */
public final class SearchHistory {
  private final Workspace workspace;

  /**
   * A later change to the record of someone who is listed.
   *
   * @param undermines whether the image that scored was found not to belong to them
   */
  public record Amendment(long change, int person, boolean undermines, String words) {}

  public SearchHistory(Workspace workspace) {
    this.workspace = workspace;
  }

  /** How the gallery differs from the one that was searched; empty if it does not. */
  public Optional<String> galleryChange(CandidateList list) {
    if (list.oneToOne()
        || workspace.gallery(list.gallery().name()).revision() == list.gallery().revision()) {
      return Optional.empty();
    }
    int people = enrolledSince(list).cardinality();
    return Optional.of(
        "The gallery has changed since this search"
            + (people == 0
                ? ", though nobody has a new image."
                : String.format(
                    Locale.ROOT,
                    ": %,d %s a new image.",
                    people,
                    people == 1 ? "person has" : "people have")));
  }

  /** The people with an image of the kind searched that came after the search. */
  public BitSet enrolledSince(CandidateList list) {
    ImageTable images = workspace.images(workspace.gallery(list.gallery().name()));
    Modality reference = list.method().modality().reference();
    return workspace.read(
        () ->
            Arrivals.of(images, reference, list.gallery().revision())
                .peopleAfter(list.gallery().revision()));
  }

  /** The corrections that bear on those listed, oldest first. The list itself never changes. */
  public List<Amendment> amendments(CandidateList list) {
    List<RecordChange> changes = workspace.changes(list.gallery().id());
    var merges = new Merges(changes);
    List<Amendment> found = new ArrayList<>();
    for (RecordChange change : changes) {
      int affected = merges.survivor(Objects.requireNonNullElse(change.other(), change.person()));
      list.candidates().stream()
          .filter(
              one ->
                  change.revision() > list.gallery().revision()
                      && merges.survivor(one.person()) == affected
                      && !one.subject().equals(Candidate.ERASED))
          .forEach(one -> amendment(list, one, change).ifPresent(found::add));
    }
    return found;
  }

  private Optional<Amendment> amendment(CandidateList list, Candidate listed, RecordChange change) {
    List<String> corrected =
        Stream.concat(
                Stream.of("subject").filter(_ -> !change.formerSubject().isEmpty()),
                change.before().keySet().stream()
                    .map(FieldNames::usual)
                    .filter(RecordedValues.IDENTIFYING::contains))
            .toList();
    String words =
        switch (change.kind()) {
          case REMOVED ->
              took(list, listed, change)
                  ? "The image that scored at rank %s has since been removed from that person's record"
                  : "";
          case MOVED, SPLIT ->
              took(list, listed, change)
                  ? "The image that scored at rank %s has since been found to show someone else"
                  : "";
          case MERGED ->
              Objects.equals(change.other(), listed.person())
                  ? "The record at rank %s has since been merged into another subject's"
                  : "";
          case UNMERGED ->
              Objects.equals(change.other(), listed.person())
                  ? "The merge of the record at rank %s has since been undone"
                  : "";
          case CORRECTED ->
              corrected.isEmpty()
                  ? ""
                  : "The record at rank %s has since been corrected in its "
                      + String.join(" and ", corrected).replace('_', ' ');
          case ADDED, DISTINCT -> "";
        };
    return words.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Amendment(
                change.id(),
                listed.person(),
                change.reassigns() || change.kind() == RecordChange.Kind.REMOVED,
                words.formatted(listed.rank())
                    + " ("
                    + change.examiner()
                    + ", "
                    + change.made().toLocalDate()
                    + ")."));
  }

  /** By its file, since a corrected position or a merge gives an image another row. */
  private boolean took(CandidateList list, Candidate listed, RecordChange change) {
    ImageTable images = workspace.images(workspace.gallery(list.gallery().name()));
    Optional<String> scored = images.withId(listed.image()).map(image -> image.original().sha256());
    return change.images().contains(listed.image())
        || change.images().stream()
            .flatMap(id -> images.withId(id).stream())
            .anyMatch(image -> scored.equals(Optional.of(image.original().sha256())));
  }

  /** Where the search came from, and whether it is kept open or linked. It gives ranks away. */
  public List<String> story(CandidateList list) {
    return story(list, workspace.actions().ofSearch(list.id()));
  }

  /** The same from the search's actions, oldest first. */
  public static List<String> story(CandidateList list, List<Action> actions) {
    return actions.stream()
        .map(action -> inWords(list, action))
        .filter(words -> !words.isEmpty())
        .toList();
  }

  /** The people who are new in a list that repeats another, each with a word or two for how. */
  public Map<Integer, String> newcomers(CandidateList list) {
    Map<Integer, String> marks = new TreeMap<>();
    for (Action action : workspace.actions().ofSearch(list.id())) {
      if (action.act() instanceof Act.Repeated repeated) {
        repeated
            .newlyListed()
            .forEach(
                person ->
                    marks.put(
                        person,
                        repeated.newlyEnrolled().contains(person) ? "New" : "Newly listed"));
      } else if (action.act() instanceof Act.Alerted alert) {
        raising(list, alert).forEach(one -> marks.put(one.person(), "Alert"));
      }
    }
    return marks;
  }

  /** Those of an alert's list who raised it. */
  public static List<Candidate> raising(CandidateList list, Act.Alerted alert) {
    return list.candidates().stream().filter(one -> alert.images().contains(one.image())).toList();
  }

  /** As in "0.02" or "13". */
  public static String expected(double alerts) {
    return BigDecimal.valueOf(alerts)
        .round(new MathContext(2))
        .stripTrailingZeros()
        .toPlainString();
  }

  private static String inWords(CandidateList list, Action action) {
    String by = " (" + action.examiner() + ", " + action.made().toLocalDate() + ").";
    return switch (action.act()) {
      case Act.Repeated again ->
          "It repeats search "
              + again.earlier()
              + ". "
              + (again.newlyListed().isEmpty()
                  ? "Nobody is new in the list."
                  : "New in the list: "
                      + ranks(list, again.newlyListed())
                      + ". Enrolled since: "
                      + ranks(list, again.newlyEnrolled())
                      + ".");
      case Act.Alerted alert ->
          String.format(
              Locale.ROOT,
              "Tragus made this search by itself, because search %d was kept open and a later enrolment raised an alert: %s. Among the %,d enrolled since, chance alone gives about %s such alerts.",
              alert.watched(),
              ranks(list, raising(list, alert).stream().map(Candidate::person).toList()),
              alert.enrolledSince(),
              expected(alert.byChance()));
      case Act.Watched watched -> "Kept open for later enrolments until " + watched.until() + by;
      case Act.Unwatched _ -> "No longer kept open" + by;
      case Act.Linked link ->
          "Its probe was judged "
              + (link.linked()
                  ? "possibly to show the same person as"
                  : "to show another person than")
              + " that of search "
              + link.other()
              + (link.otherCase() == null ? "" : ", case " + link.otherCase())
              + by;
      default -> "";
    };
  }

  private static String ranks(CandidateList list, List<Integer> people) {
    return people.isEmpty()
        ? "none"
        : list.candidates().stream()
            .filter(one -> people.contains(one.person()))
            .map(one -> String.valueOf(one.rank()))
            .collect(Collectors.joining(", ", people.size() == 1 ? "rank " : "ranks ", ""));
  }
}
