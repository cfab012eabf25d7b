package tragus.recognition.ear.classify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.recognition.FitCache;

/**
 * Pins what LC-KSVD learns, since a recorded search must get the same scores when it is replayed.
 */
class LcKsvdGoldenTest {
  private static final int PEOPLE = 6;
  private static final int SCANS = 4;
  private static final int LENGTH = 45;

  @Test
  void paper() {
    assertThat(scores(Preset.PAPER))
        .containsExactly(
            new float[] {0.0205f, 0.4898f, 0.1618f, 0.0213f, 0.2387f, 0.1024f}, within(2e-4f));
  }

  @Test
  void tuned() {
    assertThat(scores(Preset.TUNED))
        .containsExactly(
            new float[] {0.1265f, 0.5212f, 0.3964f, 0.0908f, 0.2463f, 0.1626f}, within(2e-4f));
  }

  /** The probe mixes three people, so that several scores are responses and the rest distances. */
  private static float[] scores(Preset preset) {
    var random = new Random(1);
    List<float[]> people =
        IntStream.range(0, PEOPLE).mapToObj(_ -> noisy(new float[LENGTH], 0.5f, random)).toList();
    List<Integer> owners = IntStream.range(0, PEOPLE * SCANS).mapToObj(row -> row / SCANS).toList();
    LabelledVectors gallery =
        LabelledVectors.of(
            owners.stream().map(owner -> noisy(people.get(owner), 0.3f, random)).toList(), owners);
    float[] probe = new float[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
      probe[i] = 0.5f * people.get(1)[i] + 0.3f * people.get(2)[i] + 0.2f * people.get(4)[i];
    }

    float[] ofRow =
        Classifier.fit(preset, EarMethod.LC_KSVD, gallery, FitCache.NONE, Progress.NONE)
            .score(noisy(probe, 0.3f, random));

    float[] ofPerson = new float[PEOPLE];
    for (int row = 0; row < ofRow.length; row++) {
      ofPerson[owners.get(row)] += Float.isNaN(ofRow[row]) ? 0 : ofRow[row];
    }
    return ofPerson;
  }

  private static float[] noisy(float[] vector, float most, Random random) {
    float[] noisy = vector.clone();
    for (int i = 0; i < noisy.length; i++) {
      noisy[i] += most * random.nextFloat();
    }
    return noisy;
  }
}
