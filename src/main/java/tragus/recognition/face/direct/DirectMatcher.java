package tragus.recognition.face.direct;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Searcher;
import tragus.recognition.Template;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;

/** Search with no training: the cosine between two faces' vectors, each less the gallery's mean. */
public final class DirectMatcher extends FaceMatcher {
  /** More photos than this would not move the mean. */
  private static final int MOST_AVERAGED = 4096;

  private static final int ROWS_A_STEP = 512;
  private static final String MEAN = "mean";
  private static final String LENGTHS = "lengths";

  private final DirectVectors vectors;

  private DirectMatcher(Preset preset, DirectVectors vectors) {
    super(FaceMethod.DIRECT, new Recipe(preset, List.of(FaceMethod.DIRECT), null));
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
  protected List<Template> templates(List<Description> faces, Role role) {
    return Parallel.map(faces, vectors::template);
  }

  @Override
  protected float[] patchSimilarities(Description probe, Description reference) {
    return vectors.patchSimilarities(probe, reference);
  }

  @Override
  public Searcher fit(References gallery, FitCache cache, Progress progress) {
    Archive fitted = cache.get("mean-" + vectors.kind(), () -> learn(gallery, progress));
    Archive constants = Archive.empty();
    constants.arrays().put(MEAN, fitted.array(MEAN));
    float[] mean = mean(constants);
    float[] lengths = fitted.floats(LENGTHS);
    return (queries, scanning) -> {
      float[][] cosines = cosines(queries, gallery, mean, lengths, scanning);
      return IntStream.range(0, queries.size())
          .mapToObj(q -> Scores.bestOfEach(cosines[q], gallery, queries.get(q), constants))
          .toList();
    };
  }

  @Override
  public OptionalDouble replay(Query query, List<Template> references, Archive constants) {
    References person = References.of(references, new int[references.size()], 1);
    float[] mean = mean(constants);
    float[] lengths = lengths(person, mean, Progress.NONE);
    float[] cosines = cosines(List.of(query), person, mean, lengths, Progress.NONE)[0];
    return IntStream.range(0, cosines.length).mapToDouble(row -> cosines[row]).max();
  }

  private Archive learn(References gallery, Progress progress) {
    int[] inUse =
        IntStream.range(0, gallery.count())
            .filter(row -> gallery.personOfRow()[row] != References.NOBODY)
            .toArray();
    int count = Math.min(inUse.length, MOST_AVERAGED);
    float[] mean = new float[vectors.width()];
    for (int i = 0; i < count; i++) {
      // Dividing by one more leaves something of the photo in a gallery of one.
      Floats.add(
          mean,
          1f / (count + 1),
          vectors.vector(gallery.template(inUse[(int) ((long) i * inUse.length / count)])));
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

  private float[][] cosines(
      List<Query> queries, References gallery, float[] mean, float[] lengths, Progress progress) {
    if (queries.isEmpty()) {
      return new float[0][];
    }
    List<float[]> probes = queries.stream().map(query -> direction(query, mean)).toList();
    float[][] dots = vectors.dots(probes, gallery, progress);
    for (int q = 0; q < dots.length; q++) {
      float withMean = (float) Floats.dot(probes.get(q), mean);
      for (int row = 0; row < lengths.length; row++) {
        dots[q][row] = (dots[q][row] - withMean) / lengths[row];
      }
    }
    return dots;
  }

  private float[] direction(Query query, float[] mean) {
    float[] sum = new float[mean.length];
    query
        .probes()
        .forEach(probe -> Floats.add(sum, 1f / query.probes().size(), vectors.vector(probe)));
    Floats.add(sum, -1, mean);
    Floats.normalise(sum, 0, sum.length);
    return sum;
  }
}
