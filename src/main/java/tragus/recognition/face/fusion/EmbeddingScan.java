package tragus.recognition.face.fusion;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.recognition.Archive;
import tragus.recognition.References;
import tragus.recognition.face.CompactRows;

/**
 * The embedder's part of a template and its score. After the other method's values, a row holds the
 * grey embedding, then how the colour one differs from it, and last whether there is any colour.
 *
 * <p>Each search standardises the cosines by those of the gallery's people, since a network's scale
 * is not known. Colour photos are standardised among themselves, so that having colour is no
 * advantage to anyone.
 */
final class EmbeddingScan {
  /** With the other method's 1,024 values and the scale, a row stays under 2 KB. */
  private static final int MOST_VALUES = 1016;

  private static final int MOST_SAMPLED = 4096;

  /** The scores of fewer people say more about the mate than about strangers. */
  private static final int FEWEST_SAMPLED = 30;

  /** The mean and deviation of strangers' cosines where the gallery cannot show them. */
  private static final float[] USUAL = {0, 0.1f};

  /** Large enough to outlast the rounding of a row, and too small to coarsen it. */
  private static final float COLOURED = 0.05f;

  /** The constant with the mean and deviation in grey and then, if it was used, in colour. */
  private static final String STRANGERS = "embedding-strangers";

  /** The constant with the gallery's mean embedding. */
  private static final String MEAN = "embedding-mean";

  private final int start;
  private final int width;
  private final int colourWidth;

  /** For embeddings of {@code width} values, behind {@code start} values of another method. */
  EmbeddingScan(int start, int width) {
    this.start = start;
    this.width = width;
    colourWidth = Math.min(width, MOST_VALUES - 1 - width);
  }

  /**
   * The vectors of a probe; that in colour may be empty.
   *
   * @param centring the share of the gallery's mean that they lose
   */
  record ProbeVectors(float[] grey, float[] colour, float centring) {}

  int rowValues() {
    return start + width + colourWidth + 1;
  }

  /** Fills its part of a row. */
  void write(float[] grey, float[] colour, float[] row) {
    System.arraycopy(grey, 0, row, start, width);
    if (colour.length > 0) {
      for (int i = 0; i < colourWidth; i++) {
        row[start + width + i] = colour[i] - grey[i];
      }
      row[rowValues() - 1] = COLOURED;
    }
  }

  /** For each probe, each row's cosine in grey and, if the probe has colour, in colour. */
  List<List<float[]>> cosines(
      List<ProbeVectors> probes, References rows, Archive constants, Progress progress) {
    float[] mean = constants.arrays().containsKey(MEAN) ? constants.floats(MEAN) : new float[width];
    List<float[]> vectors = new ArrayList<>();
    for (ProbeVectors probe : probes) {
      vectors.add(less(probe.grey, probe.centring, mean));
      if (probe.colour.length > 0) {
        // Where only some values of the difference fit, they stand for the rest.
        float[] both = Arrays.copyOf(less(probe.colour, probe.centring, mean), width + colourWidth);
        for (int i = 0; i < colourWidth; i++) {
          both[width + i] = both[i] * ((float) width / colourWidth);
        }
        vectors.add(both);
      }
    }
    Iterator<float[]> dots =
        Arrays.asList(CompactRows.dots(vectors, start, rows, progress)).iterator();
    return probes.stream()
        .map(
            probe ->
                probe.colour.length > 0 ? List.of(dots.next(), dots.next()) : List.of(dots.next()))
        .toList();
  }

  /** The rows by which a gallery's searches are standardised. */
  static int[] sample(References gallery) {
    return CompactRows.onePerPerson(gallery, MOST_SAMPLED);
  }

  /**
   * Keeps the mean of the sampled rows among a search's constants. Probes that are no photos lose
   * it. The network makes little of them, so a photo that is close to the mean would otherwise come
   * up for each.
   */
  void centreOn(References gallery, int[] sample, Archive constants) {
    if (sample.length >= FEWEST_SAMPLED) {
      float[] sum = new float[start + width];
      for (int row : sample) {
        Floats.add(sum, 1f / sample.length, CompactRows.values(gallery.template(row), sum.length));
      }
      constants.put(MEAN, Arrays.copyOfRange(sum, start, sum.length));
    }
  }

  /** Measures the strangers of one search, and keeps them among its constants. */
  void measure(List<float[]> cosines, References gallery, int[] sample, Archive constants) {
    int[] coloured = Arrays.stream(sample).filter(row -> hasColour(gallery, row)).toArray();
    boolean inColour =
        cosines.size() > 1
            && (coloured.length >= FEWEST_SAMPLED || coloured.length == sample.length);
    float[] strangers = Arrays.copyOf(spread(cosines.getFirst(), sample), inColour ? 4 : 2);
    if (inColour) {
      System.arraycopy(spread(cosines.getLast(), coloured), 0, strangers, 2, 2);
    }
    constants.put(STRANGERS, strangers);
  }

  /** Each row's score in strangers' deviations, in the first of the arrays. */
  float[] standardised(List<float[]> cosines, References rows, Archive constants) {
    float[] strangers = constants.floats(STRANGERS);
    float[] scores = cosines.getFirst();
    float[] colour = cosines.getLast();
    for (int row = 0; row < scores.length; row++) {
      scores[row] =
          strangers.length > 2 && hasColour(rows, row)
              ? (colour[row] - strangers[2]) / strangers[3]
              : (scores[row] - strangers[0]) / strangers[1];
    }
    return scores;
  }

  private static float[] less(float[] vector, float share, float[] mean) {
    float[] rest = vector.clone();
    Floats.add(rest, -share, mean);
    return rest;
  }

  private boolean hasColour(References gallery, int row) {
    return gallery.rows().get(JAVA_BYTE, (long) row * gallery.rowBytes() + rowValues() - 1) > 0;
  }

  private static float[] spread(float[] cosines, int[] rows) {
    if (rows.length < FEWEST_SAMPLED) {
      return USUAL;
    }
    double mean = Arrays.stream(rows).mapToDouble(row -> cosines[row]).average().orElseThrow();
    double variance =
        Arrays.stream(rows)
            .mapToDouble(row -> Math.pow(cosines[row] - mean, 2))
            .average()
            .orElseThrow();
    return new float[] {(float) mean, (float) Math.sqrt(variance + 1e-8)};
  }
}
