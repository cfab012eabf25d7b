package tragus.recognition.face.tuned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tragus.recognition.face.Invented.STRANGERS;
import static tragus.recognition.face.Invented.sketchModel;
import static tragus.recognition.face.Invented.strangers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.recognition.Agreement;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Template;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Invented;
import tragus.recognition.face.Role;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.features.Description;

@Tag("slow")
class TunedMatcherTest {
  private final FaceMatcher matcher = sketchModel(Preset.TUNED).matcher(FaceMethod.FUSED);

  private float[] scores(Sample.Face probe, References gallery) {
    return Invented.search(matcher, gallery, Query.of(matcher.probe(probe, Trace.NONE))).ofPerson();
  }

  @Test
  void aMirroredProbeFindsItsPersonWithNearlyTheSameScore() {
    References gallery = Invented.onePerPerson(matcher.references(strangers(20, Invented::photo)));
    for (int person = 0; person < 6; person++) {
      Sample.Face sketch = Invented.sketch(STRANGERS + person);

      float[] mirrored = scores(Invented.mirrored(sketch), gallery);

      assertThat(mirrored[person]).isCloseTo(scores(sketch, gallery)[person], within(0.6f));
    }
  }

  @Test
  void aModelLearnsToDiscountAStrangerWhoIsCutAsTightlyAsTheProbe() {
    List<Template> loose = matcher.references(strangers(12, Invented::photo));
    List<Template> tight = matcher.references(strangers(12, i -> cut(Invented.photo(i))));
    double gained = 0;

    for (int person = STRANGERS + 12; person < STRANGERS + 20; person++) {
      Sample.Face sketch = cut(Invented.sketch(person));
      float[] ofLoose = scores(sketch, Invented.onePerPerson(loose));
      float[] ofTight = scores(sketch, Invented.onePerPerson(tight));
      gained += IntStream.range(0, 12).mapToDouble(i -> ofTight[i] - ofLoose[i]).sum() / (8 * 12);
    }

    // In strangers' deviations. A model that has seen no such probes gives over 0.8.
    assertThat(gained).isLessThan(0.65);
  }

  @ParameterizedTest
  @EnumSource(names = {"SKETCH", "PHOTO"})
  void eyesThatWerePlacedCarelesslyCostTheRightPersonLittle(Modality modality) {
    References gallery = Invented.onePerPerson(matcher.references(strangers(6, Invented::photo)));
    double kept = 0;

    for (int person = 0; person < 6; person++) {
      Sample.Face probe = Invented.face(STRANGERS + person, 1, modality);
      Eyes eyes = probe.eyes();
      double off = 0.1 * eyes.distance();
      var careless =
          new Sample.Face(
              modality,
              probe.image(),
              new Eyes(eyes.leftX() + off, eyes.leftY() + off, eyes.rightX(), eyes.rightY() - off));
      kept += scores(careless, gallery)[person] / scores(probe, gallery)[person] / 6;
    }

    // Views that all follow the given eyes keep less than half.
    assertThat(kept).isGreaterThan(0.75);
  }

  @Test
  void onlyAVeryGrainySketchIsSmoothedWhichBringsItNearerToTheCleanOne() {
    Subspaces subspaces = Subspaces.in(sketchModel(Preset.TUNED).archive());
    double asItIs = 0;
    double smoothed = 0;

    for (int person = STRANGERS; person < STRANGERS + 6; person++) {
      Description clean = matcher.recipe().describe(Invented.sketch(person));
      Description grainy = matcher.recipe().describe(Invented.grainy(Invented.sketch(person), 0.6));
      List<float[]> plain = subspaces.project(List.of(clean, grainy), Role.PROBE);
      assertThat(ProbeViews.of(clean, subspaces).vector(0))
          .containsExactly(plain.getFirst(), within(1e-4f));
      asItIs += Floats.correlation(plain.getFirst(), plain.getLast());
      smoothed += Floats.correlation(plain.getFirst(), ProbeViews.of(grainy, subspaces).vector(0));
    }

    assertThat(smoothed).isGreaterThan(1.05 * asItIs);
  }

  @Test
  void picturesOfNothingButGrainDoNotAgreeOnAnyone() {
    References gallery = Invented.onePerPerson(matcher.references(strangers(20, Invented::photo)));
    var random = new SplittableRandom(1);
    float[] mean = new float[20];

    for (int picture = 0; picture < 8; picture++) {
      Raster noise = Raster.of(FaceCrop.WIDTH, FaceCrop.HEIGHT, (_, _) -> random.nextDouble());
      Floats.add(
          mean, 1f / 8, scores(new Sample.Face(Modality.SKETCH, noise, FaceCrop.EYES), gallery));
    }

    // In strangers' deviations. With the grain left in, it is over 2.
    Arrays.sort(mean);
    assertThat(mean[19] - mean[0]).isLessThan(1.3f);
  }

  @Test
  void itsPatchMapIsTheSameOnBothSidesAndSaysSo() {
    Agreement agreement = matcher.agreement(Invented.sketch(STRANGERS), Invented.photo(STRANGERS));

    int columns = agreement.grid().columns();
    float[] patches = agreement.similarity();
    assertThat(agreement.folded()).isTrue();
    for (int patch = 0; patch < patches.length; patch++) {
      assertThat(patches[patch]).isEqualTo(patches[patch + columns - 1 - 2 * (patch % columns)]);
    }
  }

  /** With nothing more than 1.4 eye distances above the eyes, or 1.4 to either side. */
  private static Sample.Face cut(Sample.Face face) {
    Eyes eyes = face.eyes();
    double reach = 1.4 * eyes.distance();
    double middle = (eyes.leftX() + eyes.rightX()) / 2;
    Raster image = face.image();
    return new Sample.Face(
        face.modality(),
        Raster.of(
            image.width(),
            image.height(),
            (x, y) ->
                image.between(
                    Math.clamp(x, middle - reach, middle + reach),
                    Math.max(y, eyes.leftY() - reach))),
        eyes);
  }

  /**
   * A large gallery is scanned with a blend of the probe's views, and only its best people with
   * all.
   */
  @Test
  void aLargeGalleryScoresItsBestAsASmallOneDoesAndTheRestLowerButNearlyInOrder() {
    List<Template> few = matcher.references(strangers(20, Invented::photo));
    List<Template> many = new ArrayList<>(few);
    many.addAll(Collections.nCopies(20_000, few.getFirst()));
    Sample.Face sketch = Invented.sketch(STRANGERS);
    float[] inSmall = scores(sketch, Invented.onePerPerson(few));

    float[] inLarge = scores(sketch, Invented.onePerPerson(many));

    assertThat(inLarge[0]).isEqualTo(inSmall[0]);
    var lost =
        IntStream.range(1, 20)
            .mapToDouble(person -> inSmall[person] - inLarge[person])
            .summaryStatistics();
    assertThat(lost.getMin()).isGreaterThan(0.5);
    assertThat(lost.getMax() - lost.getMin()).isLessThan(1);
  }

  @Test
  void aTurnedHeadIsShortlistedByItsFrontalViews() {
    // Two values and a handicap: the head as it is turned, and then twice from the front.
    var views = new ProbeViews(new Matrix(3, 3, new float[] {9, 0, 3, 0, 1, 0, 0, 3, 0}));

    ProbeViews blend = views.blended(0.45f);

    assertThat(blend.vector(0)).containsExactly(new float[] {0, 2}, within(0.01f));
    assertThat(blend.handicap(0)).isCloseTo(0, within(0.01f));
  }

  @Test
  void aListLongerThanTheUsualShortlistHoldsOnlyScoresThatReplay() {
    List<Template> few = matcher.references(strangers(20, Invented::photo));
    List<Template> many = IntStream.range(0, 20_000).mapToObj(row -> few.get(row % 20)).toList();
    Template probe = matcher.probe(Invented.sketch(STRANGERS), Trace.NONE);
    var query = new Query(List.of(probe), _ -> true, 19_000);
    float[] exact = Invented.search(matcher, Invented.onePerPerson(few), query).ofPerson();

    Scores scores = Invented.search(matcher, Invented.onePerPerson(many), query);

    assertThat(Arrays.stream(scores.top(query.listed())))
        .hasSize(19_000)
        .allMatch(person -> scores.ofPerson()[person] == exact[person % 20]);
  }

  @Test
  void prototypesWeighMostInTheFusion() {
    float[] weights = Fusion.in(sketchModel(Preset.TUNED).archive(), FaceMethod.FUSED).weights();

    assertThat(weights[Subspaces.P_RS]).isGreaterThan(weights[Subspaces.D_RS]);
  }
}
