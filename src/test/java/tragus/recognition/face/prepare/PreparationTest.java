package tragus.recognition.face.prepare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.core.Problem;
import tragus.core.sample.Raster;
import tragus.records.searches.Step;
import tragus.vision.Picture;

class PreparationTest {
  @Test
  void sharpeningSteepensAnEdgeWithoutAHalo() {
    Raster edge = Raster.of(20, 5, (x, y) -> Math.clamp((x - 6) / 8.0, 0, 1) * 0.4 + 0.3);
    Raster sharp = Preparation.apply(edge, List.of(new Step.Sharpen(3, 2)));
    assertThat(sharp.at(13, 2) - sharp.at(7, 2))
        .isGreaterThan(edge.at(13, 2) - edge.at(7, 2) + 0.02f);
    assertThat(List.of(sharp.quantile(0), sharp.quantile(1))).containsExactly(0.3f, 0.7f);
  }

  @Test
  void denoisingAndDeblockingSpareARealEdge() {
    Raster grain =
        Raster.of(20, 20, (x, y) -> (x < 10 ? 0.2 : 0.8) + ((x + y) % 2 == 0 ? 0.02 : -0.02));
    Raster smooth = Preparation.apply(grain, List.of(new Step.Denoise(0.06)));
    assertThat(List.of(smooth.at(9, 9), smooth.at(10, 9)))
        .map(grey -> Math.round(100 * grey))
        .containsExactly(20, 80);

    Raster blocks = Raster.of(40, 8, (x, y) -> (x + 5) / 8 % 2 == 0 ? 0.4 : x > 24 ? 0.9 : 0.45);
    Raster soft = Preparation.apply(blocks, List.of(new Step.Deblock(0.08)));
    assertThat(List.of(soft.at(3, 4) - soft.at(2, 4), soft.at(27, 4) - soft.at(26, 4)))
        .map(jump -> Math.round(100 * jump))
        .containsExactly(1, -50);
  }

  @Test
  void deinterlacingKeepsOneField() {
    Raster combed = Raster.of(1, 4, (x, y) -> y % 2 == 0 ? y / 4.0 : 1);
    assertThat(Preparation.apply(combed, List.of(new Step.Deinterlace(false))).values())
        .containsExactly(0, 0.25f, 0.5f, 0.5f);
    assertThat(Preparation.apply(combed, List.of(new Step.Deinterlace(true))).values())
        .containsOnly(1);
  }

  @Test
  void tonesKeepColourAndEqualisingSpreadsGreys() {
    var dull = new Picture(1, 1, new int[] {0xff604020});
    assertThat(Preparation.apply(dull, List.of(new Step.Levels(0, 0.5))).argb())
        .containsExactly(0xffc08040);

    Raster spread =
        Preparation.apply(
            Raster.of(100, 1, (x, y) -> 0.4 + x / 1000.0), List.of(new Step.Equalise(1)));
    assertThat(spread.at(90, 0) - spread.at(10, 0)).isBetween(0.75f, 0.85f);
  }

  private static final Raster IMAGE =
      new Raster(3, 2, new float[] {0, 0.1f, 0.2f, 0.3f, 0.4f, 0.5f});

  private static float[] after(Step... steps) {
    return Preparation.apply(IMAGE, List.of(steps)).values();
  }

  @Test
  void aQuarterTurnIsClockwiseAndLosesNoPixel() {
    assertThat(after(new Step.Rotate(90)))
        .containsExactly(new float[] {0.3f, 0, 0.4f, 0.1f, 0.5f, 0.2f}, within(1e-6f));
  }

  @Test
  void stepsApplyInOrder() {
    assertThat(
            after(
                new Step.Mirror(),
                new Step.Crop(0, 1, 2, 1),
                new Step.Levels(0.3, 0.7),
                new Step.Gamma(2),
                new Step.Invert()))
        .containsExactly(new float[] {(float) (1 - Math.sqrt(0.5)), 0.5f}, within(1e-6f));
  }

  @Test
  void impossibleStepsAreRefused() {
    for (Step step :
        List.of(
            new Step.Crop(2, 0, 2, 1),
            new Step.Crop(1, 0, Integer.MAX_VALUE, 1),
            new Step.Levels(0.5, 0.5),
            new Step.Gamma(0),
            new Step.Rotate(Double.NaN))) {
      assertThatThrownBy(() -> after(step)).isInstanceOf(Problem.class);
    }
  }
}
