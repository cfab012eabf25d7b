package tragus.recognition.ear.icp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.recognition.ear.Ears;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.preprocess.ScanCleaning;
import tragus.recognition.ear.region.NormalisedEar;
import tragus.vision.Vector3;

class IcpTest {
  private static final Sample.Ear EAR = Ears.of(1, 1);
  private static final NormalisedEar FRAME = NormalisedEar.of(EAR, Preset.TUNED);
  private static final EarSurface SURFACE = EarSurface.of(FRAME, Preset.TUNED);

  @Property(tries = 15, seed = "1")
  void undoesAsMuchAsLocationLeaves(
      @ForAll @IntRange(min = -3, max = 3) int across,
      @ForAll @IntRange(min = -3, max = 3) int up,
      @ForAll @IntRange(min = -8, max = 8) int turn,
      @ForAll @IntRange(min = -8, max = 8) int tilt) {
    RigidTransform error =
        RigidTransform.turn(Math.toRadians(tilt), 0, Math.toRadians(turn))
            .then(RigidTransform.shift(across, up, 1));
    var moved =
        EarSurface.of(new NormalisedEar(FRAME.patch(), FRAME.motion().then(error)), Preset.TUNED);

    RigidTransform back = error.then(new Icp(moved, Preset.PAPER).onto(SURFACE));

    assertThat(back.x(20, 20, 5)).isCloseTo(20, within(0.2));
    assertThat(back.y(20, 20, 5)).isCloseTo(20, within(0.2));
    assertThat(back.z(20, 20, 5)).isCloseTo(5, within(0.2));
  }

  private static double distance(EarSurface probe, Preset preset, EarSurface reference) {
    var icp = new Icp(probe, preset);
    return icp.distance(reference, icp.onto(reference));
  }

  @Test
  void bendingForgivesAFlexedEarAndNotAStranger() {
    EarSurface flexed = changed((c, r) -> 1.5 * Math.sin(r / 12.0) * Math.cos(c / 15.0));
    EarSurface stranger =
        EarSurface.of(NormalisedEar.of(Ears.of(2, 1), Preset.TUNED), Preset.TUNED);

    assertThat(distance(flexed, Preset.PAPER, SURFACE)).isGreaterThan(0.2);
    assertThat(distance(flexed, Preset.TUNED, SURFACE)).isLessThan(0.45);
    assertThat(distance(stranger, Preset.TUNED, SURFACE)).isGreaterThan(0.55);
  }

  @Test
  void theTunedDistanceIsTheSameBothWays() {
    EarSurface other = EarSurface.of(NormalisedEar.of(Ears.of(2, 1), Preset.TUNED), Preset.TUNED);
    assertThat(distance(other, Preset.TUNED, SURFACE))
        .isEqualTo(distance(SURFACE, Preset.TUNED, other));
  }

  @Test
  void smoothHairOverTheTopCostsLessThanItsArea() {
    EarSurface covered = changed((c, r) -> r < 30 ? 12 : 0);
    // A third of the pinna is covered, which at the full 1.5 mm would cost 0.87.
    assertThat(distance(covered, Preset.TUNED, SURFACE)).isLessThan(0.65);
  }

  @Test
  void aScannersBlurAndNoiseAreNotHeldAgainstAnEar() {
    var blurred = new EarSurface(Gaps.smoothed(SURFACE.depth(), 1.2), 0);
    var random = new Random(1);
    Raster rough = changed((_, _) -> 0.25 * random.nextGaussian()).depth();

    assertThat(distance(blurred, Preset.TUNED, SURFACE))
        .isLessThan(distance(blurred, Preset.PAPER, SURFACE));
    assertThat(distance(new EarSurface(rough, 0.2), Preset.TUNED, SURFACE))
        .isLessThan(0.8 * distance(new EarSurface(rough, 0), Preset.TUNED, SURFACE));
  }

  @Test
  void halfAnEarThatFitsCountsForLessThanAWholeOne() {
    EarSurface half = changed((_, r) -> r < 37 ? Double.NaN : 0);
    assertThat(distance(SURFACE, Preset.TUNED, SURFACE)).isLessThan(0.1);
    assertThat(distance(half, Preset.TUNED, SURFACE)).isBetween(0.12, 0.2);
  }

  @Test
  void surfaceSeenAtASlantOrBesideAGapIsTrustedLess() {
    Raster flat = Raster.of(56, 74, (_, r) -> r < 20 ? Double.NaN : 0);
    Raster square = WeighedSurface.of(new EarSurface(flat, 0)).trust();
    Raster aslant = WeighedSurface.of(new EarSurface(flat, 0, new Vector3(0.8, 0, 0.6))).trust();
    assertThat(square.at(28, 50)).isCloseTo(1, within(0.01f));
    assertThat(square.at(28, 20)).isLessThan(0.4f);
    assertThat(aslant.at(28, 50)).isCloseTo(0.6f, within(0.01f));
  }

  @Test
  void aLockOfHairThatFloatsOverTheEarIsDropped() {
    Raster depth = changed((c, r) -> c >= 25 && c < 33 && r >= 10 && r < 18 ? 15 : 0).depth();
    Raster cleaned = ScanCleaning.withoutScraps(depth, 120, 3);
    assertThat(cleaned.at(28, 14)).isNaN();
    assertThat(cleaned.at(28, 50)).isEqualTo(depth.at(28, 50)).isNotNaN();
  }

  @Test
  void aSmallRemnantIsNoCloseFit() {
    EarSurface remnant = changed((c, r) -> Math.hypot(c - 30, r - 40) < 8 ? 0 : Double.NaN);
    assertThat(distance(remnant, Preset.TUNED, SURFACE)).isGreaterThan(1.1);
    assertThat(distance(SURFACE, Preset.TUNED, remnant)).isGreaterThan(1.1);
  }

  private static EarSurface changed(Raster.Field by) {
    Raster depth = SURFACE.depth();
    return new EarSurface(
        Raster.of(depth.width(), depth.height(), (c, r) -> depth.at(c, r) + by.at(c, r)), 0);
  }
}
