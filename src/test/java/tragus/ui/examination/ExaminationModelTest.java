package tragus.ui.examination;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tragus.SyntheticLab;
import tragus.records.cases.Act;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Draft;
import tragus.records.cases.Examined;
import tragus.records.cases.Observation;
import tragus.records.searches.CandidateList;
import tragus.ui.casework.CaseworkFixture;
import tragus.ui.examination.ExaminationModel.State;

class ExaminationModelTest extends CaseworkFixture {
  private ExaminationModel model;
  private CandidateList list;

  @BeforeEach
  void showTheFirstCandidate() {
    desk.examiner().set(SyntheticLab.EXAMINER);
    list = SyntheticLab.sketchSearch(lab, CASE, 2);
    model = new ExaminationModel(lab, desk, () -> {});
    model.show(list, list.candidates().getFirst());
  }

  @Test
  void aDraftStaysWithItsCandidateAndNeedsAConclusion() {

    draft().reasons.set("So far");
    model.show(list, list.candidates().getLast());

    assertThat(draft().reasons.get()).isEmpty();
    model.show(list, list.candidates().getFirst());
    assertThat(draft().reasons.get()).isEqualTo("So far");

    model.give(draft());
    assertThat(model.job.problem().get()).startsWith("Choose a conclusion");
    assertThat(lab.cases().file(CASE).acts(Act.Opined.class)).isEmpty();
  }

  @Test
  void theSecondExaminerStartsBlankAndMustBeAnother() {
    draft().lines.firstEntry().getValue().finding().set(Observation.Finding.SIMILAR);
    give(SyntheticLab.EXAMINER, Conclusion.LIMITED_SAME);
    assertThat(model.state.get()).isInstanceOf(State.AwaitingSecond.class);

    desk.examiner().set(SyntheticLab.SECOND);
    assertThat(draft().conclusion.get()).isNull();
    assertThat(draft().draft()).isEqualTo(Draft.EMPTY);
    give("ana  RUIZ", Conclusion.LIMITED_SAME);
    assertThat(model.job.problem().get()).contains("another examiner");

    give(SyntheticLab.SECOND, Conclusion.LIMITED_DIFFERENT);
    assertThat(((State.Complete) model.state.get()).examined().result())
        .isEqualTo(Examined.Result.DISPUTED);
  }

  @Test
  void aConfirmationNeverLocksTheDraftOnAnotherCandidate() {
    draft().conclusion.set(Conclusion.LIMITED_SAME);
    draft().reasons.set("Unfinished");
    model.show(list, list.candidates().getLast());
    DraftModel confirmed = draft();

    model.show(list, list.candidates().getFirst());
    model.give(confirmed);

    assertThat(model.job.problem().get()).contains("not locked");
    assertThat(lab.cases().file(CASE).acts(Act.Opined.class)).isEmpty();
  }

  private void give(String examiner, Conclusion conclusion) {
    draft().examiner.set(examiner);
    draft().conclusion.set(conclusion);
    draft().reasons.set("Reasons");
    model.give(draft());
  }

  private DraftModel draft() {
    return ((State.Writing) model.state.get()).draft();
  }

  @Test
  void whatWasWrittenBeforeANameWasGivenStaysWithItsWriter() {
    desk.examiner().set("");
    draft().examiner.set("Cara");
    draft().reasons.set("So far");

    desk.examiner().set("Cara");
    assertThat(draft().reasons.get()).isEqualTo("So far");
    desk.examiner().set("");
    assertThat(draft().reasons.get()).isEmpty();
  }
}
