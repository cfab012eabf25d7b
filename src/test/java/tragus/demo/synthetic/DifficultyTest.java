package tragus.demo.synthetic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.core.sample.Trace;
import tragus.demo.synthetic.ear.SyntheticEars;
import tragus.demo.synthetic.face.SyntheticFaces;
import tragus.recognition.FitCache;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.ear.EarMatchers;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.face.direct.DirectMatcher;

/** People can be told apart, but not every time. */
@Tag("slow")
class DifficultyTest {
  private static final int PEOPLE = 20;

  @Test
  void sketchesAreNeitherHopelessNorTrivial() {
    long hits =
        hits(
            DirectMatcher.of(Preset.PAPER),
            (person, capture) ->
                SyntheticFaces.capture(
                        person, capture, capture == 0 ? Modality.PHOTO : Modality.SKETCH)
                    .sample());
    assertThat(hits).isBetween(8L, PEOPLE - 1L);
  }

  @Test
  void earsAreNeitherHopelessNorTrivial() {
    long hits =
        hits(
            EarMatchers.of(Preset.PAPER, EarMethod.NEAREST),
            (person, capture) -> SyntheticEars.scan(person, capture, Side.LEFT));
    assertThat(hits).isBetween(8L, PEOPLE - 1L);
  }

  @Test
  void theDemosEarValidationIsACurveForTheTunedPresetToo() {
    long hits =
        hits(
            EarMatchers.of(Preset.TUNED, EarMethod.FUSED),
            (person, capture) ->
                SyntheticEars.scan(
                    person,
                    capture == 0 ? 0 : SampleSet.tested(person, Modality.EAR).capture(),
                    Side.LEFT));
    assertThat(hits).isBetween(8L, PEOPLE - 1L);
  }

  private static long hits(Matcher matcher, BiFunction<Integer, Integer, Sample> capture) {
    List<Sample> enrolled = IntStream.range(0, PEOPLE).mapToObj(p -> capture.apply(p, 0)).toList();
    List<Query> queries =
        IntStream.range(0, PEOPLE)
            .mapToObj(p -> Query.of(matcher.probe(capture.apply(p, 1), Trace.NONE)))
            .toList();
    var gallery =
        References.of(matcher.references(enrolled), IntStream.range(0, PEOPLE).toArray(), PEOPLE);
    List<Scores> scores =
        matcher.fit(gallery, FitCache.NONE, Progress.NONE).score(queries, Progress.NONE);
    return IntStream.range(0, PEOPLE).filter(p -> scores.get(p).top(1)[0] == p).count();
  }
}
