package tragus.recognition.ear.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.SharedData;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.FileHints;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.demo.synthetic.ear.SyntheticEars;
import tragus.io.image.ImageFile;
import tragus.io.range.RangeFiles;
import tragus.recognition.ear.Ears;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.preprocess.ScanGeometry;
import tragus.recognition.ear.preprocess.ScanPatch;

class EarLocatorTest {
  private static final Sample.Ear EAR = Ears.of(1, 1);
  private static final RangeScan SCAN = EAR.scan();
  private static final EarPose POSE = EAR.landmarks();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void findsTheCanalAndTheSide(int person) {
    Sample.Ear truth = SyntheticEars.scan(person, 1, person % 2 == 0 ? Side.LEFT : Side.RIGHT);

    assertThat(EarLocator.find(truth.scan(), null).doubtful()).isFalse();
    assertFinds(truth.scan(), truth.landmarks(), 12);
  }

  @Test
  void aMirroredScanGivesTheMirroredPose() {
    Sample.Ear mirrored = Ears.mirrored(EAR);
    assertFinds(mirrored.scan(), mirrored.landmarks(), 2);
  }

  @Test
  void findsAnEarInAScanThatLiesOnItsSide() {
    int last = SCAN.height() - 1;
    UnaryOperator<Raster> turn =
        plane -> Raster.of(SCAN.height(), SCAN.width(), (c, r) -> plane.at(r, last - c));
    assertFinds(
        new RangeScan(
            turn.apply(SCAN.y()), turn.apply(SCAN.x()).map(x -> -x), turn.apply(SCAN.z())),
        new EarPose(last - POSE.row(), POSE.column(), POSE.degrees() + 90, Side.LEFT),
        3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"77_L", "46_L"})
  @Tag("slow")
  void anUpsideDownEarKeepsItsSide(String ear) {
    EarPose found = upsideDown(ear).landmarks();

    assertThat(found.side()).isEqualTo(Side.LEFT);
    assertThat(Math.abs(found.degrees())).isGreaterThan(135);
  }

  @Test
  @Tag("slow")
  void aNarrowEarThatHangsIsSetUprightOrCalledDoubtful() {
    Located<EarPose> found = upsideDown("49_L");
    assertThat(found.doubtful() || found.landmarks().side() == Side.LEFT).isTrue();
  }

  private static Located<EarPose> upsideDown(String ear) {
    Raster z = turned(hutubs(ear), 0.3).z();
    return EarLocator.find(
        RangeScan.onGrid(
            Raster.of(z.width(), z.height(), (c, r) -> z.at(z.width() - 1 - c, z.height() - 1 - r)),
            0.6),
        null);
  }

  private static RangeScan hutubs(String ear) {
    return RangeFiles.read(SharedData.path("ears/hutubs/pp" + ear + ".ply"), FileHints.NONE);
  }

  private static RangeScan turned(RangeScan scan, double radians) {
    RigidTransform turn =
        RigidTransform.shift(0, 0, -scan.z().quantile(0.5))
            .then(RigidTransform.turn(0, -radians, 0));
    return RangeScan.onGrid(
        new ScanPatch(scan, ScanGeometry.pitch(scan))
            .seen(turn, new MillimetreGrid(-72, 72, 0.6, 240, 240)),
        0.6);
  }

  @ParameterizedTest
  @CsvSource({"69_L, 0.45", "66_L, 0.5", "69_L, -0.55", "77_L, 0.6"})
  @Tag("slow")
  void findsAnEarThatStandsOutFromAWellTurnedHead(String ear, double radians) {
    EarPose found = EarLocator.find(turned(hutubs(ear), radians), null).landmarks();
    assertThat(found.side()).isEqualTo(Side.LEFT);
    assertThat(Math.abs(found.degrees())).isLessThan(40);
  }

  @Test
  void findsAnEarInACoarserScan() {
    UnaryOperator<Raster> thin =
        plane -> Raster.of(SCAN.width() / 2, SCAN.height() / 2, (c, r) -> plane.at(2 * c, 2 * r));
    assertFinds(
        new RangeScan(thin.apply(SCAN.x()), thin.apply(SCAN.y()), thin.apply(SCAN.z())),
        new EarPose(POSE.column() / 2, POSE.row() / 2, POSE.degrees(), Side.LEFT),
        3);
  }

  @Test
  void hairAWallAndSpikesDoNotMisleadIt() {
    var random = new Random(1);
    RangeScan hairy = Ears.underHair(EAR).scan();
    float wall = SCAN.z().quantile(0) - 400;
    Raster z =
        Raster.of(
            SCAN.width(),
            SCAN.height(),
            (c, r) ->
                SCAN.has(c, r) ? hairy.z().at(c, r) + (random.nextInt(500) == 0 ? 60 : 0) : wall);
    assertFinds(RangeScan.onGrid(z, ScanGeometry.pitch(SCAN)), POSE, 8);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.65, 1.3})
  void findsANarrowOrABroadEarAboveAShoulder(double width) {
    Sample.Ear ear = Ears.of(1, 1);
    EarPose pose = ear.landmarks();
    Raster z = ear.scan().z();
    double nearest = z.quantile(0.99);
    RangeScan scan =
        RangeScan.onGrid(
            Raster.of(
                z.width(),
                z.height(),
                (c, r) ->
                    r > pose.row() + 130 - 0.004 * Math.pow(c - pose.column(), 2)
                            && r > pose.row() + 70
                        ? nearest + 60
                        : z.between(pose.column() + (c - pose.column()) / width, r)),
            ScanGeometry.pitch(ear.scan()));

    EarPose found = EarLocator.find(scan, null).landmarks();

    assertThat(found.side()).isEqualTo(Side.LEFT);
    assertThat(Math.hypot(found.column() - pose.column(), found.row() - pose.row())).isLessThan(6);
  }

  @Test
  void refusesWhatIsNoEar() {
    var random = new Random(1);
    assertRefused(grid((_, _) -> -900), "No ear was found");
    assertRefused(grid((c, _) -> 0.3 * c + random.nextGaussian()), "No ear was found");
    assertRefused(grid((c, r) -> Math.hypot(c - 100, r - 100) < 45 ? 15 : 0), "No ear was found");
    assertRefused(grid((_, _) -> Double.NaN), "next to no measured surface");
    assertRefused(
        Ears.withDepth(
            SCAN,
            (c, r) ->
                Math.hypot(c - POSE.column() - 15, r - POSE.row() + 8) < 80
                    ? Double.NaN
                    : SCAN.z().at(c, r)),
        "No ear was found");
  }

  @Test
  void namesAWrongUnitDepthOrSide() {
    assertRefused(RangeScan.onGrid(SCAN.z(), 0.0006), "Check its unit");
    assertRefused(RangeScan.onGrid(SCAN.z(), 600), "Check its unit");
    assertRefused(Ears.withDepth(SCAN, (c, r) -> -SCAN.z().at(c, r)), "inside out");
    assertThatThrownBy(() -> EarLocator.find(SCAN, Side.RIGHT)).hasMessageContaining("other side");
  }

  @ParameterizedTest
  @ValueSource(strings = {"frontal-face.abs.gz", "bun000.ply", "suzanne.ply", "multibody.stl"})
  @Tag("slow")
  void refusesRealScansOfOtherThings(String name) {
    assertRefused(
        RangeFiles.read(SharedData.path("formats/range/" + name), FileHints.NONE),
        "No ear was found in the scan");
  }

  @Test
  void findsTheCanalInARealScannersRegion() {
    Raster region = ImageFile.read(SharedData.path("ears/und-j2-lhst/roi.png"), Modality.PHOTO);
    EarPose found =
        EarLocator.find(RangeScan.onGrid(region.map(depth -> 20 * depth), 0.6), null).landmarks();

    assertThat(found.side()).isEqualTo(Side.LEFT);
    assertThat(0.6 * Math.hypot(found.column() - 12, found.row() - 62)).isLessThan(10);
  }

  private static RangeScan grid(Raster.Field depth) {
    return RangeScan.onGrid(Raster.of(200, 200, depth), 0.6);
  }

  private static void assertFinds(RangeScan scan, EarPose truth, double pixels) {
    EarPose found = EarLocator.find(scan, null).landmarks();
    assertThat(found.side()).isEqualTo(truth.side());
    assertThat(Math.hypot(found.column() - truth.column(), found.row() - truth.row()))
        .isLessThan(pixels);
    assertThat(found.degrees()).isCloseTo(truth.degrees(), within(1.5 * pixels));
  }

  private static void assertRefused(RangeScan scan, String reason) {
    assertThatThrownBy(() -> EarLocator.find(scan, null))
        .isInstanceOf(Problem.class)
        .hasMessageContaining(reason);
  }
}
