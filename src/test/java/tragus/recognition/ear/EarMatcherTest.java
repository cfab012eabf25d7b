package tragus.recognition.ear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Searcher;
import tragus.recognition.Template;
import tragus.recognition.ear.classify.Classifier;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.classify.LabelledVectors;

/** What every ear matcher must do. Person n, from 0, has the rows 2n and 2n + 1. */
class EarMatcherTest {
  private static final int PEOPLE = 5;
  private static final Matcher FUSED = EarMatchers.of(Preset.TUNED, EarMethod.FUSED);
  private static final Map<Preset, List<Template>> ROWS = new EnumMap<>(Preset.class);

  static Stream<EarSettings> everyMatcher() {
    return Stream.of(Preset.values())
        .flatMap(preset -> Stream.of(EarMethod.values()).map(m -> EarSettings.of(preset, m)));
  }

  @ParameterizedTest
  @MethodSource("everyMatcher")
  void ranksEveryoneWithTheMateFirstAndReplaysWhatItCan(EarSettings settings) {
    Matcher matcher = EarMatchers.of(settings);
    Query query = query(matcher, Ears.of(3, 4));

    Scores scores = search(matcher, gallery(settings), query);

    assertThat(scores.top(PEOPLE)).hasSize(PEOPLE).startsWith(2);
    assertThat(scores.ofPerson()).doesNotHaveDuplicates();
    assertThat(scores.bestRow()[2]).isIn(4, 5);
    boolean ofOnePair =
        settings.method().alignsSurfaces()
            || settings.equals(EarSettings.of(Preset.PAPER, EarMethod.NEAREST));
    assertThat(matcher.replay(query, rows(settings).subList(4, 6), scores.constants()))
        .isEqualTo(ofOnePair ? OptionalDouble.of(scores.ofPerson()[2]) : OptionalDouble.empty());
    assertThat(query.probes().getFirst().bytes().byteSize()).isEqualTo(matcher.templateBytes());
  }

  @ParameterizedTest
  @MethodSource("everyMatcher")
  void comparesARightEarWithLeftOnesOnlyWhenAsked(EarSettings settings) {
    Query right = query(EarMatchers.of(settings), Ears.mirrored(Ears.of(3, 4)));

    assertThat(search(EarMatchers.of(settings), gallery(settings), right).compared()).isZero();
    assertThat(search(EarMatchers.of(settings.withBothSides()), gallery(settings), right).top(1))
        .containsExactly(2);
  }

  @ParameterizedTest
  @MethodSource("everyMatcher")
  void leavesOutRowsOutOfUseAndPeopleFilteredAway(EarSettings settings) {
    Matcher matcher = EarMatchers.of(settings);
    int gone = References.NOBODY;
    References gallery =
        References.of(rows(settings), new int[] {gone, gone, 1, 1, 2, gone, 3, 3, 4, 4}, PEOPLE);
    var query = new Query(query(matcher, Ears.of(3, 4)).probes(), person -> person != 3);

    assertThat(search(matcher, gallery, query).top(PEOPLE)).containsExactlyInAnyOrder(1, 2, 4);
  }

  @ParameterizedTest
  @MethodSource("everyMatcher")
  void searchesAGalleryOfOneScanWithSeveralProbes(EarSettings settings) {
    Matcher matcher = EarMatchers.of(settings);
    References one = References.of(rows(settings).subList(0, 1), new int[1], 1);
    var both = new Query(List.of(rows(settings).get(9), rows(settings).get(1)), _ -> true);

    float mate = search(matcher, one, Query.of(rows(settings).get(1))).ofPerson()[0];
    float stranger = search(matcher, one, Query.of(rows(settings).get(9))).ofPerson()[0];

    assertThat(search(matcher, one, both).ofPerson()[0])
        .isFinite()
        .isEqualTo(Math.max(mate, stranger));
  }

  @Test
  void theCascadeKeepsTheMateWithItsExhaustiveScoreAndEveryScoreReplays() {
    EarSettings settings = EarSettings.of(Preset.TUNED, EarMethod.FUSED);
    Query query = query(FUSED, Ears.underHair(Ears.of(3, 4)));
    Scores plain = search(EarMatchers.of(Preset.TUNED, EarMethod.ICP), gallery(settings), query);

    Scores cascaded = score(new SurfaceSearch(settings, gallery(settings), 4, 2), query);

    int[] order = cascaded.top(PEOPLE);
    assertThat(order[0]).isEqualTo(2);
    assertThat(cascaded.ofPerson()[2]).isEqualTo(plain.ofPerson()[2]);
    assertThat(cascaded.ofPerson()[order[1]]).isGreaterThan(-1.5f);
    assertThat(cascaded.ofPerson()[order[2]]).isBetween(-2.5f, -1.5f);
    assertThat(cascaded.ofPerson()[order[4]]).isLessThan(-3.5f);
    for (int person = 0; person < PEOPLE; person++) {
      List<Template> own = rows(settings).subList(2 * person, 2 * person + 2);
      assertThat(FUSED.replay(query, own, cascaded.constants()))
          .hasValue(cascaded.ofPerson()[person]);
    }
  }

  @Test
  void theTunedLcKsvdSearchesALargeGalleryWithoutLearningIt() {
    EarSettings settings = EarSettings.of(Preset.TUNED, EarMethod.LC_KSVD);
    int people = Classifier.MOST_SCANS_FOR_SPARSE_CODING + 1;
    // Everyone else is a right ear, which keeps the test quick.
    List<Template> rows =
        new ArrayList<>(
            Collections.nCopies(people, FUSED.probe(Ears.mirrored(Ears.of(1, 1)), Trace.NONE)));
    IntStream.range(0, PEOPLE)
        .forEach(person -> rows.set(1000 * person, rows(settings).get(2 * person)));
    FitCache none =
        (name, _) -> {
          throw new AssertionError(name);
        };

    Searcher searcher =
        EarMatchers.of(settings)
            .fit(
                References.of(rows, IntStream.range(0, people).toArray(), people),
                none,
                Progress.NONE);

    assertThat(score(searcher, query(FUSED, Ears.underHair(Ears.of(3, 4)))).top(1))
        .containsExactly(2000);
  }

  @Test
  void theDistanceThatViewersShowIsTheScore() {
    References one = References.of(FUSED.references(List.of(Ears.of(1, 1))), new int[1], 1);
    assertThat(search(FUSED, one, query(FUSED, Ears.of(1, 2))).ofPerson()[0])
        .isEqualTo((float) -EarViews.distance(Ears.of(1, 2), Ears.of(1, 1)).millimetres());
  }

  @Test
  void eachSideLearnsItsOwnDictionaryOnce() {
    EarSettings settings = EarSettings.of(Preset.PAPER, EarMethod.LC_KSVD);
    Matcher matcher = EarMatchers.of(settings);
    List<Template> rows = new ArrayList<>(rows(settings).subList(0, 2));
    rows.addAll(matcher.references(List.of(Ears.mirrored(Ears.of(2, 1)))));
    References gallery = References.of(rows, new int[] {0, 0, 1}, 2);
    Map<String, Archive> kept = new HashMap<>();
    FitCache cache = (name, learn) -> kept.computeIfAbsent(name, _ -> learn.get());
    Query right = query(matcher, Ears.mirrored(Ears.of(2, 2)));

    Scores first = score(matcher.fit(gallery, cache, Progress.NONE), right);
    Scores again = score(matcher.fit(gallery, (name, _) -> kept.get(name), Progress.NONE), right);

    assertThat(kept).hasSize(2);
    assertThat(first.top(2)).containsExactly(1);
    assertThat(again.ofPerson()[1]).isEqualTo(first.ofPerson()[1]);
  }

  @Test
  void aLargeGalleryMovesThePaperPresetToAMethodThatScales() {
    assertThat(EarMatchers.best(Preset.PAPER, 620, 62)).isEqualTo(EarMethod.LC_KSVD);
    assertThat(EarMatchers.notice(Preset.PAPER, 620, 62)).isEmpty();
    assertThat(EarMatchers.best(Preset.PAPER, 10_000, 10_000)).isEqualTo(EarMethod.NEAREST);
    assertThat(EarMatchers.notice(Preset.PAPER, 10_000, 10_000).orElseThrow()).contains("nearest");
    assertThat(EarMatchers.best(Preset.TUNED, 10_000, 10_000)).isEqualTo(EarMethod.FUSED);

    LabelledVectors many =
        LabelledVectors.of(Collections.nCopies(5001, new float[1]), Collections.nCopies(5001, 0));
    assertThatThrownBy(
            () -> Classifier.fit(Preset.PAPER, EarMethod.SRC, many, FitCache.NONE, Progress.NONE))
        .hasMessageContaining("at most 5,000 scans");
  }

  @Test
  void anEarAgreesWithItselfExceptUnderHair() {
    float[] similarity = FUSED.agreement(Ears.underHair(Ears.of(1, 1)), Ears.of(1, 1)).similarity();
    float[] stranger = FUSED.agreement(Ears.of(2, 1), Ears.of(1, 1)).similarity();
    int low = 6 * 6 + 3;

    assertThat(similarity[3]).isNaN();
    assertThat(similarity[low]).isGreaterThan(0.8f).isGreaterThan(stranger[low]);
  }

  private static List<Template> rows(EarSettings settings) {
    return ROWS.computeIfAbsent(
        settings.preset(),
        _ ->
            EarMatchers.of(settings)
                .references(
                    IntStream.range(0, 2 * PEOPLE)
                        .<Sample>mapToObj(row -> Ears.of(row / 2 + 1, row % 2 + 1))
                        .toList()));
  }

  private static References gallery(EarSettings settings) {
    return References.of(
        rows(settings), IntStream.range(0, 2 * PEOPLE).map(row -> row / 2).toArray(), PEOPLE);
  }

  private static Query query(Matcher matcher, Sample.Ear ear) {
    return Query.of(matcher.probe(ear, Trace.NONE));
  }

  private static Scores search(Matcher matcher, References gallery, Query query) {
    return score(matcher.fit(gallery, FitCache.NONE, Progress.NONE), query);
  }

  private static Scores score(Searcher searcher, Query query) {
    return searcher.score(List.of(query), Progress.NONE).getFirst();
  }
}
