package tragus.ui.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.SyntheticFiles;
import tragus.core.sample.Modality;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.lab.Lab;
import tragus.ui.FxTest;

@Tag("slow")
class ModelsScreenTest extends FxTest {
  @TempDir Path folder;
  private Lab lab;

  @BeforeEach
  void open() {
    lab = Lab.open(folder.resolve("workspace"));
    show(() -> new ModelsScreen(lab, desk).view());
  }

  @AfterEach
  void close() {
    stopBackgroundWork();
    lab.close();
  }

  @Test
  void aCancelledTrainingLeavesNoModel() throws IOException {
    // The same pairs many times over: far more work than can end before the click.
    Path few = SyntheticFiles.pairs(Modality.SKETCH, 12);
    var rows = new StringBuilder("subject,modality,path\n");
    var entries = Listing.of(few, ListingOptions.DEFAULT).done();
    for (int copy = 0; copy < 200; copy++) {
      for (var entry : entries) {
        rows.append(
            "%s-%d,%s,\"%s\"\n"
                .formatted(
                    entry.subject(), copy, entry.source().modality(), entry.source().path()));
      }
    }
    choosers.willChoose(Files.writeString(folder.resolve("many.csv"), rows));
    clickOn("#pairs").clickOn("#train");
    awaitText("Describing faces");
    clickOn("Cancel");
    await(() -> !lookup("#train").query().isDisabled());

    assertThat(lab.models().all()).isEmpty();
    assertThat(onFx(() -> shows("No model yet"))).isTrue();
  }

  @Test
  void anEvaluationDrawsItsMethodsShowsValuesOnHoverAndExports() {
    clickOn("Evaluation");
    choosers.willChoose(SyntheticFiles.pairs(Modality.SKETCH, 12));
    clickOn("#data")
        .clickOn("p-rs")
        .clickOn("direct")
        .doubleClickOn("#splits")
        .write("2")
        .clickOn("#run");
    awaitText("Rank 10");
    assertThat(onFx(this::texts)).contains("Synthetic data");

    clickOn("ROC").moveTo("#chart");
    awaitText("False accept rate: ");
    assertThat(lookup(".chart-card .label").queryAllAs(Labeled.class))
        .extracting(Labeled::getText)
        .contains("p-rs", "direct");

    choosers.willChoose(folder.resolve("roc.png"));
    clickOn("#export").clickOn("This chart as PNG…");
    awaitText("Saved");
    assertThat(folder.resolve("roc.png")).isNotEmptyFile();
  }

  @Test
  void resultsThatWereNotExportedAreReplacedOnlyWithConsent() {
    clickOn("Evaluation");
    choosers.willChoose(SyntheticFiles.pairs(Modality.SKETCH, 12));
    clickOn("#data").clickOn("direct").doubleClickOn("#splits").write("1").clickOn("#run");
    awaitText("Rank 10");

    clickOn("#run").clickOn("Keep them");
    assertThat(onFx(() -> desk.tasks().all().size())).isEqualTo(1);

    clickOn("#run").clickOn("Run and replace");
    assertThat(onFx(() -> desk.tasks().all().size())).isEqualTo(2);
  }
}
