package tragus.recognition.face.tuned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.numeric.Floats;
import tragus.recognition.face.Invented;
import tragus.recognition.face.Moved;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.Role;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.align.HeadMotion;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.MovableStrokes;
import tragus.recognition.face.model.FaceModel;
import tragus.recognition.face.training.GallerySample;

@Tag("slow")
class StraighteningTest {
  private static final List<HeadMotion> MOTIONS = List.of(HeadMotion.values());
  private static final int STRANGERS = 8;

  /** Of a self-trained model, as it was read back from its archive. */
  private static Subspaces learned;

  @BeforeAll
  static void train() {
    List<Integer> people = IntStream.rangeClosed(1, GallerySample.FEWEST_PEOPLE).boxed().toList();
    Recipe recipe = Recipe.of(Preset.TUNED, null, null);
    var gallery =
        new GallerySample(people, Parallel.map(people, i -> recipe.describe(Invented.photo(i))));
    learned =
        Subspaces.in(FaceModel.fromGallery(gallery, Modality.SKETCH, Progress.NONE).archive());
  }

  private static Raster sketch(int stranger) {
    return FaceCrop.of(Invented.sketch(Invented.STRANGERS + stranger));
  }

  private static float[] amounts(Description sketch) {
    return learned.straightening().amounts(new MovableStrokes(sketch), Role.PROBE);
  }

  @ParameterizedTest
  @EnumSource
  void aStrangersSketchThatWasMovedIsMovedPartOfTheWayBack(HeadMotion motion) {
    int which = MOTIONS.indexOf(motion);
    double undone = 0;

    for (int stranger = 0; stranger < STRANGERS; stranger++) {
      float forward = amounts(Moved.inPicture(sketch(stranger), motion, 1))[which];
      float backward = amounts(Moved.inPicture(sketch(stranger), motion, -1))[which];
      undone += (backward - forward) / 2 / STRANGERS;
    }

    assertThat(undone).isBetween(0.3, 1.1);
  }

  @Test
  void aMirrorImageIsMovedAsInAMirror() {
    Raster crop = sketch(0);
    Raster turned = FaceCrop.draw((x, y) -> FaceCrop.at(crop, x - 0.1 - 0.1 * y, 1.1 * y));

    float[] own = amounts(Description.of(turned));
    float[] mirrored = amounts(Description.of(turned.mirrored()));

    assertThat(own[MOTIONS.indexOf(HeadMotion.SLIDE)]).isLessThan(-0.3f);
    for (int i = 0; i < own.length; i++) {
      assertThat(mirrored[i])
          .isCloseTo(MOTIONS.get(i).symmetric() ? own[i] : -own[i], within(0.05f));
    }
  }

  @Test
  void aBadlyFramedSketchComesNearerToItsPhoto() {
    var unstraightened =
        new Subspaces(
            new Straightening(List.of()),
            learned.head(),
            learned.halves(),
            learned.face(),
            learned.parts());

    assertThat(likeness(learned)).isGreaterThan(1.25 * likeness(unstraightened));
  }

  private static double likeness(Subspaces subspaces) {
    double sum = 0;
    for (int stranger = 0; stranger < STRANGERS; stranger++) {
      Description sketch = Moved.inPicture(sketch(stranger), HeadMotion.RISE, 2);
      Description photo =
          Description.of(FaceCrop.of(Invented.photo(Invented.STRANGERS + stranger)));
      sum +=
          Floats.dot(
              subspaces.project(List.of(sketch), Role.PROBE).getFirst(),
              subspaces.project(List.of(photo), Role.REFERENCE).getFirst());
    }
    return sum;
  }

  @Test
  void aTemplateDoesNotDependOnItsBatch() {
    Description one = Description.of(sketch(0));
    Description other = Description.of(sketch(1));

    List<float[]> together = learned.project(List.of(other, one, other), Role.REFERENCE);

    assertThat(together.get(1))
        .containsExactly(learned.project(List.of(one), Role.REFERENCE).getFirst(), within(1e-4f));
    assertThat(together.get(2)).containsExactly(together.get(0), within(1e-4f));
  }

  @Test
  void aBlankPictureHasFiniteValues() {
    var blank = Description.of(FaceCrop.draw((_, _) -> 1));

    assertThat(learned.project(List.of(blank), Role.PROBE).getFirst())
        .doesNotContain(Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY);
  }

  @Test
  void aModelOfFewPeopleLeavesFacesAsTheyAre() {
    List<Description> faces = List.of(Description.of(sketch(0)));

    Straightening none = Straightening.in(Invented.sketchModel(Preset.TUNED).archive());

    assertThat(none.apply(faces, Role.PROBE)).isSameAs(faces);
  }
}
