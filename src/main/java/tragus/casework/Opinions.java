package tragus.casework;

import java.util.List;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.recognition.installed.Methods;
import tragus.records.audit.Actor;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Observation;
import tragus.records.cases.Opinion;
import tragus.records.cases.Review;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.store.workspace.Workspace;

/** Two examiners' opinions on a candidate: the second given blind, and both locked once given. */
public final class Opinions {
  private final Workspace workspace;

  public Opinions(Workspace workspace) {
    this.workspace = workspace;
  }

  /** How many examiners have given one: 0, 1 or 2. */
  public int count(long search, int person) {
    return all(search, person).size();
  }

  /**
   * The candidates of a list on whom another examiner awaits a second opinion, in the order of
   * their first opinions. Whoever is at work must then see those pictures and nothing else of the
   * list.
   */
  public List<Candidate> awaitingMe(CandidateList list) {
    return Opinion.alone(workspace.actions().ofSearch(list.id())).stream()
        .filter(first -> !workspace.actor().is(first.examiner()))
        .flatMap(first -> list.candidate(first.given().person()).stream())
        .toList();
  }

  /**
   * A candidate's letter, which tells nothing of their rank and stays while others are answered.
   */
  public String letter(long search, int person) {
    int place =
        Opinion.among(workspace.actions().ofSearch(search)).stream()
            .map(opinion -> opinion.given().person())
            .distinct()
            .toList()
            .indexOf(person);
    return Review.letters(place);
  }

  /** Until there is a second opinion, only its author may see the first. */
  public List<Opinion> visibleTo(String examiner, long search, int person) {
    List<Opinion> all = all(search, person);
    return all.size() == 1
            && !all.getFirst().examiner().equals(examiner)
            && (examiner.isBlank() || !new Actor(examiner).is(all.getFirst().examiner()))
        ? List.of()
        : all;
  }

  /** The first opinion on a candidate, or the second if another examiner has given one. */
  public Opinion give(
      String examiner,
      long search,
      int person,
      List<Observation> observed,
      Conclusion conclusion,
      String reasons) {
    var actor = new Actor(examiner);
    String name = actor.name();
    CandidateList list = workspace.search(search);
    if (list.caseId() == null) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "An opinion belongs to a case, and search "
              + search
              + " is in none. Search again within a case.");
    }
    Reviews.requireListed(list, person);
    if (reasons.isBlank()) {
      throw new Problem("An opinion needs its reasons.");
    }
    List<Observation> checklist =
        completed(observed, Methods.text(list.method().modality()).checklist());
    return workspace.write(
        () -> {
          List<Opinion> earlier = all(search, person);
          if (earlier.size() == 2) {
            throw new Problem(
                Problem.Code.FORBIDDEN,
                "Two examiners have given their opinions on this candidate, and both are locked.");
          }
          if (earlier.size() == 1 && actor.is(earlier.getFirst().examiner())) {
            throw new Problem(
                Problem.Code.FORBIDDEN,
                name
                    + " has already given an opinion, which is locked. The second must be another examiner's.");
          }
          var given =
              new Act.Opined(
                  person,
                  !earlier.isEmpty(),
                  checklist,
                  conclusion,
                  Names.limited(reasons, Names.LONGEST_NOTE, "The text of the reasons"));
          // The conclusion stays out of the audit trail, where the second examiner could read it.
          workspace
              .as(actor)
              .actions()
              .add(
                  (given.verification() ? "Second" : "First")
                      + " opinion on person "
                      + person
                      + ", search "
                      + search
                      + ", case "
                      + list.caseId(),
                  id -> new Action(id, Workspace.now(), name, list.caseId(), search, given));
          return all(search, person).getLast();
        });
  }

  private List<Opinion> all(long search, int person) {
    return Opinion.among(workspace.actions().ofSearch(search)).stream()
        .filter(opinion -> opinion.given().person() == person)
        .toList();
  }

  private static List<Observation> completed(List<Observation> observed, List<String> components) {
    for (Observation observation : observed) {
      Names.limited(
          observation.note(), Names.LONGEST_DETAIL, "The note on " + observation.component());
      if (!components.contains(observation.component())) {
        throw new Problem(
            "\""
                + observation.component()
                + "\" is not on the checklist: "
                + String.join(", ", components)
                + ".");
      }
    }
    return components.stream()
        .map(
            component ->
                observed.reversed().stream()
                    .filter(line -> line.component().equals(component))
                    .findFirst()
                    .orElse(new Observation(component, Observation.Finding.NOT_ASSESSED, "")))
        .toList();
  }
}
