package tragus.io.range;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static tragus.io.range.MeshBytes.ear;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.opencv.core.CvType;
import tools.jackson.databind.JsonNode;
import tragus.Cli;
import tragus.SharedData;
import tragus.SyntheticFiles;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Side;
import tragus.io.FileFormat;
import tragus.io.MissingHints;
import tragus.io.MissingHints.Hint;
import tragus.io.image.ImageBytes;
import tragus.io.range.MeshBytes.Form;
import tragus.recognition.ear.locate.EarFile;
import tragus.recognition.ear.locate.EarLocator;
import tragus.vision.Mesh;
import tragus.vision.Vector3;

/** An ear in any range format finds the person whose scan was enrolled. */
@Tag("slow")
class MeshSearchTest {
  private static final int PERSON = 3;

  @TempDir static Path folder;

  @BeforeAll
  static void enrol() {
    assertThat(
            Cli.in(folder.resolve("w"), "enrol", "--gallery", "ears", SyntheticFiles.ears(8, 1))
                .status())
        .isZero();
  }

  @ParameterizedTest
  @EnumSource(names = {"PLY_LITTLE", "STL_BINARY", "XYZ"})
  void anEarAloneInMetresWithZUpward(Form form) throws IOException {
    assertFinds(ear(PERSON, 80).moved(p -> new Vector3(p.z(), p.x(), p.y()).times(0.001)).as(form));
  }

  @Test
  void noSurfaceIsMirroredUnlessItsSideOrItsTrianglesSaySo() throws IOException {
    MeshBytes ear = ear(PERSON, 80);
    MeshBytes reversed = ear.moved(p -> new Vector3(p.x(), p.y(), -p.z()));
    assertFinds(reversed.as(Form.PLY_LITTLE), "--depth", "away");
    for (MeshBytes unclear :
        List.of(
            reversed,
            ear.moved(p -> new Vector3(-p.x(), p.y(), -p.z())),
            ear.moved(p -> new Vector3(p.x(), -p.y(), p.z())))) {
      assertAsks(unclear.as(Form.XYZ), Hint.SIDE);
      assertFinds(unclear.as(Form.XYZ), "--side", "left");
    }
  }

  @Test
  void anEarInACamerasAxesKeepsItsSide() throws IOException {
    byte[] cloud = ear(PERSON, 80).moved(p -> new Vector3(p.x(), -p.y(), 400 - p.z())).as(Form.XYZ);
    assertFinds(cloud);
    assertFinds(cloud, "--depth", "away");
  }

  @Test
  void centimetresAndInchesAreToldByTheEar() throws IOException {
    for (int person = 1; person <= 5; person++) {
      Path file = write(ear(person, 80).moved(p -> p.times(0.1)).as(Form.PLY_LITTLE));
      assertThat(EarFile.open(file, FileHints.NONE).hints().unit()).isEqualTo(FileHints.Unit.CM);
    }
    assertFinds(ear(PERSON, 80).moved(p -> p.times(0.1)).as(Form.PLY_LITTLE));
    assertFinds(ear(PERSON, 80).moved(p -> p.times(1 / 25.4)).as(Form.PLY_LITTLE));
  }

  @Test
  void aHeadInCentimetresIsToldByItsTwoEars() throws IOException {
    MeshBytes longNecked =
        head().moved(p -> new Vector3(p.x(), p.y() + 8 * Math.min(0, p.y() + 60), p.z()));
    for (MeshBytes head : List.of(head(), longNecked)) {
      assertFinds(head.moved(p -> p.times(0.1)).as(Form.PLY_LITTLE), "--side", "left");
    }
  }

  @Test
  void aDepthImageShowsItsDirectionByItsEar() throws IOException {
    RangeScan grid = RangeFiles.read(write(ear(PERSON, 80).as(Form.PLY_LITTLE)), FileHints.NONE);
    byte[] png =
        ImageBytes.encoded(
            grid.z().map(z -> Double.isNaN(z) ? 0 : 700 - z), CvType.CV_16U, 1, "png");
    assertFinds(png, "--unit", "mm", "--pitch", "0.5");
  }

  @Test
  void aWholeHeadGivesTheEarThatIsAskedFor() throws IOException {
    byte[] head = head().moved(p -> new Vector3(-p.x(), p.z(), p.y())).as(Form.PLY_LITTLE);
    assertAsks(head, Hint.SIDE);
    assertFinds(head, "--side", "left");
    RangeScan other =
        EarFile.open(write(head), new FileHints(null, null, null, Side.RIGHT)).content();
    assertThat(EarLocator.find(other, null).landmarks().side()).isEqualTo(Side.RIGHT);
  }

  @Test
  void bothEarsOfAHeadInAnyPoseAreEnrolledOnce() throws IOException {
    ViewAxes pose = ViewAxes.from(new Vector3(1, 1, 1), new Vector3(0.3, -1, 0));
    Path heads = Files.createDirectories(folder.resolve("heads/P"));
    Files.write(
        heads.resolve("head.ply"),
        head()
            .moved(p -> pose.right().times(p.x()).plus(p.y(), pose.up()).plus(p.z(), pose.toward()))
            .as(Form.PLY_LITTLE));
    Path workspace = folder.resolve("of-heads");

    Cli first =
        Cli.in(workspace, "enrol", "--gallery", "heads", heads.getParent(), "--modality", "ear");
    Cli again =
        Cli.in(workspace, "enrol", "--gallery", "heads", heads.getParent(), "--modality", "ear");

    assertThat(first.json().get("enrolled").asInt()).as(first.out()).isEqualTo(2);
    assertThat(again.json().get("enrolled").asInt()).isZero();
    Path other = write(ear(5, 80).moved(p -> new Vector3(-p.x(), p.y(), p.z())).as(Form.XYZ));
    for (Path probe : List.of(SyntheticFiles.probe(PERSON, Modality.EAR), other)) {
      Cli search = Cli.in(workspace, "search", probe, "--gallery", "heads", "--modality", "ear");
      assertThat(search.json().at("/searches/0/candidates/0/score").asDouble())
          .as(search.out())
          .isGreaterThan(-0.45);
    }
  }

  @Test
  void aHeadThatIsEnrolledAgainGainsItsOtherEar() throws IOException {
    Path file =
        Files.write(folder.resolve("P.ply"), head().moved(p -> p.times(0.001)).as(Form.PLY_LITTLE));
    Path workspace = folder.resolve("of-one-head");
    Cli.in(workspace, "enrol", "--gallery", "heads", file, "--modality", "ear", "--side", "left");

    JsonNode again =
        Cli.in(workspace, "enrol", "--gallery", "heads", file, "--modality", "ear").json();

    assertThat(again.get("enrolled").asInt()).isOne();
    assertThat(again.get("already_enrolled").asInt()).isOne();
    assertThat(again.get("notes").toString()).contains("whole head", "right ear", "metres");
  }

  @Test
  void anEarWhoseSideHadToBeStatedIsNotAskedForAgain() throws IOException {
    Path file =
        Files.write(
            folder.resolve("Q.xyz"),
            ear(PERSON, 80).moved(p -> new Vector3(p.x(), -p.y(), p.z())).as(Form.XYZ));
    Path workspace = folder.resolve("of-one-ear");
    Cli.in(workspace, "enrol", "--gallery", "ears", file, "--modality", "ear", "--side", "left");

    assertThat(
            Cli.in(workspace, "enrol", "--gallery", "ears", file, "--modality", "ear")
                .json()
                .get("already_enrolled")
                .asInt())
        .isOne();
  }

  @Test
  void scansOfTwoEarsAsOneProbeAreQuestioned() throws IOException {
    for (int person : List.of(PERSON, 4)) {
      Cli search =
          Cli.in(
              folder.resolve("w"),
              "search",
              SyntheticFiles.probe(PERSON, Modality.EAR),
              write(ear(person, 80).as(Form.PLY_LITTLE)),
              "--combine",
              "--gallery",
              "ears",
              "--modality",
              "ear");

      assertThat(search.status()).isZero();
      assertThat(search.out().contains("Check that both are of one ear"))
          .isEqualTo(person != PERSON);
    }
  }

  @Test
  void aSearchsPairIsExportedAsMeshesThatOpenAgain() throws IOException {
    Path workspace = folder.resolve("w");
    JsonNode list =
        Cli.in(
                workspace,
                "search",
                SyntheticFiles.probe(PERSON, Modality.EAR),
                "--gallery",
                "ears",
                "--modality",
                "ear")
            .json()
            .at("/searches/0");
    long search = list.get("id").asLong();

    JsonNode written =
        Cli.in(workspace, "show", search, "--meshes", folder.resolve("aligned"), "--rank", 2)
            .json();

    assertThat(written.get("gap_mm").asDouble())
        .isCloseTo(-list.at("/candidates/1/score").asDouble(), within(1e-3));
    assertFinds(Files.readAllBytes(Path.of(written.at("/meshes/0").asString())));
    assertThat(
            Cli.in(workspace, "show", search, "--meshes", folder.resolve("aligned"), "--rank", 9)
                .out())
        .contains("no rank 9");
  }

  @Test
  void theMeshesOfAProbeOfSeveralScansAreNamedByTheirScan() throws IOException {
    Path workspace = folder.resolve("w");
    long search =
        Cli.in(
                workspace,
                "search",
                write(ear(4, 80).as(Form.PLY_LITTLE)),
                SyntheticFiles.probe(PERSON, Modality.EAR),
                "--combine",
                "--gallery",
                "ears",
                "--modality",
                "ear")
            .json()
            .at("/searches/0/id")
            .asLong();

    assertThat(
            Stream.of(1, 2)
                .map(rank -> Cli.in(workspace, "show", search, "--meshes", folder, "--rank", rank))
                .map(shown -> shown.json().at("/meshes/0").asString())
                .map(file -> file.replaceAll(".*-(scan-\\d)-.*", "$1")))
        .containsExactlyInAnyOrder("scan-1", "scan-2");
  }

  private static MeshBytes head() {
    return MeshBytes.head(PERSON, 5);
  }

  @ParameterizedTest
  @EnumSource
  void realEarMeshesShowTheirOwnSide(Side side) {
    for (String person : List.of("01", "02", "33", "71", "81")) {
      Path file = SharedData.path("ears/hutubs/pp" + person + "_" + side.name().charAt(0) + ".ply");
      assertThat(
              EarLocator.find(EarFile.open(file, FileHints.NONE).content(), null)
                  .landmarks()
                  .side())
          .isEqualTo(side);
    }
  }

  private static void assertAsks(byte[] file, Hint hint) {
    assertThatThrownBy(() -> EarFile.open(write(file), FileHints.NONE))
        .satisfies(problem -> assertThat(MissingHints.of(problem)).containsExactly(hint));
  }

  private static void assertFinds(byte[] file, String... hints) throws IOException {
    List<Object> command =
        new ArrayList<>(List.of("search", write(file), "--gallery", "ears", "--modality", "ear"));
    command.addAll(List.of(hints));
    Cli search = Cli.in(folder.resolve("w"), command.toArray());
    assertThat(search.status()).as(search.err()).isZero();
    assertThat(search.subjects(0)).first().isEqualTo(SyntheticFiles.subject(PERSON));
  }

  private static Path write(byte[] file) throws IOException {
    return Files.write(folder.resolve("probe"), file);
  }

  @Test
  void anEarWhoseRimIsTheOutlineOfASingleViewIsFound() throws IOException {
    Mesh mesh;
    try (var in = Files.newInputStream(SharedData.path("ears/hutubs/pp05_L.ply"))) {
      mesh = MeshFile.read(FileFormat.PLY, in, FileHints.NONE, new ArrayList<>());
    }
    RangeScan view = OrthographicScan.draw(mesh, ViewAxes.ALONG_AXES.getFirst(), 0.5);
    int reach = Math.min(view.width(), view.height()) / 2 - 1;
    byte[] cloud = MeshBytes.of(view, view.width() / 2, view.height() / 2, reach, 1).as(Form.XYZ);
    assertThat(
            EarLocator.find(EarFile.open(write(cloud), FileHints.NONE).content(), null)
                .landmarks()
                .side())
        .isEqualTo(Side.LEFT);
  }
}
