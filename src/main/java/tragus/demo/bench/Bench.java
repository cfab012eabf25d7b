package tragus.demo.bench;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.audit.Backups;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.demo.synthetic.SyntheticCapture;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.lab.Lab;
import tragus.lab.Location;
import tragus.recognition.method.Trainer;
import tragus.records.audit.Actor;
import tragus.store.files.ScratchFolder;

/**
 * What the benchmarks work on: the user's files where given, else invented people, in a scratch
 * folder.
 */
public final class Bench implements AutoCloseable {
  private final Data data;
  private final ScratchFolder scratch = ScratchFolder.create();

  /**
   * The user's files.
   *
   * @param pairs a manifest of sketches and photos
   * @param photos a manifest of other people's photos, with their eyes
   * @param ears a manifest of scans
   * @param vectors ear vectors as {@code evaluate vectors} reads them, in hundredths
   * @param networks face networks to enrol with as well
   * @param people the largest gallery to generate
   * @param server an empty database, which is filled
   */
  public record Data(
      @Nullable Path pairs,
      @Nullable Path photos,
      @Nullable Path ears,
      @Nullable Path vectors,
      List<Path> networks,
      int people,
      @Nullable Location server) {}

  /** Work goes on while Java shuts down, and may write into a folder that is being emptied. */
  private final Thread whenStopped =
      new Thread(
          () -> {
            for (int tries = 0; tries < 20 && Files.exists(scratch.path()); tries++) {
              try {
                scratch.close();
              } catch (Problem | UncheckedIOException _) {
                Thread.onSpinWait();
              }
            }
          });

  public Bench(Data data) {
    this.data = data;
    Runtime.getRuntime().addShutdownHook(whenStopped);
  }

  /** Invented people, as many as asked, unless the user gave pairs. */
  Path pairs(int people, Progress progress) {
    return data.pairs() != null
        ? data.pairs()
        : invented(
            "pairs-" + people, 1, people, List.of(Modality.PHOTO, Modality.SKETCH), progress);
  }

  Path photos(Progress progress) {
    return data.photos() != null
        ? data.photos()
        : invented("photos", 5001, 1000, List.of(Modality.PHOTO), progress);
  }

  Path ears(Progress progress) {
    return data.ears() != null
        ? data.ears()
        : invented("ears", 1, 100, List.of(Modality.EAR), progress);
  }

  @Nullable Path vectors() {
    return data.vectors();
  }

  List<Path> networks() {
    return data.networks();
  }

  Location server() {
    if (data.server() == null || !data.server().isShared()) {
      throw new Problem(Problem.Code.WRONG_USAGE, "This benchmark needs an empty database to fill.")
          .orInACommand("Name one with --server.");
    }
    return data.server();
  }

  Path scratch() {
    return scratch.path();
  }

  int people() {
    return data.people();
  }

  /** A new workspace, which goes when the bench closes. */
  Lab lab() {
    return Lab.open(scratch.path().resolve(UUID.randomUUID().toString()));
  }

  /** A new workspace with a tuned sketch model of 600 pairs, or as many as there are. */
  Lab trainedLab(Progress progress) {
    List<Entry> entries = entries(pairs(600, progress), null);
    var subjects =
        entries.stream().map(Entry::subject).distinct().limit(600).collect(Collectors.toSet());
    Path trained = scratch.path().resolve("trained.zip");
    if (!Files.exists(trained)) {
      try (Lab lab = lab()) {
        lab.training()
            .train(
                entries.stream().filter(entry -> subjects.contains(entry.subject())).toList(),
                Trainer.Request.of(Modality.SKETCH, Preset.TUNED),
                progress);
        lab.backups().write(Destination.of(trained), progress);
      }
    }
    Path folder = scratch.path().resolve(UUID.randomUUID().toString());
    Backups.restore(trained, folder, Actor.account(), progress);
    return Lab.open(folder);
  }

  Entry sketch(Progress progress) {
    return entries(pairs(600, progress), Modality.SKETCH).getLast();
  }

  static List<Entry> entries(Path manifest, @Nullable Modality modality) {
    List<Entry> entries = Listing.of(manifest, ListingOptions.DEFAULT.picking(modality)).done();
    if (entries.isEmpty()) {
      throw new Problem("It lists nothing that this benchmark can use.").in(manifest);
    }
    return entries;
  }

  private Path invented(
      String name, int first, int people, List<Modality> modalities, Progress progress) {
    Path manifest = scratch.path().resolve(name).resolve("manifest.csv");
    List<SyntheticCapture> shots =
        IntStream.range(first, first + people)
            .boxed()
            .flatMap(
                person ->
                    modalities.stream().map(modality -> new SyntheticCapture(person, 1, modality)))
            .toList();
    return Files.exists(manifest) ? manifest : SyntheticCapture.writeAll(shots, manifest, progress);
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(whenStopped);
    scratch.close();
  }
}
