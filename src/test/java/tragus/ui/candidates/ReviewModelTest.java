package tragus.ui.candidates;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tragus.Labs;
import tragus.SyntheticLab;
import tragus.casework.Reviews;
import tragus.core.Progress;
import tragus.records.audit.Actor;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Decisions;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.ui.DeskFixture;

class ReviewModelTest extends DeskFixture {
  private CandidateList list;
  private ReviewModel model;

  @BeforeEach
  void openAList() {
    enrolFaces(8);
    list = Labs.search(lab, 3, Labs.SKETCHES);
    model = new ReviewModel(lab, desk.tasks());
    model.refresh();
  }

  @Test
  void theNewestListOpensWithNobodySelected() {
    assertThat(model.shown().get().list()).isEqualTo(list);
    assertThat(model.candidate()).isNull();
    assertThat(model.probes().get()).hasSize(1);
  }

  @Test
  void aNoteStaysWithThePersonItWasTypedFor() {
    model.selected().set(0);
    model.note.set(" scar ");
    model.selected().set(1);
    assertThat(model.note.get()).isEmpty();
    assertThat(lab.reviews().of(list.id()).notes())
        .isEqualTo(Map.of(list.candidates().getFirst().person(), "scar"));

    model.note.set("mole");
    model.open(Labs.search(lab, 4, Labs.SKETCHES).id());
    assertThat(lab.reviews().of(list.id()).notes()).hasSize(2);
    assertThat(model.decisions().get().notes()).isEmpty();
  }

  @Test
  void aMarkAndNoneOfTheseUndoOneAnother() {
    model.selected().set(2);
    model.toggleMark();
    model.noneOfThese(true);
    assertThat(lab.reviews().of(list.id()).marked()).isEmpty();
    model.toggleMark();
    assertThat(lab.reviews().of(list.id()).noneOfThese()).isFalse();
    assertThat(lab.reviews().of(list.id()).marked())
        .containsExactly(list.candidates().get(2).person());
  }

  @Test
  void aBlindReviewHidesNamesAndScoresUntilItIsSaved() {
    model.beginBlind();
    ShownList blind = model.shown().get();
    assertThat(List.of(blind.place(0), blind.nameAndSubject(0), blind.score(0), blind.summary(0)))
        .noneMatch(words -> words.matches(".*\\d.*"));
    model.selected().set(0);
    model.toggleMark();
    assertThat(model.hasUnsavedBlindDecisions()).isTrue();
    assertThat(lab.reviews().of(list.id()).blind()).isTrue();

    model.save();
    assertThat(model.hasUnsavedBlindDecisions()).isFalse();
    assertThat(model.shown().get().order()).isEqualTo(list.candidates());
    assertThat(model.decisions().get().marked()).containsExactly(blind.order().getFirst().person());
  }

  @Test
  void aBlindReviewStartsCleanAndRecordsOnlyWhatWasDecidedInIt() {
    int earlier = list.candidates().getFirst().person();
    colleague().save(list.id(), List.of(earlier), Map.of(earlier, "Top score"), false);
    model.beginBlind();
    assertThat(model.decisions().get()).isEqualTo(Decisions.NONE);

    int own = mark(list.candidates().get(1));
    model.save();

    assertThat(lab.reviews().of(list.id()).saved().chosen()).containsExactly(own);
    assertThat(model.decisions().get())
        .isEqualTo(new Decisions(Set.of(earlier, own), Map.of(earlier, "Top score"), false));
  }

  @Test
  void aColleaguesSavingNeitherRevealsTheListNorLosesMarks() {
    model.beginBlind();
    List<Candidate> shuffled = model.shown().get().order();
    int own = mark(list.candidates().get(1));
    int theirs = list.candidates().get(2).person();

    colleague().save(list.id(), List.of(theirs), Map.of(), false);
    model.refresh();
    assertThat(model.shown().get().blind()).isTrue();
    assertThat(model.shown().get().order()).isEqualTo(shuffled);
    assertThat(model.decisions().get().marked()).containsExactly(own);

    model.save();
    assertThat(model.shown().get().blind()).isFalse();
    assertThat(model.decisions().get().marked()).containsExactlyInAnyOrder(own, theirs);
  }

  @Test
  void whoeverOnlyWaitedForAColleagueRecordsNothing() {
    model.beginBlind();
    colleague().save(list.id(), List.of(), Map.of(), true);

    model.save();

    assertThat(model.shown().get().blind()).isFalse();
    assertThat(model.decisions().get().noneOfThese()).isTrue();
  }

  @Test
  void aMarkMadeWithScoresInViewWaitsForABlindReviewThatHasJustBegun() {
    colleague().beginBlind(list.id());

    int person = mark(list.candidates().getFirst());

    assertThat(lab.reviews().of(list.id()).saved()).isNull();
    assertThat(model.saving().problem().get()).contains("must wait");

    colleague().save(list.id(), List.of(), Map.of(), true);
    model.resend();
    assertThat(lab.reviews().of(list.id()).marked()).containsExactly(person);
    assertThat(lab.reviews().of(list.id()).saved().blind()).isFalse();
    assertThat(model.saving().problem().get()).isEmpty();
  }

  @Test
  void unsavedBlindMarksStayWithTheirExaminer() {
    model.beginBlind();
    int own = mark(list.candidates().get(1));
    assertThat(markedAs(SyntheticLab.EXAMINER)).containsExactly(own);

    assertThat(markedAs(SyntheticLab.SECOND)).isEmpty();
    assertThat(markedAs(SyntheticLab.EXAMINER)).containsExactly(own);
  }

  private Set<Integer> markedAs(String examiner) {
    desk.examiner().set(examiner);
    model.refresh();
    return model.decisions().get().marked();
  }

  private Reviews colleague() {
    return lab.as(new Actor(SyntheticLab.SECOND)).reviews();
  }

  private int mark(Candidate candidate) {
    model.selected().set(model.shown().get().order().indexOf(candidate));
    model.toggleMark();
    return candidate.person();
  }

  @Test
  void anErasedPersonLeavesTheOpenList() {
    String subject = list.candidates().get(1).subject();
    lab.erasure().erase("faces", subject, "order", Progress.NONE);
    model.refresh();
    assertThat(Labs.subjects(model.shown().get().list())).doesNotContain(subject);
  }

  @Test
  void marksThatACommandSavedAreShownAndSurviveTheNextClick() {
    int byCommand = list.candidates().get(4).person();
    int later = list.candidates().get(5).person();
    lab.reviews().save(list.id(), List.of(byCommand), Map.of(byCommand, "chin"), false);
    model.refresh();
    assertThat(model.decisions().get().marked()).containsExactly(byCommand);

    lab.reviews().change(list.id(), made -> made.marking(later, true));
    model.selected().set(0);
    model.toggleMark();

    assertThat(lab.reviews().of(list.id()).marked())
        .containsExactlyInAnyOrder(byCommand, later, list.candidates().getFirst().person());
    assertThat(lab.reviews().of(list.id()).notes()).containsEntry(byCommand, "chin");
  }

  @Test
  void aSecondExaminerSeesThePicturesAlone() {
    desk.examiner().set(SyntheticLab.EXAMINER);
    CandidateList inCase = SyntheticLab.sketchSearch(lab, "C-1", 3);
    Candidate chosen = inCase.candidates().get(2);
    lab.reviews()
        .save(inCase.id(), List.of(chosen.person()), Map.of(chosen.person(), "That is him"), false);
    lab.opinions()
        .give(
            SyntheticLab.EXAMINER,
            inCase.id(),
            chosen.person(),
            List.of(),
            Conclusion.LIMITED_SAME,
            "Reasons");
    model.open(inCase.id());
    assertThat(model.shown().get().blind()).isFalse();

    desk.examiner().set(SyntheticLab.SECOND);
    model.refresh();

    ShownList shown = model.shown().get();
    assertThat(shown.order()).containsExactly(chosen);
    assertThat(
            List.of(
                shown.place(0),
                shown.nameAndSubject(0),
                shown.score(0),
                shown.summary(0),
                model.note.get()))
        .containsExactly("A", "Candidate A", "", "Name, rank and score are hidden", "");
    assertThat(model.decisions().get()).isEqualTo(Decisions.NONE);
    model.toggleMark();
    assertThat(lab.reviews().of(inCase.id()).marked()).containsExactly(chosen.person());
  }
}
