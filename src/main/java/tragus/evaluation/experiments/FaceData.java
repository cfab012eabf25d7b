package tragus.evaluation.experiments;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Modality;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.model.FaceModel;
import tragus.recognition.face.training.Exemplar;
import tragus.samples.Samples;

/**
 * The images of an experiment, read and described once for all its splits.
 *
 * @param paired the subjects with rows on both sides, by name
 * @param unpaired the manifest's other subjects
 */
record FaceData(
    Recipe recipe,
    List<Subject> paired,
    List<Subject> unpaired,
    List<Subject> distractors,
    List<Rejection> rejected) {
  /** Descriptions beyond this share of the heap are made again in each split. */
  private static final double HEAP_SHARE = 0.4;

  /**
   * One row of a manifest.
   *
   * @param description null if the file could not be used
   * @param exemplar null too if it will never train
   */
  record Image(
      Entry entry, @Nullable Supplier<Description> description, @Nullable Exemplar exemplar) {}

  record Subject(String name, List<Image> photos, List<Image> probes) {
    Stream<Exemplar> exemplars() {
      return Stream.concat(photos.stream(), probes.stream())
          .flatMap(image -> Stream.ofNullable(image.exemplar));
    }
  }

  static FaceData load(FaceExperiment.Request request, Recipe recipe, Progress progress) {
    return load(request, recipe, !recipe.methods().contains(FaceMethod.DIRECT), progress);
  }

  static FaceData loadForTesting(FaceExperiment.Request request, Recipe recipe, Progress progress) {
    return load(request, recipe, false, progress);
  }

  private static FaceData load(
      FaceExperiment.Request request, Recipe recipe, boolean trains, Progress progress) {
    Modality probe = request.probe();
    var reader = new Reader(recipe, request.locateEyes());
    List<Entry> own = reader.list(request.manifest(), request.listing().picking(null), probe);
    Path others = request.distractors();
    List<Entry> strangers =
        others == null
            ? List.of()
            : reader.list(others, request.listing().picking(Modality.PHOTO), Modality.PHOTO);
    // The rows alone show these faults, so they are refused before any image is read.
    refuseShared(own, strangers, request);
    long pairs =
        subjects(own.stream().map(entry -> new Image(entry, null, null)).toList(), probe).stream()
            .filter(FaceData::isPaired)
            .count();
    refuseTooFew(pairs, trains, request);

    List<Subject> subjects =
        subjects(reader.read(own, trains, "Describing the subjects", progress), probe);
    List<Subject> distractors =
        subjects(reader.read(strangers, false, "Describing the distractors", progress), null);
    return new FaceData(
        recipe,
        subjects.stream().filter(FaceData::isPaired).toList(),
        subjects.stream().filter(subject -> !isPaired(subject)).toList(),
        distractors,
        reader.rejected);
  }

  private static boolean isPaired(Subject subject) {
    return !subject.photos.isEmpty() && !subject.probes.isEmpty();
  }

  /** Where probes are photos too, a subject's first row is enrolled and the others are probes. */
  private static List<Subject> subjects(List<Image> images, @Nullable Modality probe) {
    Map<String, Subject> byName = new TreeMap<>();
    for (Image image : images) {
      Subject subject =
          byName.computeIfAbsent(
              image.entry.subject(),
              name -> new Subject(name, new ArrayList<>(), new ArrayList<>()));
      boolean isProbe =
          image.entry.source().modality() == probe
              && (probe != Modality.PHOTO || !subject.photos.isEmpty());
      (isProbe ? subject.probes : subject.photos).add(image);
    }
    return List.copyOf(byName.values());
  }

  private static void refuseTooFew(long pairs, boolean trains, FaceExperiment.Request request) {
    int needed = trains ? Math.ceilDiv(3 * FaceModel.FEWEST_SUBJECTS, 2) : 1;
    if (pairs < needed) {
      String pair =
          request.probe() == Modality.PHOTO
              ? "two photos"
              : "both a photo and a " + request.probe().spelling() + " image";
      throw new Problem(
              Problem.Code.NOT_ENOUGH_DATA,
              "Too few pairs: the subjects with %s number %s, and this evaluation needs at least %s. Check the modality column, or add pairs."
                  .formatted(pair, pairs, needed))
          .in(request.manifest());
    }
  }

  private static void refuseShared(
      List<Entry> own, List<Entry> strangers, FaceExperiment.Request request) {
    var names = own.stream().map(Entry::subject).collect(Collectors.toSet());
    Optional<String> shared =
        strangers.stream().map(Entry::subject).filter(names::contains).findFirst();
    if (shared.isPresent()) {
      throw new Problem(
          Problem.Code.CONFLICT,
          "The subjects of %s and the distractors of %s overlap: both have \"%s\". A distractor must be a stranger: remove those rows, or rename them if they are other people."
              .formatted(request.manifest(), request.distractors(), shared.get()));
    }
  }

  private static final class Reader {
    private final Recipe recipe;
    private final boolean locateEyes;
    private final List<Rejection> rejected = new ArrayList<>();
    private final AtomicLong room =
        new AtomicLong((long) (HEAP_SHARE * Runtime.getRuntime().maxMemory()));

    Reader(Recipe recipe, boolean locateEyes) {
      this.recipe = recipe;
      this.locateEyes = locateEyes;
    }

    List<Entry> list(Path manifest, ListingOptions options, Modality probe) {
      Batch<Entry> rows = Listing.of(manifest, options);
      rejected.addAll(rows.rejected());
      return rows.done().stream()
          .filter(
              row -> row.source().modality() == probe || row.source().modality() == Modality.PHOTO)
          .toList();
    }

    List<Image> read(List<Entry> entries, boolean trains, String stage, Progress progress) {
      List<Batch<Image>> results =
          Parallel.map(entries, stage, progress, entry -> attempt(entry, trains));
      Batch<Image> all = Batch.joined(results);
      rejected.addAll(all.rejected());
      return all.done();
    }

    /** A file that fails stays in the list, so that it counts as a miss. */
    private Batch<Image> attempt(Entry entry, boolean trains) {
      try {
        return new Batch<>(List.of(read(entry, trains)), List.of());
      } catch (Problem problem) {
        var rejection = new Rejection(entry.source().path(), problem);
        return new Batch<>(List.of(new Image(entry, null, null)), List.of(rejection));
      }
    }

    private Image read(Entry entry, boolean trains) {
      Sample.Face face = face(locateEyes ? entry.source().withLandmarks(null) : entry.source());
      if (trains) {
        Exemplar exemplar = Exemplar.of(entry.subject(), face, recipe);
        room.addAndGet(-exemplar.plain().bytes());
        return new Image(entry, exemplar::plain, exemplar);
      }
      Description description = recipe.describe(face);
      if (room.addAndGet(-description.bytes()) > 0) {
        return new Image(entry, () -> description, null);
      }
      Source located = entry.source().withLandmarks(face.landmarks());
      return new Image(entry, () -> recipe.describe(face(located)), null);
    }

    private static Sample.Face face(Source source) {
      return (Sample.Face) Samples.load(source);
    }
  }
}
