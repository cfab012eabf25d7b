package tragus.demo.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.evaluation.experiments.FaceExperiment;
import tragus.evaluation.experiments.ReadyVectors;
import tragus.io.manifest.ListingOptions;
import tragus.recognition.FitCache;
import tragus.recognition.ear.classify.Classifier;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.classify.LabelledVectors;
import tragus.recognition.face.Recipe;
import tragus.samples.Samples;

/** The papers' own methods, for setting beside other implementations of them. */
final class MethodSpeed {
  private MethodSpeed() {}

  static List<Measurement> descriptors(Bench bench, Progress progress) {
    List<Sample.Face> faces =
        Bench.entries(bench.pairs(100, progress), Modality.PHOTO).stream()
            .limit(100)
            .map(entry -> (Sample.Face) Samples.load(entry.source()))
            .toList();
    Recipe paper = Recipe.of(Preset.PAPER, null, null);
    double seconds = Stopwatch.medianSeconds(7, () -> faces.forEach(paper::describe));
    return List.of(
        new Measurement(
            "Alignment and six descriptors of one face, one thread",
            1000 * seconds / faces.size(),
            "ms"));
  }

  static List<Measurement> evaluation(Bench bench, Progress progress) {
    var request =
        new FaceExperiment.Request(
            bench.pairs(600, progress),
            bench.photos(progress),
            ListingOptions.DEFAULT,
            Modality.SKETCH,
            Preset.PAPER,
            "p-rs",
            null,
            5,
            1,
            false,
            0);
    return List.of(
        new Measurement(
            "Evaluation of p-rs, preset paper, five splits",
            Stopwatch.seconds(() -> FaceExperiment.run(request, progress)),
            "s"));
  }

  static List<Measurement> dictionary(Bench bench, Progress progress) {
    Path file = bench.vectors();
    LabelledVectors gallery = file == null ? inventedVectors() : ReadyVectors.gallery(file, 0.01);
    Runnable learn =
        () -> Classifier.fit(Preset.PAPER, EarMethod.LC_KSVD, gallery, FitCache.NONE, progress);
    String name = "LC-KSVD training on " + gallery.labels().length + " vectors";
    return List.of(
        new Measurement(name + ", first time", Stopwatch.seconds(learn), "s"),
        new Measurement(name + ", warm", Stopwatch.medianSeconds(3, learn), "s"));
  }

  /** The shape of the ear paper's third subset: ten noisy vectors each of 62 people. */
  private static LabelledVectors inventedVectors() {
    var noise = new Random(0);
    List<float[]> vectors =
        IntStream.range(0, 620)
            .mapToObj(
                row -> {
                  var person = new Random(row / 10);
                  float[] vector = new float[486];
                  for (int i = 0; i < vector.length; i++) {
                    vector[i] = 0.15f * person.nextFloat() + 0.07f * noise.nextFloat();
                  }
                  return vector;
                })
            .toList();
    return LabelledVectors.of(
        vectors, IntStream.range(0, 620).mapToObj(row -> "p" + row / 10).toList());
  }
}
