package tragus.recognition.face.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static tragus.recognition.face.Invented.STRANGERS;
import static tragus.recognition.face.Invented.onePerPerson;
import static tragus.recognition.face.Invented.photo;
import static tragus.recognition.face.Invented.search;
import static tragus.recognition.face.Invented.sketch;
import static tragus.recognition.face.Invented.sketchModel;
import static tragus.recognition.face.Invented.strangers;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tragus.core.Cancelled;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Trace;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.Template;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Invented;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.training.Exemplar;

@Tag("slow")
class FaceModelTest {
  private static final Recipe TUNED = Recipe.of(Preset.TUNED, null, null);

  @ParameterizedTest
  @EnumSource
  void aStoredModelScoresExactlyAsItDidWhereverItsArraysLie(Preset preset) {
    FaceModel trained = sketchModel(preset);

    FaceModel stored = FaceModel.of(atOddAddresses(trained.archive()));

    assertThat(scores(stored.matcher(FaceMethod.FUSED), 3))
        .isEqualTo(scores(trained.matcher(FaceMethod.FUSED), 3));
    assertThat(stored.matcher(FaceMethod.P_RS).templateKind())
        .isEqualTo(trained.matcher(FaceMethod.D_RS).templateKind());
    assertThat(stored.subjects()).isEqualTo(Invented.TRAINED);
    assertThat(stored.bags()).isNotEmpty().allMatch(bag -> bag.length > 0);
  }

  @ParameterizedTest
  @EnumSource
  void aNewerFormatAndAShortenedArrayAreRefused(Preset preset) {
    Archive newer = atOddAddresses(sketchModel(preset).archive());
    newer.settings().put("face-format", "4");
    Archive damaged = atOddAddresses(sketchModel(preset).archive());
    damaged
        .arrays()
        .replaceAll((name, array) -> name.contains("weights") ? array.asSlice(2) : array);

    assertThatThrownBy(() -> FaceModel.of(newer))
        .isInstanceOf(Problem.class)
        .hasMessageContaining("format 4");
    assertThatThrownBy(() -> FaceModel.of(damaged))
        .isInstanceOf(Problem.class)
        .hasMessageContaining("damaged");
  }

  @Test
  void aTunedScoreOwesNothingToTheRestOfTheGallery() {
    Matcher matcher = sketchModel(Preset.TUNED).matcher(FaceMethod.FUSED);

    assertThat(scores(matcher, 1)[0]).isEqualTo(scores(matcher, 20)[0]);
    assertThat(matcher.templateBytes()).isLessThanOrEqualTo(2048);
  }

  @Test
  void strangersScoreAboutZeroGiveOrTakeOne() {
    Matcher matcher = sketchModel(Preset.TUNED).matcher(FaceMethod.FUSED);
    var gallery = onePerPerson(matcher.references(strangers(10, Invented::photo)));
    Matrix scores =
        Matrix.ofRows(
            IntStream.range(STRANGERS + 10, STRANGERS + 20)
                .mapToObj(
                    person ->
                        search(
                                matcher,
                                gallery,
                                Query.of(matcher.probe(sketch(person), Trace.NONE)))
                            .ofPerson())
                .toList());
    var all = new Matrix(100, 1, scores.values());

    assertThat(all.meanRow()[0]).isCloseTo(0, within(0.7f));
    assertThat(Math.sqrt(all.subtract(all.meanRow()).scatter().at(0, 0) / 100)).isBetween(0.6, 1.5);
  }

  @Test
  void aModelRefusesAMethodThatItWasNotTrainedFor() {
    Recipe recipe = Recipe.of(Preset.PAPER, FaceMethod.P_RS, null);
    FaceModel model =
        FaceModel.train(
            Invented.pairs(8, Invented::sketch, recipe), Modality.SKETCH, recipe, Progress.NONE);

    assertThatThrownBy(() -> model.matcher(FaceMethod.D_RS))
        .hasMessageContaining("trained for p-rs only");
  }

  @Test
  void tooFewPairsAreRefusedWithTheirNumber() {
    List<Exemplar> few = Invented.pairs(3, Invented::sketch, TUNED);

    assertThatThrownBy(() -> FaceModel.train(few, Modality.SKETCH, TUNED, Progress.NONE))
        .isInstanceOf(Problem.class)
        .hasMessageContainingAll("Too few training pairs", "sketch", "is 3");
  }

  @ParameterizedTest
  @EnumSource
  void oneImageUnderEveryNameIsRefused(Preset preset) {
    Recipe recipe = Recipe.of(preset, null, null);
    Description face = recipe.describe(photo(1));
    List<Exemplar> same =
        IntStream.range(0, 16)
            .mapToObj(i -> new Exemplar("p" + i / 2, Modality.PHOTO, face))
            .toList();

    assertThatThrownBy(() -> FaceModel.train(same, Modality.PHOTO, recipe, Progress.NONE))
        .isInstanceOf(Problem.class)
        .hasMessageContaining("all alike");
  }

  @ParameterizedTest
  @EnumSource
  void theFewestSubjectsTrainWithSeveralImagesAndUnpairedPhotos(Preset preset) {
    Recipe recipe = Recipe.of(preset, null, null);
    List<Exemplar> exemplars =
        Stream.concat(
                Invented.pairs(FaceModel.FEWEST_SUBJECTS, Invented::sketch, recipe).stream(),
                Stream.of(
                    Exemplar.of("p1", Invented.face(1, 2, Modality.SKETCH), recipe),
                    Exemplar.of("p2", Invented.face(2, 2, Modality.PHOTO), recipe),
                    Exemplar.of("unpaired", photo(30), recipe)))
            .toList();

    FaceModel model = FaceModel.train(exemplars, Modality.SKETCH, recipe, Progress.NONE);

    assertThat(model.subjects()).isEqualTo(FaceModel.FEWEST_SUBJECTS);
    assertThat(
            Invented.rank1(
                model.matcher(FaceMethod.FUSED),
                strangers(10, Invented::sketch),
                strangers(10, Invented::photo)))
        .isGreaterThanOrEqualTo(0.4);
  }

  @Test
  void trainingStopsWhenItIsCancelled() {
    List<Exemplar> pairs = Invented.pairs(10, Invented::sketch, TUNED);
    Progress cancelled =
        (_, _, _) -> {
          throw new Cancelled();
        };

    assertThatThrownBy(() -> FaceModel.train(pairs, Modality.SKETCH, TUNED, cancelled))
        .isInstanceOf(Cancelled.class);
  }

  private static float[] scores(Matcher matcher, int photos) {
    List<Template> gallery = matcher.references(strangers(photos, Invented::photo));
    return search(
            matcher, onePerPerson(gallery), Query.of(matcher.probe(sketch(STRANGERS), Trace.NONE)))
        .ofPerson();
  }

  private static Archive atOddAddresses(Archive archive) {
    Archive copy = Archive.empty();
    copy.settings().putAll(archive.settings());
    archive
        .arrays()
        .forEach(
            (name, array) -> {
              MemorySegment odd = Arena.ofAuto().allocate(array.byteSize() + 1, 8).asSlice(1);
              copy.arrays().put(name, odd.copyFrom(array));
            });
    return copy;
  }
}
