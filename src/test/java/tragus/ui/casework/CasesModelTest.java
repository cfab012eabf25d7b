package tragus.ui.casework;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.SyntheticFiles;
import tragus.casework.Cases;
import tragus.core.sample.Modality;
import tragus.records.cases.Act;
import tragus.records.cases.Case;
import tragus.records.searches.ProbeKind;

class CasesModelTest extends CaseworkFixture {

  @Test
  void aNewCaseBecomesTheCurrentOneAndABadDateLosesNothing() {
    var form = new NewCaseModel(lab, desk);
    form.number.set(" C-7 ");
    form.examiner.set("Ana");
    form.offenceDate.set("14/03/2026");
    form.open(() -> {});
    assertThat(form.job.problem().get()).contains("year-month-day");
    assertThat(lab.cases().all()).isEmpty();

    form.offenceDate.set("2026-03-14");
    form.open(() -> {});
    assertThat(desk.caseId().get()).isEqualTo("C-7");
    assertThat(lab.cases().get("C-7").offenceDate()).isEqualTo("2026-03-14");
  }

  @Test
  void aCaseThatIsNoLongerListedIsLeft() {
    lab.cases().open(Cases.Intake.of("A", "Ana"));
    desk.caseId().set("Restricted");
    var model = new CasesModel(lab, desk);

    model.refresh();

    assertThat(model.file.get().details().caseId()).isEqualTo("A");
    assertThat(model.working.problem().get()).contains("Restricted is no longer open");
    assertThat(desk.caseId().get()).isEmpty();
  }

  @Test
  void anUnsentNoteStaysWithItsCase() {
    lab.cases().open(Cases.Intake.of("A", "Ana"));
    lab.cases().open(Cases.Intake.of("B", "Ben"));
    var model = new CasesModel(lab, desk);
    model.look("A");
    model.note.set("Half a thought");
    model.look("B");
    assertThat(model.note.get()).isEmpty();
    model.look("A");
    model.addNote("A");

    assertThat(model.file.get().acts(Act.Noted.class))
        .containsExactly(new Act.Noted("Half a thought"));
    assertThat(model.note.get()).isEmpty();
    model.filter.set("ben");
    assertThat(model.listed).extracting(Case::caseId).containsExactly("B");
  }

  @Test
  void aBadFileIsNamedAndTheOthersAreReceived() throws IOException {
    lab.cases().open(Cases.Intake.of(CASE, "Ana"));
    var model = new CasesModel(lab, desk);
    Path bad = Files.writeString(folder.resolve("letter.jpg"), "Dear lab");
    model.receive(
        CASE,
        List.of(bad, SyntheticFiles.probe(2, Modality.SKETCH)),
        Cases.Description.of(ProbeKind.COMPOSITE));
    assertThat(model.working.problem().get()).contains("letter.jpg");
    assertThat(model.file.get().exhibits()).hasSize(1);
  }

  @Test
  void aCaseNumberNeverBecomesAPath() {
    assertThat(CasesModel.fileName("../26/114: \"김\"", "report.pdf"))
        .isEqualTo("_26_114_김_-report.pdf");
  }
}
