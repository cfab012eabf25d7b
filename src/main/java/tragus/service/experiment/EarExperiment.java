package tragus.service.experiment;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Preset;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.ear.EarFeature;
import tragus.ear.EarMatchers;
import tragus.ear.EarMethod;
import tragus.ear.EarOptions;
import tragus.eval.Evaluation;
import tragus.inputs.Entry;
import tragus.match.Matcher;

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
    EarFeature feature = Spelled.parse(EarFeature.class, request.feature());
    EarSplit split =
        EarSplit.of(
            request.listing().done(), request.galleryScans(), request.unenrolled(), request.seed());
    Matcher matcher =
        EarMatchers.of(
            EarOptions.of(request.preset(), method(request, feature, split)).describedBy(feature));
    EarScans scans = EarScans.read(request.listing(), List.of(EarScans.View.of(matcher)), progress);

    SequencedMap<String, String> setup = request.setup();
    setup.put("Feature", feature.spelling());
    setup.put(
        "Protocol", "Up to " + request.galleryScans() + " scans a subject enrolled, at random");
    if (request.unenrolled() > 0) {
      setup.put("Subjects not enrolled", Math.round(100 * request.unenrolled()) + "%");
    }
    return new Evaluation(
        "Ear identification",
        setup,
        List.of(new EarTrial(matcher, split, scans, progress).run(EarScans.View.of(matcher))),
        List.of(),
        scans.rejected());
  }

  /** Someone who names another feature wants it measured, and ICP would pass it over. */
  private static EarMethod method(Request request, EarFeature feature, EarSplit split) {
    if (request.method() != null) {
      return Spelled.parse(EarMethod.class, request.method());
    }
    int scans = split.gallery().size();
    return feature == EarFeature.LHST
        ? EarMatchers.best(request.preset(), scans, split.people().size())
        : EarMatchers.bestForVectors(request.preset(), scans, split.people().size());
  }
}
