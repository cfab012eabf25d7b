package tragus.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testfx.util.NodeQueryUtils;
import tragus.InventedClips;
import tragus.Labs;
import tragus.SharedData;
import tragus.SyntheticFiles;
import tragus.core.Progress;
import tragus.core.sample.EarPose;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.demo.synthetic.ear.SyntheticEars;
import tragus.recognition.method.Trainer;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Step;
import tragus.ui.kit.Images;

/** Searches from the file to the comparison, by real clicks and keys. */
@Tag("slow")
class SearchWindowTest extends WindowFixture {
  @Test
  void anEarIsImportedCorrectedFoundAndCompared() {
    openWindow();
    choosers.willChoose(SyntheticFiles.ears(3, 1));
    clickOn("Import a gallery");
    awaitText("No gallery yet");
    clickOn("Import a manifest…");
    awaitText("3 files of 3 people");
    doubleClickOn("#gallery-name")
        .push(KeyCode.SHORTCUT, KeyCode.A)
        .write("ears")
        .clickOn("#enrol");
    awaitText("3 enrolled");

    openProbe(SyntheticFiles.probe(2, Modality.EAR));
    awaitText("Missing points");
    int[] asFound = drawn("#surface-types");
    var truth = (EarPose) SyntheticFiles.truth(2, Modality.EAR);
    clickOn("Place anew");
    awaitText("Click the ear's canal");
    Point2D beside = at("#scan", truth.column() + 20, truth.row());
    clickOn(beside);
    awaitText("Missing points");
    int[] misplaced = drawn("#surface-types");
    assertThat(Arrays.equals(misplaced, asFound)).isFalse();
    drag(beside).dropTo(at("#scan", truth.column(), truth.row()));
    await(() -> !Arrays.equals(drawn("#surface-types"), misplaced));

    CandidateList list = search();
    assertThat(list.gallery().name()).isEqualTo("ears");
    assertThat(Labs.subjects(list)).hasSize(3).startsWith(SyntheticFiles.subject(2));
    var placed = (EarPose) list.probes().getFirst().original().landmarks();
    assertThat(Math.hypot(placed.column() - truth.column(), placed.row() - truth.row()))
        .isLessThan(3);
    awaitText("Not validated");

    clickOn("Table").push(KeyCode.DOWN);
    awaitText("Rank 1 · ");
    push(KeyCode.ENTER);
    awaitText("as close as scans of one ear usually are");
    awaitPictures(2);
    Node candidate = lookup(".surface").nth(1).query();
    int[] before = onFx(() -> Images.picture(candidate.snapshot(null, null)).argb());
    drag(lookup(".surface").nth(0).<Node>query()).dropBy(60, 0);
    await(() -> !Arrays.equals(Images.picture(candidate.snapshot(null, null)).argb(), before));

    clickOn(lookup(".colouring").match(NodeQueryUtils.isVisible()).<Node>query());
    clickOn("Surface type");
    awaitText("Saddle ridge");
    clickOn("#cut");
    await(() -> lookup("#section").query().isVisible());
    Path meshes = folder.resolve("meshes");
    choosers.willChoose(meshes);
    clickOn("Export meshes…");
    awaitText("Saved search-1-rank-1-probe.ply");
    assertThat(meshes.resolve("search-1-rank-1-candidate.ply")).isNotEmptyFile();
  }

  @Test
  void ofSeveralScansTheOneThatGaveTheScoreIsCompared() {
    lab.enrolment().enrol("ears", Labs.entries(SyntheticFiles.ears(2, 1)), Progress.NONE);
    openWindow();
    openProbe(SyntheticFiles.probe(5, Modality.EAR));
    awaitText("Missing points");
    choosers.willChoose(SyntheticFiles.probe(2, Modality.EAR));
    clickOn("#add-file");
    awaitText("These are searched as one");
    awaitText("Missing points");
    search();

    clickOn("Table").push(KeyCode.DOWN);
    awaitText("Rank 1 · ");
    push(KeyCode.ENTER);
    awaitText("Probe 2, the closest");
    awaitText("as close as scans of one ear usually are");
  }

  @Test
  void twoSketchesAreSearchedAsOneAndReviewedByKeyboard() {
    lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
    Path second = Labs.entries(SyntheticFiles.pairs(Modality.SKETCH, 3)).getLast().source().path();
    openWindow();
    openProbe(SyntheticFiles.probe(3, Modality.SKETCH));
    awaitText("Between the eyes");
    choosers.willChoose(second);
    clickOn("#add-file");
    awaitText("These are searched as one");
    awaitText("Between the eyes");

    CandidateList list = search();
    assertThat(list.probes()).hasSize(2);
    assertThat(Labs.subjects(list)).hasSize(8).startsWith(SyntheticFiles.subject(3));
    assertThat(onFx(this::texts)).contains("Nobody is selected", "Synthetic data");

    int first = list.candidates().getFirst().person();
    push(KeyCode.RIGHT).push(KeyCode.M).push(KeyCode.F2).write("scar").push(KeyCode.ENTER);
    await(() -> lab.reviews().of(list.id()).notes().equals(Map.of(first, "scar")));
    assertThat(lab.reviews().of(list.id()).marked()).containsExactly(first);
    clickOn("Table").push(KeyCode.DOWN);
    awaitText("Rank 2 · ");
    push(KeyCode.ENTER);
    awaitPictures(2);
    clickOn("Matcher's view");
    awaitText("The matcher's view, not evidence");
    push(KeyCode.PAGE_DOWN);
    awaitText("Rank 3 · ");

    // A selection that outlived its list would point the examiner at whoever has that rank now.
    clickOn("#go-probe").clickOn("#search");
    awaitText("Search 2 · ");
    assertThat(onFx(this::texts)).contains("Nobody is selected");
    clickOn("None of these");
    await(() -> lab.reviews().of(2).noneOfThese());
  }

  @Test
  void aThermalImageIsSearchedOnceItsEyesAreConfirmedOrPlaced() {
    var request = new Trainer.Request(Modality.THERMAL, "warm", null, Preset.TUNED, null);
    lab.training()
        .train(Labs.entries(SyntheticFiles.pairs(Modality.THERMAL, 12)), request, Progress.NONE);
    lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
    openWindow();
    openProbe(SyntheticFiles.probe(5, Modality.THERMAL));
    awaitText("These points are only proposed");
    clickOn("#search");
    awaitText("Confirm or move them first");
    clickOn("#confirm-landmarks");
    await(() -> !shows("only proposed"));
    clickOn("Place anew");
    awaitText("Click the middle of each eye");
    clickOn("#search");
    awaitText("Place its eyes first");

    var truth = (Eyes) SyntheticFiles.truth(5, Modality.THERMAL);
    clickOn(at("#picture", truth.rightX(), truth.rightY()));
    awaitText("Now click the other eye");
    clickOn(at("#picture", truth.leftX(), truth.leftY()));
    awaitPictures(5);

    CandidateList list = search();
    assertThat(list.method().modality()).isEqualTo(Modality.THERMAL);
    assertThat(list.method().model()).isNotNull();
    assertThat(Labs.subjects(list)).startsWith(SyntheticFiles.subject(5));
    var placed = (Eyes) list.probes().getFirst().original().landmarks();
    assertThat(placed.leftX()).isCloseTo(truth.leftX(), within(3.0));
    assertThat(placed.rightY()).isCloseTo(truth.rightY(), within(3.0));
  }

  @Test
  void aDepthImageAsksWhatItsNumbersMean() throws IOException {
    Sample.Ear ear = SyntheticEars.scan(1, 0, Side.LEFT);
    Raster depth = ear.scan().z();
    float nearest = depth.quantile(1);
    var image = new BufferedImage(depth.width(), depth.height(), BufferedImage.TYPE_USHORT_GRAY);
    image
        .getRaster()
        .setSamples(
            0,
            0,
            depth.width(),
            depth.height(),
            0,
            depth.map(z -> Double.isNaN(z) ? 0 : Math.round(500 + nearest - z)).values());
    Path file = folder.resolve("left ear.png");
    ImageIO.write(image, "png", file.toFile());
    openWindow();
    openProbe(file);
    awaitText("Tragus needs to know more about left ear.png");

    clickOn("#unit").clickOn("Millimetres").clickOn("#depth").clickOn("Further from the scanner");
    clickOn("#pitch").write("wide").clickOn("Open it");
    awaitText("is no length");
    doubleClickOn("#pitch").write("0,6").clickOn("Open it");
    awaitText("0.60 mm");
  }

  @Test
  void aVideoIsSteppedThroughAndOnePersonInItIsSearched() {
    lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
    openWindow();

    openProbe(InventedClips.named("h264.mp4"));
    awaitText("Frame 0 at");
    clickOn("#next-frame").clickOn("#next-frame");
    awaitText("Frame 2 at");
    awaitText("Track 3");
    clickOn("Track 2").clickOn("#use-track");
    awaitText("These are searched as one");
    awaitText("Between the eyes");
    CandidateList list = search();

    assertThat(Labs.subjects(list)).startsWith(SyntheticFiles.subject(5));
    assertThat(list.probes())
        .hasSizeGreaterThan(1)
        .allMatch(probe -> Step.Frame.in(probe.steps()).orElseThrow().number() >= 20);
  }

  @Test
  void aProfileIsPlacedByThreeClicksAndWarnedOfBeforeTheSearch() {
    openWindow();
    openProbe(SyntheticFiles.probe(2, Modality.PHOTO));
    awaitText("Between the eyes");

    clickOn("#profile");
    awaitText("Click the eye that can be seen");
    clickOn(at("#picture", 120, 120))
        .clickOn(at("#picture", 150, 150))
        .clickOn(at("#picture", 128, 185));

    awaitText("The head is turned");
  }

  @Test
  void theFirstStartOffersNetworksUntilOneIsAdded() {
    Path detector = SharedData.path("models/face_detection_yunet_2023mar.onnx");
    openWindow();
    awaitText("need face networks");

    choosers.willChoose(detector);
    clickOn("#offer-networks").clickOn("#add-network");
    awaitText("Added the detector yunet");

    assertThat(lab.networks().added()).hasSize(1);
    await(() -> !shows("need face networks"));
  }
}
