package tragus.recognition.ear.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.recognition.ear.Ears;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.GapFigures;
import tragus.recognition.method.Views;

class EarGapTest {
  private static final Sample.Ear EAR = Ears.of(1, 1);

  @Test
  void theSignedMapShowsASwellingWhereItIs() {
    double column = EAR.landmarks().column() + 25;
    double row = EAR.landmarks().row();
    var swollen =
        new Sample.Ear(
            Ears.withDepth(
                EAR.scan(),
                (c, r) ->
                    EAR.scan().z().at(c, r)
                        + 2 * Math.exp(-Math.pow(Math.hypot(c - column, r - row), 2) / 72)),
            EAR.landmarks());

    Raster outward = EarGap.between(swollen, EAR).pair().probe().signed();

    assertThat(outward.quantile(0.999)).isBetween(1f, 2.2f);
    assertThat(outward.quantile(0.5)).isCloseTo(0, within(0.1f));
    assertThat(EarGap.between(EAR, swollen).pair().probe().signed().quantile(0.001))
        .isBetween(-2.2f, -1f);
  }

  @Test
  void theMapColoursTheAreaThatTheFiguresSpeakOf() {
    Views.Gap gap = EarGap.between(EAR, Ears.of(2, 1));
    float[] signed = gap.pair().probe().signed().values();
    double[] coloured =
        IntStream.range(0, signed.length)
            .mapToDouble(i -> signed[i])
            .filter(mm -> !Double.isNaN(mm))
            .toArray();
    double pitch = WholeScan.spacing(EAR.scan());

    assertThat(coloured.length * pitch * pitch / 100)
        .isCloseTo(gap.figures().squareCentimetres(), within(0.01));
    assertThat(
            Arrays.stream(coloured).filter(mm -> Math.abs(mm) <= 1).count()
                / (double) coloured.length)
        .isCloseTo(gap.figures().agreeing(), within(1e-6));
  }

  @Test
  void aScanThatWasNotComparedIsNeverTheClosest() {
    List<Sample> probes = List.of(Ears.mirrored(Ears.of(1, 2)), Ears.of(2, 1));
    Views views = Methods.views(Modality.EAR);

    assertThat(views.closest(probes, EAR, true)).isZero();
    assertThat(views.closest(probes, EAR, false)).isOne();
  }

  @Test
  void aScanOfTheOtherSideIsQuestioned() {
    assertThat(
            Methods.matchers(Modality.EAR)
                .mismatchWith(() -> EAR)
                .apply(() -> Ears.mirrored(Ears.of(2, 1))))
        .hasValueSatisfying(note -> assertThat(note).contains("other side"));
  }

  @Test
  void aScanBesideItselfIsCalledACopy() {
    assertThat(EarGap.between(EAR, EAR).figures().inWords()).contains("a copy");
    assertThat(EarGap.between(EAR, Ears.of(1, 2)).figures().inWords()).doesNotContain("a copy");
  }

  @Test
  void moreOfTheSurfaceAgreesForOneEarThanForTwo() {
    GapFigures same = EarGap.between(EAR, Ears.of(1, 2)).figures();
    GapFigures strangers = EarGap.between(EAR, Ears.of(2, 1)).figures();

    assertThat(same.millimetres()).isLessThan(strangers.millimetres());
    assertThat(same.agreeing()).isGreaterThan(0.85).isGreaterThan(strangers.agreeing() + 0.1);
  }
}
