package tragus.ui.casework;

import static org.assertj.core.api.Assertions.assertThat;
import static tragus.SyntheticLab.EXAMINER;
import static tragus.SyntheticLab.SECOND;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.SyntheticFiles;
import tragus.SyntheticLab;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Source;
import tragus.io.image.ImageFile;
import tragus.lab.Lab;
import tragus.records.cases.Exhibit;
import tragus.records.people.Person;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Step;
import tragus.report.pdf.PdfText;
import tragus.search.Probe;
import tragus.ui.FxTest;
import tragus.ui.audit.AuditScreen;
import tragus.ui.audit.EraseDialog;
import tragus.ui.examination.ExaminationPanel;
import tragus.ui.preparation.PreparationDialog;
import tragus.ui.viewer.ImageViewer;

/** The casework screens, worked by clicks and keys. */
@Tag("slow")
class CaseworkWindowTest extends FxTest {
  private static final String CASE = "C-1";

  @TempDir Path folder;
  private Lab lab;

  @BeforeEach
  void openLab() {
    lab = Lab.open(folder.resolve("lab"));
    desk.workIn(lab);
  }

  @AfterEach
  @Override
  protected void stopBackgroundWork() {
    super.stopBackgroundWork();
    lab.close();
  }

  @Test
  void aCaseGoesFromIntakeToAVerifiedBundle() throws IOException {
    show(() -> new CasesScreen(lab, desk).view());
    clickOn("#first-case").clickOn("#case-number").write("C9").clickOn("#confirm");
    awaitText("An examiner");
    clickOn("#examiner").write("Ana").clickOn("#confirm");
    awaitText("New searches go here");

    choosers.willChoose(SyntheticFiles.probe(2, Modality.SKETCH));
    clickOn("#add-exhibit").clickOn("#kind").clickOn("Composite").clickOn("#confirm");
    awaitText("1 · Composite");
    clickOn("#note").write("Seen").clickOn("#add-note");
    awaitText("Ana, ");

    Path report = folder.resolve("report.pdf");
    choosers.willChoose(report);
    clickOn("#report").clickOn("#confirm");
    closeOnceItSays("Version 1 is issued");
    assertThat(PdfText.of(Files.readAllBytes(report))).contains("case C9", "Composite", "Seen");

    Path bundle = folder.resolve("bundle.zip");
    choosers.willChoose(bundle);
    clickOn("#disclose").clickOn("#confirm");
    closeOnceItSays("The bundle is written");
    choosers.willChoose(bundle);
    clickOn("#verify-bundle");
    closeOnceItSays("The file passed");

    byte[] bytes = Files.readAllBytes(bundle);
    bytes[bytes.length / 2] ^= 1;
    choosers.willChoose(Files.write(bundle, bytes));
    clickOn("#verify-bundle");
    awaitText("The file failed");
  }

  @Test
  void theSecondExaminerSeesTheFirstOpinionNowhere() {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    show(() -> examination(list));
    interact(() -> desk.examiner().set(EXAMINER));
    awaitText("Checklist");
    clickOn("#skin-similar").clickOn("#skin-note").write("mole");
    conclude("#strong-same", "telltale");
    awaitText("The first opinion is locked");
    assertHidden();

    show(() -> new CasesScreen(lab, desk).view());
    awaitText("second opinion due");
    assertHidden();
    show(() -> new AuditScreen(lab, desk).view());
    awaitText("First opinion on a candidate");
    assertHidden();

    show(() -> examination(list));
    awaitText("The first opinion is locked");
    clickOn("#second").clickOn("#my-name").write(SECOND).clickOn("#confirm");
    awaitText("Checklist");
    assertThat(onFx(this::texts))
        .noneMatch(text -> text.contains("telltale") || text.contains("mole"));
    assertThat(
            lookup((Node node) -> node instanceof ToggleButton button && button.isSelected())
                .queryAll())
        .isEmpty();
    conclude("#inconclusive", "unclear");
    awaitText("The examiners disagree");
    assertThat(onFx(this::texts))
        .contains("telltale", "similar: mole", "unclear")
        .anyMatch(text -> text.startsWith(EXAMINER));
  }

  @Test
  void aCropIsDraggedAndAMirrorIsMarked() {
    var prepared = new AtomicReference<Probe>();
    show(StackPane::new);
    interact(
        () ->
            PreparationDialog.show(
                desk,
                Probe.of(Source.of(SyntheticFiles.probe(2, Modality.SKETCH), Modality.SKETCH)),
                prepared::set));
    Raster whole = ImageFile.read(SyntheticFiles.probe(2, Modality.SKETCH), Modality.SKETCH);
    await(
        () -> {
          lookup("#crop").queryButton().fire(); // It does nothing until the picture has been read.
          return shows("1. Crop");
        });
    ImageViewer viewer = lookup("#unprepared").query();
    int left = whole.width() / 20;
    int top = whole.height() / 20;
    drag(onFx(() -> viewer.onScreen(left, top)))
        .dropTo(onFx(() -> viewer.onScreen(left + 40, top + 30)));
    clickOn("#invert").clickOn("#mirror").clickOn("#remove-step-2");
    awaitText("Mirrored");
    clickOn("#confirm");
    await(() -> prepared.get() != null);

    assertThat(prepared.get().steps()).hasSize(2).endsWith(new Step.Mirror());
    var crop = (Step.Crop) prepared.get().steps().getFirst();
    assertThat(crop.left()).isBetween(left + 37, left + 43);
    assertThat(crop.top()).isBetween(top + 27, top + 33);
  }

  @Test
  void anErasureLeavesAReceiptThatNamesTheCase() {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    String gallery = list.gallery().name();
    int number = list.candidates().getFirst().person();
    Person person = lab.galleries().person(gallery, number).orElseThrow();
    show(StackPane::new);
    interact(() -> EraseDialog.show(lab, desk, gallery, person, () -> {}));
    assertThat(lookup("#confirm").queryButton().isDisabled()).isTrue();
    clickOn("#reason").write("Order 7").clickOn("#confirm");
    awaitText("Erasure receipt 1");

    assertThat(onFx(this::texts))
        .contains(CASE, "Order 7")
        .noneMatch(text -> text.contains(person.subject()));
    assertThat(lab.galleries().person(gallery, number)).isEmpty();
  }

  @Test
  void theLabSwitchesVerifiesBacksUpAndRestores() throws IOException {
    Exhibit exhibit = SyntheticLab.open(lab, CASE, 2, ProbeKind.COMPOSITE);
    show(() -> new AuditScreen(lab, desk).view());
    awaitText("Opened case " + CASE);
    clickOn("#allow-sketch");
    awaitText("sketch searches switched off");
    assertThat(lookup("#allow-sketch").queryAs(CheckBox.class).isSelected()).isFalse();

    Path backup = folder.resolve("backup.zip");
    choosers.willChoose(backup);
    clickOn("#back-up");
    closeOnceItSays("The backup is written");
    choosers.willChoose(backup);
    choosers.willChoose(folder.resolve("restored"));
    clickOn("#restore");
    closeOnceItSays("The restored workspace passed");
    try (Lab restored = Lab.open(folder.resolve("restored"))) {
      assertThat(restored.policy().switchedOff()).containsExactly(Modality.SKETCH);
    }

    Files.writeString(lab.workspace().evidence().checked(exhibit.sha256()), "changed");
    clickOn("#verify");
    awaitText("The workspace failed");
    assertThat(onFx(() -> shows(exhibit.fileName()))).isTrue();
  }

  private Node examination(CandidateList list) {
    var panel = new ExaminationPanel(lab, desk, () -> {});
    panel.show(list, list.candidates().getFirst());
    return new BorderPane(null, null, panel, null, null);
  }

  private void conclude(String conclusion, String reasons) {
    interact(() -> lookup(".examination > .sidebar").queryAs(ScrollPane.class).setVvalue(1));
    clickOn(conclusion).clickOn("#reasons").write(reasons).clickOn("#lock").clickOn("#confirm");
  }

  private void assertHidden() {
    assertThat(onFx(this::texts))
        .noneMatch(text -> text.matches("(?is).*(telltale|mole|strong).*"));
  }

  private void closeOnceItSays(String text) {
    awaitText(text);
    clickOn("#close");
  }
}
