package tragus.recognition.face.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.core.sample.Eyes;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.demo.synthetic.face.SyntheticFaces;
import tragus.vision.Filters;

@Tag("slow")
class EyeLocatorTest {
  private final SplittableRandom random = new SplittableRandom(5);

  @ParameterizedTest
  @EnumSource(names = {"PHOTO", "SKETCH", "NIR"})
  void findsTheEyesOfInventedPeople(Modality modality) {
    for (int person = 1; person <= 10; person++) {
      assertFound(portrait(person, modality).jostled(random));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-35, 35})
  void followsATiltedHead(double degrees) {
    assertFound(
        portrait(1, Modality.PHOTO)
            .on(paper(500, 500), new FaceAxes(new Offset(250, 250), Math.toRadians(degrees), 1)));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.9, 2.2, 2.6})
  void findsAFaceThatFillsTheFrame(double side) {
    assertFound(portrait(2, Modality.PHOTO).cropped(side));
  }

  @Test
  void findsAFaintSmallSketchInTheCornerOfAScannedPage() {
    Portrait sketch = portrait(3, Modality.SKETCH);
    var faint = new Portrait(sketch.image().map(grey -> 0.7 + 0.28 * grey), sketch.eyes());

    assertFound(
        faint.on(
            paper(2480, 3508),
            new FaceAxes(new Offset(500, 2900), 0.05, 70 / sketch.eyes().distance())));
  }

  @Test
  void findsAFaceInAHugeScan() {
    Portrait photo = portrait(4, Modality.PHOTO);
    Raster small = photo.image();
    int factor = (int) Math.sqrt(50e6 / small.values().length);
    var enlargement = new FaceAxes(new Offset((factor - 1) / 2.0, (factor - 1) / 2.0), 0, factor);

    assertFound(
        new Portrait(
            Filters.resized(small, factor * small.width(), factor * small.height()),
            FaceAxes.through(
                    enlargement.inPicture(photo.left()), enlargement.inPicture(photo.right()))
                .eyes()));
  }

  @Test
  void listsEveryFaceWithTheMostProminentFirst() {
    Portrait small =
        portrait(5, Modality.PHOTO)
            .on(paper(1200, 600), new FaceAxes(new Offset(130, 300), 0, 0.55));
    Portrait large =
        portrait(6, Modality.PHOTO).on(small.image(), new FaceAxes(new Offset(560, 300), 0, 1.5));
    Portrait middling =
        portrait(7, Modality.PHOTO).on(large.image(), new FaceAxes(new Offset(1020, 300), 0.2, 1));

    List<Located<Eyes>> faces = EyeLocator.find(middling.image());

    assertThat(faces).hasSize(3);
    assertThat(large.error(faces.get(0).landmarks())).isLessThan(0.1);
    assertThat(middling.error(faces.get(1).landmarks())).isLessThan(0.1);
    assertThat(small.error(faces.get(2).landmarks())).isLessThan(0.1);
  }

  @Test
  void doubtsACoveredEyeButNotAClearOne() {
    Portrait photo = portrait(1, Modality.PHOTO);
    double skin =
        photo
            .image()
            .between(photo.eyes().leftX(), photo.eyes().leftY() + 0.45 * photo.eyes().distance());
    Located<Eyes> clear = EyeLocator.find(photo.image()).getFirst();
    Located<Eyes> covered =
        EyeLocator.find(photo.blotted(photo.left(), 0.27 * photo.eyes().distance(), skin))
            .getFirst();

    assertThat(clear.doubtful()).isFalse();
    assertThat(covered.doubtful()).isTrue();
    assertThat(covered.confidence()).isBetween(0.0, clear.confidence());
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 5000", "5000, 3", "19, 19", "40, 3000", "1240, 1754"})
  void blankPaperOfAnyShapeHasNoFace(int width, int height) {
    assertThat(EyeLocator.find(paper(width, height))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 2, 5, 10})
  void noiseHasNoFace(double grain) {
    Raster noise = Filters.gaussian(Raster.of(300, 300, (x, y) -> random.nextGaussian()), grain);

    assertThat(EyeLocator.find(noise.map(value -> Math.clamp(0.5 + 0.6 * grain * value, 0, 1))))
        .isEmpty();
  }

  @Test
  void threadsGetTheSameAnswer() {
    Raster image = portrait(8, Modality.PHOTO).image();
    List<Located<Eyes>> alone = EyeLocator.find(image);

    assertThat(alone).hasSize(1);
    assertThat(IntStream.range(0, 8).parallel().mapToObj(_ -> EyeLocator.find(image)).toList())
        .containsOnly(alone);
  }

  private static void assertFound(Portrait portrait) {
    List<Located<Eyes>> faces = EyeLocator.find(portrait.image());
    assertThat(faces).hasSize(1);
    assertThat(portrait.error(faces.getFirst().landmarks())).isLessThan(0.1);
  }

  private static Portrait portrait(int person, Modality modality) {
    Sample.Face face = SyntheticFaces.capture(person, 0, modality).sample();
    return new Portrait(face.image(), face.eyes());
  }

  private Raster paper(int width, int height) {
    return Raster.of(width, height, (x, y) -> 0.94 + 0.03 * random.nextDouble());
  }
}
