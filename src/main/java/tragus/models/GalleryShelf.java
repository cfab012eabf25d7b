package tragus.models;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.method.ModelShelf;
import tragus.records.people.Model;
import tragus.records.searches.AddedNetwork;
import tragus.store.workspace.Workspace;

/**
 * The models that serve one gallery: the lab's, and those that the gallery trained for itself.
 *
 * @param learning where to report the training of one that is missing; null if none may be trained
 */
public record GalleryShelf(
    Workspace workspace, Models models, String gallery, @Nullable Progress learning)
    implements ModelShelf {
  private static final Duration PAUSE = Duration.ofMillis(500);

  @Override
  public Model named(String name) {
    Model model = models.named(name);
    if (model.selfTrained() && !isOwn(model)) {
      // Its sums would leave with the bundles of a gallery whose erasures do not reach it.
      throw new Problem(
          "The model \"%s\" trained itself on another gallery, and serves only that one."
              .formatted(model.name()));
    }
    return model;
  }

  @Override
  public Optional<Model> newest(Modality probe, @Nullable Preset preset) {
    return models.newest(probe, preset);
  }

  @Override
  public List<AddedNetwork> networks() {
    return models.networks();
  }

  @Override
  public Optional<Model> selfTrained(Modality probe, int fewestPeople) {
    Progress progress = learning;
    Optional<Model> ready = own(probe, fewestPeople);
    if (ready.isPresent() || progress == null) {
      return ready;
    }
    while (true) {
      // While another desk trains the next one, the model that the gallery has outgrown still
      // serves.
      Optional<Model> model =
          workspace
              .store()
              .withCacheLock(progress, () -> trainUnlessUnderWay(probe, fewestPeople, progress))
              .or(() -> own(probe, 0));
      if (model.isPresent()) {
        return model;
      }
      progress.report("Waiting for the model that another desk is training", 0, 1);
      LockSupport.parkNanos(PAUSE.toNanos());
    }
  }

  /** Other desks enrol and erase meanwhile. After a lost connection, one may even be quicker. */
  private Optional<Model> trainUnlessUnderWay(Modality probe, int fewestPeople, Progress progress) {
    return workspace
        .store()
        .unlessUnderWay(
            probe + " model of " + Names.plain(gallery),
            () ->
                own(probe, fewestPeople)
                    .orElseGet(
                        () ->
                            new Training(workspace, models)
                                .selfTrain(
                                    gallery,
                                    probe,
                                    progress.within("Training a model on the gallery"),
                                    store ->
                                        own(probe, fewestPeople)
                                            .orElseGet(
                                                () -> {
                                                  Optional<Model> outgrown = own(probe, 0);
                                                  Model model = store.get();
                                                  outgrown.ifPresent(
                                                      old ->
                                                          new Retirement(workspace)
                                                              .retire(
                                                                  old,
                                                                  "The gallery has outgrown it"));
                                                  return model;
                                                }))));
  }

  private Optional<Model> own(Modality probe, int fewestPeople) {
    return models.all().stream()
        .filter(
            model ->
                model.selfTrained()
                    && model.probe() == probe
                    && isOwn(model)
                    && Objects.requireNonNull(model.gallery()).people() >= fewestPeople)
        .findFirst();
  }

  private boolean isOwn(Model model) {
    return model.gallery() != null && model.gallery().name().equals(Names.plain(gallery));
  }
}
