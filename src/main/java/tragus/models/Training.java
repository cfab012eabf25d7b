package tragus.models;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.io.SyntheticMark;
import tragus.io.manifest.Entry;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.model.FaceModel;
import tragus.recognition.face.training.Exemplar;
import tragus.records.people.Model;
import tragus.records.people.TrainingSet;
import tragus.samples.Originals;
import tragus.samples.Samples;
import tragus.store.files.ArchiveFile;
import tragus.store.workspace.Workspace;

/** Learns a face model from pairs and stores it. */
public final class Training {
  private final Workspace workspace;

  /**
   * What to train.
   *
   * @param name null for one made of the modality and a number
   * @param method null for all that the preset offers
   */
  public record Request(
      Modality probe,
      @Nullable String name,
      @Nullable String method,
      Preset preset,
      @Nullable Path embedder) {
    public static Request of(Modality probe, Preset preset) {
      return new Request(probe, null, null, preset, null);
    }
  }

  /** A stored model, and the files that had no part in it. */
  public record Trained(Model model, List<Rejection> rejected) {}

  private record Seen(Entry entry, String sha256, Exemplar exemplar) {}

  public Training(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Uses the entries that are photos or of the probe's modality. Cancelling stores nothing. */
  public Trained train(List<Entry> entries, Request request, Progress progress) {
    String name = request.name() == null ? null : Names.checked(request.name(), "A model");
    requireUnused(name);
    Recipe recipe = recipe(request);
    List<Entry> relevant =
        entries.stream()
            .filter(
                entry ->
                    entry.source().modality() == Modality.PHOTO
                        || entry.source().modality() == request.probe())
            .toList();
    Batch<Seen> seen =
        Batch.of(
            relevant,
            entry -> entry.source().path(),
            "Describing faces",
            progress,
            entry -> seen(entry, recipe));

    FaceModel learned;
    try {
      learned =
          FaceModel.train(
              seen.done().stream().map(Seen::exemplar).toList(), request.probe(), recipe, progress);
    } catch (Problem problem) {
      throw problem.after(seen.rejected());
    }
    progress.report("Saving the model", 0, 1);
    return new Trained(stored(learned, name, request, seen.done()), seen.rejected());
  }

  /** A second model of one name would take the first one's searches, without its validation. */
  private void requireUnused(@Nullable String name) {
    if (isUsed(name)) {
      throw new Problem(
          "There is already a model named \"" + name + "\". Give the new one another name.");
    }
  }

  private boolean isUsed(@Nullable String name) {
    return workspace.models().all().stream().anyMatch(model -> model.name().equals(name));
  }

  private String numbered(Modality probe, long id) {
    return LongStream.iterate(id, number -> number + 1)
        .mapToObj(number -> probe.spelling() + "-" + number)
        .filter(name -> !isUsed(name))
        .findFirst()
        .orElseThrow();
  }

  private static Recipe recipe(Request request) {
    if (!request.probe().isFace()) {
      throw new Problem(
          "Ears need no training: enrol the scans and search. The dictionary is learned from the gallery.");
    }
    FaceMethod method =
        request.method() == null ? null : Spelled.parse(FaceMethod.class, request.method());
    if (method == FaceMethod.DIRECT) {
      throw new Problem("The method direct needs no training: search with it as it is.");
    }
    return Recipe.of(
        request.preset(),
        method,
        request.embedder() == null ? null : Embedder.read(request.embedder()));
  }

  private static Seen seen(Entry entry, Recipe recipe) {
    String sha256 = Originals.sha256(entry.source().path());
    var face = (Sample.Face) Samples.readListed(entry.source()).onlySample();
    return new Seen(entry, sha256, Exemplar.of(entry.subject(), face, recipe));
  }

  private Model stored(FaceModel learned, @Nullable String name, Request request, List<Seen> seen) {
    boolean synthetic =
        seen.stream().anyMatch(one -> SyntheticMark.isOn(one.entry().source().path()));
    return workspace.write(
        () -> {
          requireUnused(name);
          String sha256 =
              workspace.modelFiles().keep(out -> ArchiveFile.write(learned.archive(), out));
          var set =
              new TrainingSet(
                  sha256,
                  seen.stream().map(one -> Names.plain(one.entry().subject())).distinct().toList(),
                  seen.stream().map(Seen::sha256).distinct().toList());
          workspace.trainingSets().add(set.images().size() + " images", _ -> set);
          return workspace
              .models()
              .add(
                  "Trained for " + request.probe().spelling() + " probes",
                  id ->
                      new Model(
                          sha256,
                          name == null ? numbered(request.probe(), id) : name,
                          request.probe(),
                          request.preset(),
                          learned.methods().stream().map(FaceMethod::spelling).toList(),
                          learned.subjects(),
                          request.embedder() != null,
                          synthetic,
                          Workspace.now()));
        });
  }
}
