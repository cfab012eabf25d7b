package tragus.evaluation.experiments;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.core.sample.Preset;
import tragus.evaluation.metrics.Evaluation;
import tragus.io.manifest.Entry;
import tragus.recognition.ear.EarMatchers;
import tragus.recognition.ear.EarSettings;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.features.EarFeature;

/** Enrols some scans of each subject and searches with the rest. */
public final class EarExperiment {
  private EarExperiment() {}

  /**
   * What to measure.
   *
   * @param method null for the one that a search of such a gallery would use
   * @param unenrolled the share of subjects, from 0 to below 1, kept out of the gallery; all their
   *     scans are probes without a mate
   */
  public record Request(
      Batch<Entry> listing,
      int galleryScans,
      @Nullable String method,
      String feature,
      Preset preset,
      long seed,
      double unenrolled) {
    /** What a reader needs in order to repeat it, to which an experiment adds its own. */
    SequencedMap<String, String> setup() {
      SequencedMap<String, String> setup = new LinkedHashMap<>();
      long subjects = listing.done().stream().map(Entry::subject).distinct().count();
      setup.put("Data", listing.done().size() + " scans of " + subjects + " subjects");
      setup.put("Preset", preset.spelling());
      setup.put("Seed", Long.toString(seed));
      return setup;
    }
  }

  public static List<String> methods() {
    return Arrays.stream(EarMethod.values()).map(Spelled::spelling).toList();
  }

  public static List<String> features() {
    return Arrays.stream(EarFeature.values()).map(Spelled::spelling).toList();
  }

  public static Evaluation run(Request request, Progress progress) {
    String method = request.method();
    return run(request, method == null ? List.of() : List.of(method), progress);
  }

  /** By each of these methods instead of the request's own, reading the scans once. */
  static Evaluation run(Request request, List<String> methods, Progress progress) {
    EarFeature feature = Spelled.parse(EarFeature.class, request.feature());
    EarSplit split =
        EarSplit.of(
            request.listing().done(), request.galleryScans(), request.unenrolled(), request.seed());
    Stream<EarMethod> chosen =
        methods.isEmpty()
            ? Stream.of(best(request, feature, split))
            : methods.stream().map(name -> Spelled.parse(EarMethod.class, name)).distinct();
    List<EarScans.View> views =
        chosen
            .map(method -> EarSettings.of(request.preset(), method).describedBy(feature))
            .map(options -> EarScans.View.of(EarMatchers.of(options)))
            .toList();
    EarScans scans = EarScans.read(request.listing(), views, progress);

    SequencedMap<String, String> setup = request.setup();
    boolean withIcp =
        methods.stream().anyMatch(name -> Spelled.parse(EarMethod.class, name) == EarMethod.ICP);
    setup.put(
        "Feature",
        feature.spelling()
            + (withIcp && feature != EarFeature.LHST ? "; icp scores the surfaces, not this" : ""));
    setup.put(
        "Protocol", "Up to " + request.galleryScans() + " scans a subject enrolled, at random");
    if (request.unenrolled() > 0) {
      setup.put("Subjects not enrolled", Math.round(100 * request.unenrolled()) + "%");
    }
    return new Evaluation(
        "Ear identification",
        setup,
        views.stream()
            .map(view -> new EarTrial(view.matcher(), split, scans, progress).run(view))
            .toList(),
        List.of(),
        scans.rejected());
  }

  /** Someone who names another feature wants it measured, and ICP would pass it over. */
  private static EarMethod best(Request request, EarFeature feature, EarSplit split) {
    int scans = split.gallery().size();
    return feature == EarFeature.LHST
        ? EarMatchers.best(request.preset(), scans, split.people().size())
        : EarMatchers.bestForVectors(request.preset(), scans, split.people().size());
  }
}
