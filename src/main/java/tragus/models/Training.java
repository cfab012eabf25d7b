package tragus.models;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.io.SyntheticMark;
import tragus.io.manifest.Entry;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.GalleryPhotos;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Trainer;
import tragus.records.audit.UserRole;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Model;
import tragus.records.people.TrainingSet;
import tragus.samples.Originals;
import tragus.samples.Samples;
import tragus.store.LabServer;
import tragus.store.files.ArchiveFile;
import tragus.store.workspace.Workspace;

/** Learns a face model from pairs, from a gallery, or from both, and stores it. */
public final class Training {
  private final Workspace workspace;
  private final Models models;

  /** A stored model, and the files that had no part in it. */
  public record Trained(Model model, List<Rejection> rejected) {}

  private record Seen<D>(Entry entry, String sha256, D described) {}

  public Training(Workspace workspace, Models models) {
    this.workspace = workspace;
    this.models = models;
  }

  /** Uses the entries that are photos or of the probe's modality. Cancelling stores nothing. */
  public Trained train(List<Entry> entries, Trainer.Request request, Progress progress) {
    workspace.require(UserRole.ENROLLER, "train a model");
    String name = request.name() == null ? null : Names.checked(request.name(), "A model");
    requireUnused(name);
    return train(entries, trainer(request, models), name, request, progress);
  }

  /**
   * Learns from a gallery's photos alone.
   *
   * @param commit runs in a transaction, and is given the means to store the model
   */
  Model selfTrain(
      String gallery, Modality probe, Progress progress, Function<Supplier<Model>, Model> commit) {
    var request = Trainer.Request.of(probe, Preset.TUNED);
    Optional<Model> model = Optional.empty();
    while (model.isEmpty()) {
      var enrolled = EnrolledPhotos.of(workspace, gallery, probe.reference());
      Trainer.Learned learned =
          trainer(request, NetworkShelf.NONE).selfTrain(enrolled.photos(), progress);
      model =
          unlessOvertaken(
              enrolled,
              learned,
              () -> commit.apply(() -> stored(learned, null, request, List.of(), enrolled)));
    }
    return model.get();
  }

  /**
   * Learning holds up no other desk. So one may have erased someone whom it saw, and it must start
   * again.
   */
  private Optional<Model> unlessOvertaken(
      @Nullable EnrolledPhotos enrolled, Trainer.Learned learned, Supplier<Model> store) {
    workspace.store().server().ifPresent(LabServer::reconnect);
    return workspace.write(
        () ->
            enrolled == null || enrolled.stillHolds(learned)
                ? Optional.of(store.get())
                : Optional.empty());
  }

  private static Trainer<?> trainer(Trainer.Request request, NetworkShelf networks) {
    return Methods.matchers(request.probe())
        .trainer(request, networks)
        .orElseThrow(
            () ->
                new Problem(
                    "This kind of probe needs no training: enrol each "
                        + Methods.text(request.probe()).reference()
                        + " and search. What is learned, is learned from the gallery."));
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
                        entry.subject(), Samples.readListed(entry.source(), models).onlySample())));
    return workspace
        .store()
        .withCacheLock(
            progress,
            () -> {
              Optional<Model> model = Optional.empty();
              while (model.isEmpty()) {
                EnrolledPhotos enrolled = largestGallery(request.probe().reference());
                Trainer.Learned learned;
                try {
                  learned =
                      trainer.learn(
                          seen.done().stream().map(Seen::described).toList(),
                          enrolled == null ? GalleryPhotos.NONE : enrolled.photos(),
                          progress);
                } catch (Problem problem) {
                  throw problem.after(seen.rejected());
                }
                progress.report("Saving the model", 0, 1);
                model =
                    unlessOvertaken(
                        enrolled,
                        learned,
                        () -> stored(learned, name, request, seen.done(), enrolled));
              }
              return new Trained(model.get(), seen.rejected());
            });
  }

  private @Nullable EnrolledPhotos largestGallery(Modality reference) {
    return workspace.galleries().all().stream()
        .map(gallery -> EnrolledPhotos.of(workspace, gallery.name(), reference))
        .max(Comparator.comparingInt(enrolled -> enrolled.photos().people()))
        .orElse(null);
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

  private String numbered(String stem, long id) {
    return LongStream.iterate(id, number -> number + 1)
        .mapToObj(number -> stem + "-" + number)
        .filter(name -> !isUsed(name))
        .findFirst()
        .orElseThrow();
  }

  private <D> Model stored(
      Trainer.Learned learned,
      @Nullable String name,
      Trainer.Request request,
      List<Seen<D>> seen,
      @Nullable EnrolledPhotos enrolled) {
    List<EnrolledImage> photos = enrolled == null ? List.of() : enrolled.usedBy(learned);
    boolean synthetic =
        seen.stream().anyMatch(one -> SyntheticMark.isOn(one.entry().source().path()))
            || photos.stream().anyMatch(photo -> photo.original().synthetic());
    String stem = request.probe().spelling() + (seen.isEmpty() ? "-self" : "");
    return workspace.write(
        () -> {
          requireUnused(name);
          String sha256 =
              workspace.modelFiles().keep(out -> ArchiveFile.write(learned.archive(), out));
          var set =
              new TrainingSet(
                  sha256,
                  seen.stream().map(one -> Names.plain(one.entry().subject())).distinct().toList(),
                  seen.stream().map(Seen::sha256).distinct().toList(),
                  photos.stream().map(EnrolledImage::id).toList());
          workspace.trainingSets().add((set.images().size() + photos.size()) + " images", _ -> set);
          return workspace
              .models()
              .add(
                  "Trained for " + request.probe().spelling() + " probes",
                  id ->
                      new Model(
                          sha256,
                          name == null ? numbered(stem, id) : name,
                          request.probe(),
                          request.preset(),
                          learned.methods(),
                          learned.subjects(),
                          request.embedder() != null,
                          synthetic,
                          Workspace.now(),
                          enrolled == null ? null : enrolled.record(learned)));
        });
  }
}
