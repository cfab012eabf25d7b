package tragus.models;

import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Modality;
import tragus.io.SyntheticMark;
import tragus.io.manifest.Entry;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Trainer;
import tragus.records.people.Model;
import tragus.records.people.TrainingSet;
import tragus.samples.Originals;
import tragus.samples.Samples;
import tragus.store.files.ArchiveFile;
import tragus.store.workspace.Workspace;

/** Learns a face model from pairs and stores it. */
public final class Training {
  private final Workspace workspace;

  /** A stored model, and the files that had no part in it. */
  public record Trained(Model model, List<Rejection> rejected) {}

  private record Seen<D>(Entry entry, String sha256, D described) {}

  public Training(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Uses the entries that are photos or of the probe's modality. Cancelling stores nothing. */
  public Trained train(List<Entry> entries, Trainer.Request request, Progress progress) {
    String name = request.name() == null ? null : Names.checked(request.name(), "A model");
    requireUnused(name);
    Trainer<?> trainer =
        Methods.matchers(request.probe())
            .trainer(request)
            .orElseThrow(
                () ->
                    new Problem(
                        "This kind of probe needs no training: enrol each "
                            + Methods.text(request.probe()).reference()
                            + " and search. What is learned, is learned from the gallery."));
    return train(entries, trainer, name, request, progress);
  }

  private <D> Trained train(
      List<Entry> entries,
      Trainer<D> trainer,
      @Nullable String name,
      Trainer.Request request,
      Progress progress) {
    List<Entry> relevant =
        entries.stream()
            .filter(
                entry ->
                    List.of(request.probe(), request.probe().reference())
                        .contains(entry.source().modality()))
            .toList();
    Batch<Seen<D>> seen =
        Batch.of(
            relevant,
            entry -> entry.source().path(),
            "Describing faces",
            progress,
            entry ->
                new Seen<>(
                    entry,
                    Originals.sha256(entry.source().path()),
                    trainer.describe(
                        entry.subject(), Samples.readListed(entry.source()).onlySample())));
    Trainer.Learned learned;
    try {
      learned = trainer.learn(seen.done().stream().map(Seen::described).toList(), progress);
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
          Problem.Code.ALREADY_EXISTS,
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

  private <D> Model stored(
      Trainer.Learned learned, @Nullable String name, Trainer.Request request, List<Seen<D>> seen) {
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
                          learned.methods(),
                          learned.subjects(),
                          request.embedder() != null,
                          synthetic,
                          Workspace.now()));
        });
  }
}
