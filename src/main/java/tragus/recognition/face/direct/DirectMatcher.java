package tragus.recognition.face.direct;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Vectors;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Template;
import tragus.recognition.face.CompactRows;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.Role;
import tragus.recognition.face.RowScores;
import tragus.recognition.face.RowScores.RowScorer;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.network.FaceNetworks;

/** Search with no training: the cosine between two faces' vectors, each less the gallery's mean. */
public final class DirectMatcher extends FaceMatcher {
  /** More people than this would not move the mean. */
  private static final int MOST_AVERAGED = 4096;

  private static final int ROWS_A_STEP = 512;
  private static final String MEAN = "mean";
  private static final String LENGTHS = "lengths";

  /** The constant that the cosine of a probe's mirror image loses. Without it none is tried. */
  private static final String MIRROR_PENALTY = "mirror-penalty";

  private static final float DEVIATION = 0.07f;

  private final DirectVectors vectors;

  private DirectMatcher(Preset preset, DirectVectors vectors) {
    super(FaceMethod.DIRECT, new Recipe(preset, List.of(FaceMethod.DIRECT), FaceNetworks.NONE));
    this.vectors = vectors;
  }

  public static FaceMatcher of(Preset preset) {
    return new DirectMatcher(
        preset, preset == Preset.PAPER ? new RootedDescriptors() : new StrokeSpectrum());
  }

  @Override
  public String templateKind() {
    return vectors.kind();
  }

  @Override
  public int templateBytes() {
    return vectors.bytes();
  }

  @Override
  public double strangerDeviation() {
    return DEVIATION;
  }

  @Override
  protected List<Template> templates(List<Description> faces, Role role) {
    return Parallel.map(faces, vectors::template);
  }

  @Override
  public float[] patchSimilarities(Description probe, Description reference) {
    return vectors.patchSimilarities(probe, reference);
  }

  @Override
  public RowScorer fitRows(References gallery, FitCache cache, Progress progress) {
    Archive fitted = cache.get("mean-of-people-" + vectors.kind(), () -> learn(gallery, progress));
    Archive constants = Archive.empty();
    constants.arrays().put(MEAN, fitted.array(MEAN));
    if (vectors instanceof StrokeSpectrum) {
      constants.put(MIRROR_PENALTY, new float[] {DEVIATION / 2});
    }
    float[] lengths = fitted.floats(LENGTHS);
    return (queries, scanning) ->
        cosines(queries, gallery, constants, lengths, scanning).stream()
            .map(cosines -> new RowScores(cosines, constants, false))
            .toList();
  }

  @Override
  public float[] rescore(Query query, References rows, Archive constants) {
    float[] lengths = lengths(rows, mean(constants), Progress.NONE);
    return cosines(List.of(query), rows, constants, lengths, Progress.NONE).getFirst();
  }

  /**
   * Each person counts once. Someone with most of the photos would otherwise be the mean, and
   * vanish.
   */
  private Archive learn(References gallery, Progress progress) {
    int[] rows = CompactRows.onePerPerson(gallery, MOST_AVERAGED);
    float[] mean = new float[vectors.width()];
    for (int row : rows) {
      // Dividing by one more leaves something of the photo in a gallery of one.
      Floats.add(mean, 1f / (rows.length + 1), vectors.vector(gallery.template(row)));
    }
    Archive fitted = Archive.empty();
    fitted.arrays().put(MEAN, HalfMatrix.narrow(mean));
    fitted.put(LENGTHS, lengths(gallery, mean(fitted), progress));
    return fitted;
  }

  private float[] mean(Archive constants) {
    return new HalfMatrix(constants.array(MEAN), vectors.width()).widened().values();
  }

  /** How far each row is from the mean. */
  private float[] lengths(References gallery, float[] mean, Progress progress) {
    float[] lengths = new float[gallery.count()];
    Parallel.forEach(
        Math.ceilDiv(lengths.length, ROWS_A_STEP),
        "Measuring the gallery",
        progress,
        step -> {
          for (int row = step * ROWS_A_STEP;
              row < Math.min(lengths.length, (step + 1) * ROWS_A_STEP);
              row++) {
            float[] vector = vectors.vector(gallery.template(row));
            Floats.add(vector, -1, mean);
            lengths[row] = (float) Math.sqrt(Floats.squaredLength(vector, 0, vector.length));
          }
        });
    return lengths;
  }

  private List<float[]> cosines(
      List<Query> queries,
      References gallery,
      Archive constants,
      float[] lengths,
      Progress progress) {
    float[] mean = mean(constants);
    List<float[]> given = queries.stream().map(this::meanOfProbes).toList();
    boolean mirrors = constants.arrays().containsKey(MIRROR_PENALTY);
    List<float[]> probes =
        Stream.concat(
                given.stream(),
                mirrors ? given.stream().map(StrokeSpectrum::mirrored) : Stream.empty())
            .map(probe -> direction(probe, mean))
            .toList();
    float[][] dots = vectors.dots(probes, gallery, progress);
    for (int p = 0; p < dots.length; p++) {
      float withMean = (float) Floats.dot(probes.get(p), mean);
      float penalty = p < given.size() ? 0 : constants.floats(MIRROR_PENALTY)[0];
      float[] best = dots[p % given.size()];
      for (int row = 0; row < lengths.length; row++) {
        float cosine = (dots[p][row] - withMean) / lengths[row];
        best[row] = p < given.size() ? cosine : Math.max(best[row], cosine - penalty);
      }
    }
    return Arrays.asList(dots).subList(0, given.size());
  }

  private float[] meanOfProbes(Query query) {
    float[] sum = new float[vectors.width()];
    query
        .probes()
        .forEach(probe -> Floats.add(sum, 1f / query.probes().size(), vectors.vector(probe)));
    return sum;
  }

  private static float[] direction(float[] probe, float[] mean) {
    float[] direction = probe.clone();
    Floats.add(direction, -1, mean);
    return Vectors.unit(direction);
  }
}
