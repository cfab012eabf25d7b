package tragus.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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
import tragus.recognition.ear.EarMatchers;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.face.direct.DirectMatcher;

/** The paper preset never changes, so neither may these scores, whatever library is upgraded. */
class GoldenScoresTest {
  @Test
  void ears() {
    float[] scores =
        scores(
            EarMatchers.of(Preset.PAPER, EarMethod.NEAREST),
            SyntheticEars.scan(1, 1, Side.LEFT),
            person -> SyntheticEars.scan(person, 0, Side.LEFT));
    assertThat(scores).containsExactly(new float[] {-2.128f, -2.950f, -2.807f}, within(0.01f));
  }

  @Test
  void faces() {
    float[] scores =
        scores(
            DirectMatcher.of(Preset.PAPER),
            SyntheticFaces.capture(1, 1, Modality.SKETCH).sample(),
            person -> SyntheticFaces.capture(person, 0, Modality.PHOTO).sample());
    assertThat(scores).containsExactly(new float[] {0.5898f, 0.1166f, 0.0236f}, within(0.001f));
  }

  private static float[] scores(Matcher matcher, Sample probe, IntFunction<Sample> reference) {
    var templates = matcher.references(IntStream.rangeClosed(1, 3).mapToObj(reference).toList());
    return matcher
        .fit(References.of(templates, new int[] {0, 1, 2}, 3), FitCache.NONE, Progress.NONE)
        .score(List.of(Query.of(matcher.probe(probe, Trace.NONE))), Progress.NONE)
        .getFirst()
        .ofPerson();
  }
}
