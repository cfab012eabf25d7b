package tragus.recognition.ear.region;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Preset;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.recognition.ear.EarViews;
import tragus.recognition.ear.Ears;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.preprocess.ScanCleaning;
import tragus.recognition.ear.preprocess.ScanGeometry;
import tragus.recognition.ear.preprocess.ScanPatch;

class NormalisedEarTest {
  private static final Sample.Ear EAR = Ears.of(1, 1);

  @ParameterizedTest
  @EnumSource(Side.class)
  void theRegionFollowsAPoseGivenByHand(Side side) {
    // Turned a quarter clockwise, the ear's top lies to the right of the canal.
    // The ground slopes as an ear does, so that levelling leaves it as it is.
    int behind = side == Side.LEFT ? 110 : 90;
    Raster bump =
        Raster.of(
            200,
            200,
            (c, r) ->
                0.6 * (0.38 * Math.signum(behind - 100) * (r - 100) - 0.28 * (c - 100))
                    + 5 * Math.exp(-Math.pow(Math.hypot(c - 120, r - behind), 2) / 18));
    var ear = new Sample.Ear(RangeScan.onGrid(bump, 0.6), new EarPose(100, 100, 90, side));

    assertThat(bumpAt(region(ear, Preset.PAPER), 17 + 10, 57 - 20)).isCloseTo(5, within(0.15f));
    assertThat(bumpAt(region(EarViews.misplaced(ear, 0, 3, -4), Preset.PAPER), 17 + 7, 57 - 16))
        .isCloseTo(5, within(0.15f));
  }

  private static float bumpAt(Raster region, int column, int row) {
    return region.at(column, row) - (region.at(column - 14, row) + region.at(column + 14, row)) / 2;
  }

  @ParameterizedTest
  @EnumSource(Preset.class)
  void aRightEarGivesTheRegionOfItsMirrorImage(Preset preset) {
    assertThat(gap(region(Ears.mirrored(EAR), preset), region(EAR, preset))).isLessThan(0.1f);
  }

  @Test
  void levellingUndoesATurnOfTheHead() {
    EarPose pose = EAR.landmarks();
    var canal = ScanGeometry.atPixel(EAR.scan(), pose.column(), pose.row());
    double depth = Gaps.filled(EAR.scan().z()).between(pose.column(), pose.row());
    RigidTransform turn =
        RigidTransform.shift(-canal.x(), -canal.y(), -depth)
            .then(RigidTransform.turn(0.12, -0.15, 0));
    Raster seen =
        ScanPatch.around(EAR.scan(), canal).seen(turn, new MillimetreGrid(-54, 54, 0.6, 180, 180));
    Sample.Ear turned = Ears.located(RangeScan.onGrid(seen, 0.6));

    assertThat(gap(region(turned, Preset.TUNED), region(EAR, Preset.TUNED))).isLessThan(0.5f);
    assertThat(gap(region(turned, Preset.PAPER), region(EAR, Preset.PAPER))).isLessThan(0.6f);
  }

  @Test
  void anEarSeenEdgeOnIsLevelledByTheHeadAroundIt() {
    // The head rises toward the back, and of the ear only a ridge in front of the canal shows.
    Raster edgeOn =
        Raster.of(
            200,
            200,
            (c, r) -> 0.6 * 0.5 * c + (Math.hypot((c - 85) / 8.0, (r - 95) / 45.0) < 1 ? 20 : 0));
    var ear = new Sample.Ear(RangeScan.onGrid(edgeOn, 0.6), new EarPose(100, 100, 0, Side.LEFT));

    assertThat(NormalisedEar.of(ear, Preset.TUNED).toScanner().x()).isGreaterThan(0.45);
    assertThat(NormalisedEar.asReleased(ear).toScanner().x()).isLessThan(0.1);
  }

  @Test
  void aPoseOffTheSurfaceIsRefused() {
    var nowhere = new Sample.Ear(EAR.scan(), new EarPose(-300, 5, 0, Side.LEFT));
    assertThatThrownBy(() -> region(nowhere, Preset.TUNED))
        .isInstanceOf(Problem.class)
        .hasMessageContaining("no surface where the ear was placed");
  }

  @Test
  void aSpikeGoesAndACliffStays() {
    Raster depth = Raster.of(20, 20, (c, r) -> c == 4 && r == 4 ? 30 : c < 10 ? 0 : 15);
    Raster cleaned = ScanCleaning.withoutSpikes(depth, 0.6);

    assertThat(cleaned.at(4, 4)).isNaN();
    assertThat(Gaps.filled(cleaned).values())
        .containsExactly(Raster.of(20, 20, (c, _) -> c < 10 ? 0 : 15).values());
  }

  private static Raster region(Sample.Ear ear, Preset preset) {
    return NormalisedEar.of(ear, preset).seen(EarRegion.GRID);
  }

  private static float gap(Raster a, Raster b) {
    return Raster.of(a.width(), a.height(), (c, r) -> Math.abs(a.at(c, r) - b.at(c, r)))
        .quantile(0.5);
  }
}
