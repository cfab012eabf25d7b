package tragus.recognition.face.align;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.core.Problem;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;

class FaceAlignmentTest {
  @ParameterizedTest
  @CsvSource({"300,300,340,290", "200,330,275,330", "150,200,420,310", "400,300,310,300"})
  void theEyesLandInTheirPlacesAtAnySizeAndTurn(double x1, double y1, double x2, double y2) {
    var eyes = new Eyes(x1, y1, x2, y2);
    Raster columns = cut(Raster.of(640, 600, (x, _) -> x), eyes);
    Raster rows = cut(Raster.of(640, 600, (_, y) -> y), eyes);

    assertThat(
            new double[] {
              columns.between(62.5, 115),
              rows.between(62.5, 115),
              columns.between(137.5, 115),
              rows.between(137.5, 115)
            })
        .containsExactly(new double[] {x1, y1, x2, y2}, within(0.1));
    assertThat((double) rows.between(62.5, 140) - y1).isCloseTo((x2 - x1) / 3, within(0.2));
  }

  @Test
  void thinLinesOfALargeScanAreAveragedAndNotSkipped() {
    Raster hatched = Raster.of(1800, 2200, (x, _) -> x % 8 == 0 ? 0 : 1);

    Raster crop = cut(hatched, new Eyes(600, 1000, 1200, 1000));

    assertThat(crop.quantile(0.01)).isGreaterThan(0.8f);
    assertThat(crop.quantile(0.99)).isLessThan(0.95f);
  }

  @Test
  void eyesInOnePlaceAreRefused() {
    assertThatThrownBy(() -> cut(Raster.of(9, 9, (_, _) -> 0), new Eyes(4, 4, 4, 4)))
        .isInstanceOf(Problem.class)
        .hasMessageContaining("two different points");
  }

  private static Raster cut(Raster image, Eyes eyes) {
    return FaceAlignment.PAPER.cut(new Sample.Face(Modality.PHOTO, image, eyes));
  }
}
