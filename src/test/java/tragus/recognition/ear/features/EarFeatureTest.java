package tragus.recognition.ear.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tragus.SharedData;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.core.sample.SurfaceType;
import tragus.core.sample.Trace;
import tragus.io.image.ImageFile;
import tragus.recognition.ear.EarViews;
import tragus.recognition.ear.Ears;
import tragus.recognition.ear.classify.NearestNeighbour;
import tragus.recognition.ear.region.EarRegion;
import tragus.recognition.ear.region.NormalisedEar;

class EarFeatureTest {
  @Test
  void thePaperPresetGivesTheAuthorsCountsInEveryBin() throws IOException {
    Raster region = ImageFile.read(SharedData.path("ears/und-j2-lhst/roi.png"), Modality.PHOTO);
    String[] counts =
        Files.readString(SharedData.path("ears/und-j2-lhst/roi-counts.csv"))
            .strip()
            .split("[,\\s]+", -1);

    float[] lhst = EarViews.lhstOfRegion(region, Preset.PAPER, Trace.NONE);

    assertThat(lhst).hasSize(486).hasSameSizeAs(counts);
    for (int bin = 0; bin < lhst.length; bin++) {
      assertThat(Math.round(100 * lhst[bin])).isEqualTo(Integer.parseInt(counts[bin]));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-1, -1, PEAK",
    "-1, 0, RIDGE",
    "-2, 1, SADDLE_RIDGE",
    "0, 0, FLAT",
    "1, -1, MINIMAL",
    "1, 1, PIT",
    "0, 1, VALLEY",
    "2, -1, SADDLE_VALLEY"
  })
  void aQuadricHasItsType(int across, int down, SurfaceType type) {
    Raster depth =
        Raster.of(31, 31, (c, r) -> 0.2 * (across * square(c - 15) + down * square(r - 15)));
    Raster types = SurfaceTypeMap.of(Curvature.of(depth, Preset.TUNED));
    assertThat(SurfaceType.numbered((int) types.at(15, 15))).isEqualTo(type);
  }

  @Test
  void aScansCurvatureIsThatOfItsSphereAndItsWideHolesStay() {
    Raster sphere =
        Raster.of(
            80,
            80,
            (c, r) ->
                (c < 20 && r < 20) || (c == 60 && r == 60)
                    ? Double.NaN
                    : Math.sqrt(2500 - (square(c - 40) + square(r - 40)) / 4));
    Map<Stage, Raster> stages = new EnumMap<>(Stage.class);
    EarViews.traceScan(RangeScan.onGrid(sphere, 0.5), Trace.into(stages));

    assertThat(stages.get(Stage.SCAN_MEAN_CURVATURE).at(40, 40)).isCloseTo(-1 / 50f, within(5e-4f));
    assertThat(stages.get(Stage.SCAN_GAUSSIAN_CURVATURE).at(40, 40))
        .isCloseTo(1 / 2500f, within(2e-5f));
    assertThat(stages.get(Stage.SCAN_SURFACE_TYPES).at(10, 10)).isNaN();
    assertThat(stages.get(Stage.SCAN_DEPTH).at(60, 60)).isCloseTo(47.96f, within(0.2f));
  }

  @ParameterizedTest
  @EnumSource(EarFeature.class)
  void everyFeatureSetsOnePersonsScansCloserThanAStrangers(EarFeature feature) {
    float[] probe = describe(feature, 1, 1);
    float mate = NearestNeighbour.distance(probe, describe(feature, 1, 2));

    assertThat(probe).hasSize(feature.length());
    assertThat(mate)
        .isPositive()
        .isLessThan(NearestNeighbour.distance(probe, describe(feature, 2, 1)));
  }

  @Test
  void patternsCodesAndAxesFollowAGroove() {
    Raster upright = Raster.of(31, 31, (c, _) -> 1 - Math.exp(-square(c - 15) / 18));
    Raster level = Raster.of(31, 31, (c, r) -> upright.at(r, c));
    Raster peak = Raster.of(31, 31, (c, r) -> -Math.hypot(c - 15, r - 15));

    assertThat(CompCode.of(upright).at(15, 15)).isEqualTo(1);
    assertThat(CompCode.of(level).at(15, 15)).isEqualTo(4);
    assertThat(Lbp.MIDDLE.codes(peak).at(15, 15)).isEqualTo(1);
    assertThat(Lbp.MIDDLE.codes(upright).at(15, 15)).isEqualTo(17);
    assertThat(LocalPca.of(upright.map(_ -> 0)).at(15, 15)).isCloseTo(0, within(1e-3f));
    assertThat(LocalPca.of(upright).at(15, 15)).isGreaterThan(0.5f);
  }

  @Test
  void onlyTheTunedPresetLeavesOutBlocksUnderHair() {
    var ear = Ears.underHair(Ears.of(1, 1));
    int top = 3 * 9;
    int low = (6 * 6 + 3) * 9;

    assertThat(EarViews.lhst(ear, Preset.TUNED, Trace.NONE)[top]).isNaN();
    assertThat(EarViews.lhst(ear, Preset.TUNED, Trace.NONE)[low]).isFinite();
    assertThat(EarViews.lhst(ear, Preset.PAPER, Trace.NONE)[top]).isFinite();
  }

  @Test
  void aRegionTooSmallForABlockIsRefused() {
    assertThatThrownBy(
            () -> EarViews.lhstOfRegion(Raster.of(9, 40, (_, _) -> 0), Preset.PAPER, Trace.NONE))
        .hasMessageContaining("smaller than one block");
  }

  private static float[] describe(EarFeature feature, int person, int capture) {
    NormalisedEar frame = NormalisedEar.of(Ears.of(person, capture), Preset.TUNED);
    EarRegion region = EarRegion.cut(frame, Preset.TUNED, Trace.NONE);
    Curvature curvature = Curvature.of(region.depth(), Preset.TUNED).standardised(region.counted());
    return feature.of(region, curvature, SurfaceTypeMap.of(curvature));
  }

  private static double square(double value) {
    return value * value;
  }
}
