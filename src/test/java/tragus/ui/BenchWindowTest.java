package tragus.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.SyntheticLab;
import tragus.casework.examination.Drafts;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.records.cases.Act;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Draft;
import tragus.records.cases.Exhibit;
import tragus.records.cases.Mark;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Suitability;
import tragus.report.pdf.PdfText;

/** A one-to-one comparison from the analysis to the report, on a laptop's screen. */
@Tag("slow")
class BenchWindowTest extends WindowFixture {
  private static final String CASE = "C-1";

  private void openOnALaptop() {
    openWindow();
    interact(
        () -> {
          stage.setWidth(1366);
          stage.setHeight(768);
          window.session().desk.examiner().set(SyntheticLab.EXAMINER);
        });
  }

  private Draft saved(CandidateList pair) {
    return lab.drafts()
        .read(
            Drafts.Key.ofOpinion(
                pair.id(), pair.candidates().getFirst().person(), SyntheticLab.EXAMINER));
  }

  private void lock(String conclusion, String reasons) {
    press(conclusion);
    type("#reasons", reasons);
    press("#lock");
    press("#confirm");
  }

  @Test
  void aFaceIsAnalysedComparedMarkedVerifiedResolvedAndReported() throws IOException {
    lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
    Exhibit exhibit = SyntheticLab.open(lab, CASE, 2, ProbeKind.PHOTO);
    lab.cases().assess(exhibit, Suitability.SUITABLE, "");
    openOnALaptop();
    clickOn("#go-cases");
    press("#open-exhibit-" + exhibit.id());
    awaitText("Between the eyes");

    press("#analyse");
    press("#nose-parts");
    press("#nose-tip-visible");
    type("#nose-tip-note", "turned up");
    press("#confirm");
    awaitText("Its features are on record");

    press("#one-to-one");
    clickOn("An enrolled person");
    type("#sought", SyntheticFiles.subject(2));
    await(() -> !lookup("#found-people").queryListView().getSelectionModel().isEmpty());
    press("#confirm");
    awaitText("In the analysis: ");
    awaitPictures(2);
    CandidateList pair = lab.results().get(1);
    String score = String.format(Locale.ROOT, "%.3f", pair.candidates().getFirst().score());
    assertThat(onFx(() -> shows(score))).isFalse();

    assertThat(
            onFx(
                () -> {
                  Node lock = lookup("#lock").query();
                  return lock.localToScene(lock.getLayoutBounds()).getMaxX();
                }))
        .isLessThan(1366);

    press("#nose-tip-similar");
    press("#nose-tip-mark");
    clickOn(at("#probe-picture", 150, 210)).clickOn(at("#candidate-picture", 150, 210));
    type("#mark-label", "Mole");
    drag(at("#probe-picture", 150, 210)).dropTo(at("#probe-picture", 170, 210));
    await(
        () ->
            saved(pair).marks().size() == 1
                && saved(pair).marks().getFirst().onProbe().getFirst().x() > 165);
    push(KeyCode.SHORTCUT, KeyCode.Z);
    await(() -> saved(pair).marks().getFirst().onProbe().getFirst().x() < 155);

    push(KeyCode.A)
        .push(KeyCode.LEFT)
        .push(KeyCode.ENTER)
        .push(KeyCode.SHIFT, KeyCode.UP)
        .push(KeyCode.ENTER);
    push(KeyCode.D);
    clickOn(at("#probe-picture", 110, 170)).clickOn(at("#candidate-picture", 110, 170));
    await(() -> saved(pair).marks().size() == 3);
    assertThat(saved(pair).marks())
        .extracting(Mark::kind, Mark::component)
        .containsExactly(
            tuple(Mark.Kind.PAIR, "nose/tip"),
            tuple(Mark.Kind.ARROW, ""),
            tuple(Mark.Kind.DETAIL, ""));

    lock("#moderate-same", "The mole");
    awaitText("The first opinion is locked");
    assertThat(saved(pair)).isEqualTo(Draft.EMPTY);
    press("#second");
    type("#my-name", SyntheticLab.SECOND);
    press("#confirm");
    awaitText("Second opinion");
    assertThat(onFx(() -> shows("Mole") || shows(score))).isFalse();
    lock("#limited-different", "The chin");
    press("#resolve");
    press("#inconclusive");
    type("#resolution", "Talked through");
    press("#confirm");
    awaitText("Resolved: ");
    awaitText(score);

    clickOn("#go-cases");
    press("#preview");
    await(() -> lookup("#pages").tryQuery().isPresent());
    assertThat(lab.cases().file(CASE).acts(Act.Issued.class)).isEmpty();
    push(KeyCode.ESCAPE);
    Path report = folder.resolve("report.pdf");
    choosers.willChoose(report);
    press("#report");
    press("#confirm");
    awaitText("Version 1 is issued");
    assertThat(PdfText.of(Files.readAllBytes(report)))
        .contains("Comparison chart", "Mole", "turned up", "Talked through");
    press("#close");
    press("#open-report-1");
    await(() -> lookup("#pages").tryQuery().isPresent());
  }

  @Test
  void aDraftIsThereAgainInANewWindowAndAnEarIsMarkedIn3d() {
    SyntheticLab.enrol(lab, Modality.EAR);
    CandidateList pair =
        lab.oneToOne()
            .withPerson(
                lab.cases().probe(SyntheticLab.open(lab, CASE, 2, ProbeKind.EAR)),
                SyntheticLab.gallery(Modality.EAR),
                SyntheticFiles.subject(2),
                CASE);
    lab.drafts()
        .keep(
            Drafts.Key.ofOpinion(
                pair.id(), pair.candidates().getFirst().person(), SyntheticLab.EXAMINER),
            new Draft(List.of(), Conclusion.STRONG_SAME, "So far", "", List.of()));
    openOnALaptop();
    interact(() -> window.session().desk.open(pair));
    await(
        () ->
            lookup("#reasons")
                .tryQueryAs(TextArea.class)
                .filter(area -> area.getText().equals("So far"))
                .isPresent());
    await(
        () ->
            lookup("#justification")
                .tryQuery()
                .filter(area -> area.getParent().isVisible())
                .isPresent());
    awaitPictures(2);

    press("#tool-pair");
    clickOn("#probe-surface").clickOn("#candidate-surface");

    await(() -> saved(pair).marks().size() == 1);
    assertThat(saved(pair).reasons()).isEqualTo("So far");
  }

  @Test
  void theListShowsTheMarkedAloneAndBesideTheProbe() {
    lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
    openOnALaptop();
    openProbe(SyntheticFiles.probe(3, Modality.PHOTO));
    awaitText("Between the eyes");
    List<String> listed = Labs.subjects(search());

    push(KeyCode.RIGHT).push(KeyCode.M).push(KeyCode.RIGHT).push(KeyCode.RIGHT).push(KeyCode.M);
    press("#marked-only");

    await(() -> !shows(listed.get(1)));
    assertThat(onFx(() -> shows(listed.get(0)) && shows(listed.get(2)))).isTrue();
    press("#together");
    awaitPictures(4);
  }
}
