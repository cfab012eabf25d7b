package tragus.ui.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tragus.Labs;
import tragus.SharedData;
import tragus.SyntheticFiles;
import tragus.SyntheticLab;
import tragus.core.Progress;
import tragus.core.sample.Eyes;
import tragus.core.sample.FileHints;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;
import tragus.io.range.MeshBytes;
import tragus.records.cases.Exhibit;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Step;
import tragus.records.searches.Suitability;
import tragus.samples.ModalityGuess;
import tragus.search.Probe;
import tragus.ui.DeskFixture;

class ProbeModelTest extends DeskFixture {
  private final List<Long> searched = new ArrayList<>();
  private ProbeModel model;

  @BeforeEach
  void openASketch() {
    model = new ProbeModel(lab, desk, searched::add);
    model.open(List.of(SyntheticFiles.probe(3, Modality.SKETCH)));
  }

  @Test
  void anExhibitThatTheWorkspaceNoLongerShowsIsPutAway() {
    Exhibit exhibit = SyntheticLab.open(lab, "C", 2, ProbeKind.VIEWED_SKETCH);
    Probe probe = lab.cases().probe(exhibit);
    model.open(probe, "own.png");
    model.refresh();
    assertThat(model.files).hasSize(1);

    model.open(new Probe(probe.source(), List.of(), exhibit.id() + 1, null), "restricted.png");
    model.refresh();

    assertThat(model.files).isEmpty();
    assertThat(model.searching.problem().get()).contains("no longer open to you");
  }

  @Test
  void withNoGalleryTheSearchSaysWhatToDo() {
    model.form.refresh();
    model.search();
    assertThat(model.searching.problem().get()).contains("Import some under Galleries");
    assertThat(searched).isEmpty();
  }

  @Test
  void onlyGalleriesOfTheProbesKindAreOffered() {
    enrolFaces(8);
    model.form.refresh();
    assertThat(model.form.gallery.items()).hasSize(1);
    model.open(List.of(SyntheticFiles.probe(2, Modality.EAR)));
    assertThat(model.modality.get()).isEqualTo(Modality.EAR);
    assertThat(model.form.gallery.items()).isEmpty();
  }

  @Test
  void eachFileKeepsItsOwnLandmarks() {
    ProbeFile first = model.current.get();
    var byHand = new Eyes(110, 170, 200, 172);
    model.placement.landmarks().set(byHand);
    model.add(List.of(SyntheticFiles.probe(4, Modality.SKETCH)));
    assertThat(model.placement.landmarks().get()).isNotNull().isNotEqualTo(byHand);
    model.current.set(first);
    assertThat(model.placement.landmarks().get()).isEqualTo(byHand);
    assertThat(first.placed().source().landmarks()).isEqualTo(byHand);
    assertThat(model.files.getLast().placed().source().landmarks()).isNull();
  }

  @Test
  @Tag("slow")
  void theSideButtonsTurnAWholeHeadToItsOtherEar() throws IOException {
    model.open(
        List.of(
            Files.write(
                folder.resolve("head.ply"), MeshBytes.head(3, 5).as(MeshBytes.Form.PLY_LITTLE))));
    model.answer(FileHints.NONE.withSide(Side.LEFT));
    FileHints left = model.placement.depicted().get().capture().hints();

    model.placement.side().set(Side.RIGHT);

    assertThat(model.placement.depicted().get().capture().hints().showsOtherEarThan(left)).isTrue();
    assertThat(model.placement.landmarks().get().side()).isEqualTo(Side.RIGHT);
  }

  @Test
  void aFileThatDidNotOpenStopsTheSearchAndIsShown() throws IOException {
    enrolFaces(8);
    model.form.refresh();
    model.add(List.of(Files.writeString(folder.resolve("bad.jpg"), "text")));
    model.current.set(model.files.getFirst());
    model.search();
    assertThat(model.searching.problem().get()).contains("bad.jpg", "did not open");
    assertThat(model.current.get().name).isEqualTo("bad.jpg");

    model.remove(model.current.get());
    model.search();
    assertThat(searched).hasSize(1);
  }

  @Test
  void filtersAndBlindnessReachTheRecord() {
    lab.enrolment()
        .enrol(
            "faces",
            Labs.photos(8).stream()
                .map(entry -> Labs.with(entry, Map.of("birth_date", "1990-06-15")))
                .toList(),
            Progress.NONE);
    model.form.filter.date.set("2020-01-01");
    model.form.refresh();
    model.form.filter.age.set("thirty");
    model.search();
    assertThat(model.searching.problem().get()).contains("whole years");

    model.form.filter.age.set(" 30 ");
    model.blind.set(true);
    model.search();
    assertThat(lab.results().get(searched.getFirst()).filter().keepsEveryone()).isFalse();
    assertThat(lab.reviews().of(searched.getFirst()).blind()).isTrue();
  }

  @Test
  void inACaseOnlyAnAssessedExhibitIsSearchedAndItsStepsAreRecorded() {
    enrolFaces(8);
    model.form.refresh();
    Exhibit exhibit = SyntheticLab.open(lab, "C-1", 3, ProbeKind.VIEWED_SKETCH);
    desk.caseId().set("C-1");
    List<Step> steps = List.of(new Step.Mirror());
    model.current.get().read(new Probe(model.current.get().probe().source(), steps, null));
    assertThat(model.stamp().getValue()).contains("Mirrored");
    model.search();
    assertThat(model.searching.problem().get()).contains("fit to use");
    assertThat(searched).isEmpty();

    lab.cases().assess(exhibit, Suitability.SUITABLE, "");
    model.search();
    assertThat(lab.results().get(searched.getFirst()).caseId()).isEqualTo("C-1");
    assertThat(lab.cases().file("C-1").preparation(exhibit.id()).steps()).isEqualTo(steps);
  }

  @Test
  void theRegionOfARightEarIsStampedAsMirrored() {
    model.open(List.of(SyntheticFiles.probe(2, Modality.EAR)));
    assertThat(model.regionStamp().getValue()).isEqualTo("Synthetic");
    model.placement.side().set(Side.RIGHT);
    assertThat(model.regionStamp().getValue()).isEqualTo("Synthetic · Mirrored");
    assertThat(model.stamp().getValue()).isEqualTo("Synthetic");
  }

  @Test
  void aFilesNameOrItsLookProposesItsKindAndTheLastProbeDoesNot() throws IOException {
    assertThat(ModalityGuess.of(Path.of("case7_THERMAL-2.png"))).isEqualTo(Modality.THERMAL);
    for (Modality kind : List.of(Modality.PHOTO, Modality.SKETCH, Modality.PHOTO)) {
      model.open(
          List.of(
              Files.copy(
                  SyntheticFiles.probe(3, kind),
                  folder.resolve("IMG_0042.jpg"),
                  StandardCopyOption.REPLACE_EXISTING)));
      assertThat(model.modality.get()).isEqualTo(kind);
    }
  }

  @Test
  void anExhibitOpensAsTheKindThatIsOnRecord() {
    Exhibit exhibit = SyntheticLab.open(lab, "C-1", 3, ProbeKind.VIEWED_SKETCH);
    lab.cases().correctKind(exhibit.id(), ProbeKind.NIR, "A slip at intake");
    desk.caseId().set("C-1");
    assertThat(model.modality.get()).isEqualTo(Modality.NIR);
  }

  @Test
  void inACaseABlankDateMeansTheOffences() {
    lab.enrolment()
        .enrol(
            "faces",
            Labs.photos(8).stream()
                .map(entry -> Labs.with(entry, Map.of("birth_date", "1990-06-15")))
                .toList(),
            Progress.NONE);
    lab.cases()
        .assess(
            SyntheticLab.open(lab, "C-1", 3, ProbeKind.VIEWED_SKETCH), Suitability.SUITABLE, "");
    desk.caseId().set("C-1");
    model.form.refresh();
    model.form.filter.age.set("35");
    model.search();
    assertThat(lab.results().get(searched.getFirst()).filter().age().on())
        .isEqualTo(LocalDate.of(2026, 3, 14));
  }

  @Test
  void aNewProbeStartsWithNoFilterButAnotherCaptureKeepsThem() {
    model.form.filter.sex.set("Male");
    model.form.filter.age.set("30");
    model.add(List.of(SyntheticFiles.probe(4, Modality.SKETCH)));
    assertThat(model.form.filter.filter(null).keepsEveryone()).isFalse();
    model.open(List.of(SyntheticFiles.probe(4, Modality.SKETCH)));
    assertThat(model.form.filter.filter(null).keepsEveryone()).isTrue();
  }

  @Test
  void onlyEyesPlacedByHandSurviveAChangeOfKind() {
    Landmarks asSketch = model.placement.landmarks().get();
    model.modality.set(Modality.THERMAL);
    assertThat(model.placement.landmarks().get()).isNotEqualTo(asSketch);
    assertThat(model.current.get().awaitsConfirmation()).isTrue();
    var byHand = new Eyes(110, 170, 200, 172);
    model.placement.landmarks().set(byHand);
    model.modality.set(Modality.NIR);
    model.modality.set(Modality.SKETCH);
    assertThat(model.placement.landmarks().get()).isEqualTo(byHand);
    assertThat(model.current.get().placed().source().landmarks()).isEqualTo(byHand);
    model.modality.set(Modality.EAR);
    assertThat(model.current.get().placed().source().landmarks()).isNull();
  }

  @Test
  void aFlirFileIsProposedAsThermalWhateverItsName() {
    assertThat(ModalityGuess.of(SharedData.path("formats/images/IR_2412.jpg")))
        .isEqualTo(Modality.THERMAL);
    assertThat(ModalityGuess.of(SharedData.path("formats/images/Portrait_1.jpg")))
        .isEqualTo(Modality.PHOTO);
  }
}
