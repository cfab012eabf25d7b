package tragus.recognition;

import static tragus.recognition.CoarseRows.ORDER;
import static tragus.recognition.CoarseRows.STEP;
import static tragus.recognition.CoarseRows.ZERO;

/**
 * A {@link QuantisedProbe#rough} probe, laid out for {@link CoarseRows} and 16-bit arithmetic.
 *
 * <p>The four values in a short are never taken apart. With s = a + 16 b, and the probe's values p
 * and q, p a + q b = p s + (q − 16 p) (s ≫ 4), and so on for all four. The terms overflow, but
 * their sum does not.
 *
 * @param ofWords four for each word of its stretch, each twice in an int, which is quicker to
 *     broadcast
 * @param total of the probe's values
 * @param ofRow where its scores go
 */
record ShortFactors(int[] ofWords, int total, float scale, float[] ofRow) {
  static ShortFactors of(QuantisedProbe probe, float[] ofRow) {
    int[] ofWords = new int[4 * probe.stretch().words()];
    int total = 0;
    for (int place = 0; place < 4; place++) {
      int own = ORDER.get(place);
      int before = ORDER.get(Math.max(0, place - 1));
      for (int word = 0; word < ofWords.length / 4; word++) {
        int first = 4 * (probe.stretch().from() + word);
        int value = (int) probe.values()[first + own];
        int carried = place == 0 ? 0 : STEP * (int) probe.values()[first + before];
        ofWords[4 * word + place] = (char) (value - carried) * 0x1_0001;
        total += value;
      }
    }
    return new ShortFactors(ofWords, total, STEP * probe.scale(), ofRow);
  }

  /** What a sum begins with, so that it ends within a signed short. */
  short start() {
    return (short) (-ZERO * total);
  }

  /** What a sum gains when each coarse value stands for the middle of its step. */
  float toMiddle() {
    return total / 2f;
  }
}
