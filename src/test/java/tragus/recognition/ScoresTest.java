package tragus.recognition;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ScoresTest {
  @Test
  void aPersonTakesOnePlaceWithTheirBestRow() {
    var gallery =
        new References(MemorySegment.NULL, 0, new int[] {0, 0, 1, References.NOBODY, 2, 3}, 4);
    float[] ofRow = {0.2f, 0.7f, 0.5f, 9, Float.NEGATIVE_INFINITY, 0.9f};

    Scores scores =
        Scores.bestOfEach(
            ofRow, gallery, new Query(List.of(), person -> person != 3), Archive.empty());

    assertThat(scores.top(50)).containsExactly(0, 1);
    assertThat(scores.bestRow()[0]).isEqualTo(1);
    assertThat(scores.compared()).isEqualTo(2);
  }

  @Property(seed = "1")
  void theTopIsAStableSortByScore(
      @ForAll List<@IntRange(min = -3, max = 3) Integer> whole,
      @ForAll @IntRange(min = 1, max = 60) int count) {
    float[] ofPerson = new float[whole.size()];
    IntStream.range(0, whole.size()).forEach(i -> ofPerson[i] = (float) whole.get(i));

    int[] top = new Scores(ofPerson, new int[whole.size()], Archive.empty()).top(count);

    assertThat(top)
        .containsExactly(
            IntStream.range(0, whole.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> -whole.get(i)))
                .limit(count)
                .mapToInt(i -> i)
                .toArray());
  }

  /** A large gallery is sampled for a floor, which ties, filters and patterns could mislead. */
  @Property(seed = "3", tries = 60)
  void theTopOfManyIsThatOfAFullSort(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 500) int count,
      @ForAll @IntRange(min = 0, max = 3) int kind) {
    var random = new Random(seed);
    float[] ofPerson = new float[40_000];
    for (int person = 0; person < ofPerson.length; person++) {
      ofPerson[person] =
          switch (kind) {
            case 0 -> (float) random.nextGaussian();
            case 1 -> (float) random.nextInt(5);
            case 2 -> random.nextInt(200) == 0 ? random.nextFloat() : Float.NaN;
            default -> random.nextFloat() + (person % 127 == 0 ? 1f : 0f);
          };
    }

    int[] top = new Scores(ofPerson, new int[ofPerson.length], Archive.empty()).top(count);

    assertThat(top)
        .containsExactly(
            IntStream.range(0, ofPerson.length)
                .filter(person -> !Float.isNaN(ofPerson[person]))
                .boxed()
                .sorted(Comparator.comparingDouble(person -> -ofPerson[person]))
                .limit(count)
                .mapToInt(person -> person)
                .toArray());
  }

  @Property(seed = "2", tries = 100)
  void reusingTheRowsScoresChangesNoResult(@ForAll long seed, @ForAll boolean oneRowEach) {
    var random = new Random(seed);
    int[] personOfRow = new int[20];
    float[] ofRow = new float[20];
    for (int row = 0; row < ofRow.length; row++) {
      personOfRow[row] =
          random.nextInt(6) == 0 ? References.NOBODY : oneRowEach ? row : random.nextInt(20);
      ofRow[row] = random.nextInt(6) == 0 ? Float.NEGATIVE_INFINITY : random.nextFloat();
    }
    var gallery = new References(MemorySegment.NULL, 0, personOfRow, 20);
    var query = new Query(List.of(), person -> person % 5 != 0);
    Scores plain = Scores.bestOfEach(ofRow, gallery, query, Archive.empty());

    Scores reused = Scores.reusing(ofRow, gallery, query, Archive.empty());

    assertThat(reused.ofPerson()).containsExactly(plain.ofPerson());
    assertThat(Arrays.stream(plain.top(20)))
        .allMatch(person -> reused.bestRow()[person] == plain.bestRow()[person]);
  }
}
