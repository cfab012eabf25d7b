package tragus.service.casework;

import java.text.Collator;
import java.util.List;
import java.util.Locale;
import tragus.cases.Act;
import tragus.cases.Action;
import tragus.cases.CandidateList;
import tragus.cases.Conclusion;
import tragus.cases.Observation;
import tragus.cases.Opinion;
import tragus.core.Problem;
import tragus.service.Names;
import tragus.service.Results;
import tragus.store.Workspace;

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

  /** Until there is a second opinion, only its author may see the first. */
  public List<Opinion> visibleTo(String examiner, long search, int person) {
    List<Opinion> all = all(search, person);
    return all.size() == 1 && !sameName(all.getFirst().examiner(), examiner) ? List.of() : all;
  }

  /** The first opinion on a candidate, or the second if another examiner has given one. */
  public Opinion give(
      String examiner,
      long search,
      int person,
      List<Observation> observed,
      Conclusion conclusion,
      String reasons) {
    String name = Names.checked(examiner, "An examiner");
    CandidateList list = Results.get(workspace, search);
    if (list.caseId() == null) {
      throw new Problem(
          "An opinion belongs to a case, and search "
              + search
              + " is in none. Search again within a case.");
    }
    Reviews.requireListed(list, person);
    if (reasons.isBlank()) {
      throw new Problem("An opinion needs its reasons.");
    }
    List<Observation> checklist =
        completed(observed, Observation.components(list.method().modality()));
    return workspace.write(
        () -> {
          List<Opinion> earlier = all(search, person);
          if (earlier.size() == 2) {
            throw new Problem(
                "Two examiners have given their opinions on this candidate, and both are locked.");
          }
          if (earlier.size() == 1 && sameName(earlier.getFirst().examiner(), name)) {
            throw new Problem(
                name
                    + " has already given an opinion, which is locked. The second must be another examiner's.");
          }
          var given =
              new Act.Opined(person, !earlier.isEmpty(), checklist, conclusion, reasons.strip());
          // The conclusion stays out of the audit trail, where the second examiner could read it.
          workspace
              .actions()
              .add(
                  name,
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

  /** Other case, accents, dots or spaces do not make another examiner. */
  private static boolean sameName(String one, String other) {
    Collator letters = Collator.getInstance(Locale.ROOT);
    letters.setStrength(Collator.PRIMARY);
    letters.setDecomposition(Collator.FULL_DECOMPOSITION);
    return letters.equals(one.replaceAll("[\\s.,]", ""), other.replaceAll("[\\s.,]", ""));
  }
}
