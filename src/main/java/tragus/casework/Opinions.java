package tragus.casework;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.recognition.method.Views;
import tragus.records.audit.Actor;
import tragus.records.cases.Act;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Draft;
import tragus.records.cases.Examined;
import tragus.records.cases.Mark;
import tragus.records.cases.Observation;
import tragus.records.cases.Opinion;
import tragus.records.cases.Review;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Original;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Step;
import tragus.samples.OpenSample;
import tragus.search.SearchResults;
import tragus.store.workspace.Workspace;

/** Two examiners' opinions on a candidate: the second given blind, and both locked once given. */
public final class Opinions {
  private static final int MOST_MARKS = 200;
  private static final int LONGEST_LABEL = 200;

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

  /** Whether whoever is at work is known by name, and may give a second opinion in this case. */
  public boolean awaitsMe(CaseFile file) {
    return workspace.isNamed() && file.awaitsSecondFrom(workspace.actor());
  }

  /** The same for one list. */
  public boolean awaitsMe(CandidateList list) {
    return workspace.isSecondLookDue(list.id());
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

  public Opinion give(
      String examiner,
      long search,
      int person,
      List<Observation> observed,
      Conclusion conclusion,
      String reasons) {
    return give(examiner, search, person, new Draft(observed, conclusion, reasons, "", List.of()));
  }

  /** Locks the first opinion on a candidate, or the second if another examiner has given one. */
  public Opinion give(String examiner, long search, int person, Draft draft) {
    var actor = new Actor(examiner);
    String name = actor.name();
    CandidateList list = workspace.search(search);
    if (list.caseId() == null) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "An opinion belongs to a case, and "
              + list.title()
              + " is in none. Do it again within a case.");
    }
    Reviews.requireListed(list, person);
    Conclusion conclusion = draft.conclusion();
    if (conclusion == null || draft.reasons().isBlank()) {
      throw new Problem("An opinion needs a conclusion and its reasons.");
    }
    String unjustified = draft.needsJustifying(workspace.caseFile(list.caseId()).kinds(list));
    if (!unjustified.isEmpty() && !draft.isJustified()) {
      throw new Problem(Problem.Code.FORBIDDEN, unjustified)
          .orInACommand("Give it with --justification.");
    }
    List<Observation> checklist =
        Checklist.of(list.method().modality()).comparison(draft.checklist());
    requireOnThePictures(draft.marks(), list, person);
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
                  Names.limited(draft.reasons(), Names.LONGEST_NOTE, "The text of the reasons"),
                  Names.limited(draft.justification(), Names.LONGEST_NOTE, "The justification"),
                  draft.marks());
          // Everyone reads the audit trail, so it gives neither the conclusion nor the person.
          workspace
              .as(actor)
              .act(
                  list,
                  given,
                  (given.verification() ? "Second" : "First") + " opinion on a candidate");
          return all(search, person).getLast();
        });
  }

  private List<Opinion> all(long search, int person) {
    return Opinion.among(workspace.actions().ofSearch(search)).stream()
        .filter(opinion -> opinion.given().person() == person)
        .toList();
  }

  /** What waits for an examiner in any case, the oldest first. It gives away no opinion. */
  public List<Waiting> queue() {
    List<Waiting> waiting = new ArrayList<>();
    Set<String> caseIds = new LinkedHashSet<>();
    workspace
        .actions()
        .forEach(
            action -> {
              if (action.act() instanceof Act.Opined && action.caseId() != null) {
                caseIds.add(action.caseId());
              }
            });
    for (String caseId : caseIds) {
      CaseFile file = workspace.caseFile(caseId);
      for (CandidateList list : file.searches()) {
        list.candidates().stream()
            .map(candidate -> Examined.of(file, list, candidate))
            .filter(one -> one.opinions().size() == 1 || one.awaitsResolution())
            .forEach(
                one ->
                    waiting.add(
                        new Waiting(
                            caseId,
                            list.id(),
                            list.oneToOne(),
                            letter(list.id(), one.candidate().person()),
                            one.awaitsResolution(),
                            one.opinions().stream().map(Opinion::examiner).toList(),
                            one.opinions().getLast().made())));
      }
    }
    return waiting.stream().sorted(Comparator.comparing(Waiting::since)).toList();
  }

  /**
   * A candidate on whom a second opinion, or the resolution of two that differ, is still to come.
   */
  public record Waiting(
      String caseId,
      long search,
      boolean oneToOne,
      String letter,
      boolean disagreement,
      List<String> examiners,
      OffsetDateTime since) {
    public String need() {
      return disagreement ? "A resolution" : "A second opinion";
    }
  }

  /**
   * Records what the lab reports where two opinions differ. It may be no stronger than either
   * supports.
   */
  public Examined resolve(long search, int person, Conclusion conclusion, String reasons) {
    if (reasons.isBlank()) {
      throw new Problem(
          "Say how the disagreement was resolved. The report gives that beside both opinions.");
    }
    return workspace.write(
        () -> {
          Examined examined = examined(search, person);
          if (!examined.awaitsResolution()) {
            throw new Problem(
                Problem.Code.FORBIDDEN,
                examined.resolved() != null
                    ? "This disagreement has been resolved, and that is locked."
                    : "There are no two opinions that differ on this candidate.");
          }
          // One of the two may give way to the other, but not overrule them.
          List<Conclusion> allowed =
              Stream.concat(
                      Stream.of(Conclusion.INCONCLUSIVE),
                      examined.opinions().stream()
                          .filter(opinion -> !workspace.actor().is(opinion.examiner()))
                          .map(opinion -> opinion.given().conclusion()))
                  .toList();
          if (conclusion.compareTo(Collections.min(allowed)) < 0
              || conclusion.compareTo(Collections.max(allowed)) > 0) {
            throw new Problem(
                Problem.Code.FORBIDDEN,
                allowed.size() == 2
                    ? "One of the two examiners can record no more support than the other found. For more, a third must resolve it."
                    : "A resolution cannot give more support than either examiner found.");
          }
          var resolved =
              new Act.Resolved(
                  person,
                  conclusion,
                  Names.limited(reasons, Names.LONGEST_NOTE, "The text of the reasons"));
          CandidateList list = examined.list();
          workspace.act(list, resolved, "Disagreement resolved");
          return examined(search, person);
        });
  }

  /** With both opinions, once there are two. */
  public Examined examined(long search, int person) {
    CandidateList list = workspace.search(search);
    Reviews.requireListed(list, person);
    if (list.caseId() == null || count(search, person) < 2) {
      return new Examined(list, list.candidate(person).orElseThrow(), List.of(), null);
    }
    return Examined.of(
        workspace.caseFile(list.caseId()), list, list.candidate(person).orElseThrow());
  }

  private void requireOnThePictures(List<Mark> marks, CandidateList list, int person) {
    if (marks.size() > MOST_MARKS) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED, "An opinion can have " + MOST_MARKS + " marks at most.");
    }
    List<EnrolledImage> images =
        SearchResults.images(workspace, list, list.candidate(person).orElseThrow());
    for (Mark mark : marks) {
      Names.limited(mark.label(), LONGEST_LABEL, "A mark's label");
      if (!mark.component().isEmpty()) {
        Checklist.of(list.method().modality()).require(mark.component());
      }
      if (!mark.isWhole()
          || mark.probe() < 0
          || mark.probe() >= list.probes().size()
          || images.stream().noneMatch(image -> image.id() == mark.image())) {
        throw new Problem(
            "Mark "
                + (marks.indexOf(mark) + 1)
                + " lacks points that it needs, or lies on a picture that was not compared.");
      }
    }
    marks.stream()
        .collect(Collectors.groupingBy(Mark::probe))
        .forEach(
            (probe, some) ->
                requireInside(
                    some,
                    false,
                    list.probes().get(probe).original(),
                    list.probes().get(probe).steps()));
    for (EnrolledImage image : images) {
      requireInside(
          marks.stream().filter(mark -> mark.image() == image.id()).toList(),
          true,
          image.original(),
          list.referenceSteps());
    }
  }

  /** A detail's corner may overhang the edge, so only its middle counts. */
  private void requireInside(
      List<Mark> marks, boolean onCandidate, Original original, List<Step> steps) {
    if (marks.isEmpty()) {
      return;
    }
    OpenSample open = OpenSample.stored(workspace, original, steps);
    Views.Plate plate = open.views().plate(open.sample(), open::whole);
    int width = plate.picture().width() / plate.enlarged();
    int height = plate.picture().height() / plate.enlarged();
    if (marks.stream()
        .flatMap(
            mark ->
                mark.on(onCandidate).stream()
                    .limit(mark.kind() == Mark.Kind.DETAIL ? 1 : Long.MAX_VALUE))
        .anyMatch(
            place -> place.x() < 0 || place.y() < 0 || place.x() > width || place.y() > height)) {
      throw new Problem(
          "A mark lies outside the %s's picture, which has %s × %s pixels."
              .formatted(onCandidate ? "candidate" : "probe", width, height));
    }
  }
}
