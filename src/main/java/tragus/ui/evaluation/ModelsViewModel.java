package tragus.ui.evaluation;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.evaluation.validation.Validation;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.lab.Lab;
import tragus.models.Training;
import tragus.recognition.method.Trainer;
import tragus.records.people.GallerySummary;
import tragus.records.people.Model;
import tragus.ui.jobs.Job;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** The workspace's models and validations, and the training of a new model. */
final class ModelsViewModel {
  /**
   * A model as listed.
   *
   * @param isDefault whether searches of its modality use it unless told otherwise
   */
  record Listed(Model model, boolean isDefault, boolean validated, boolean holdsErased) {}

  private record Stored(
      List<Listed> models, List<Validation> validations, List<String> galleries) {}

  final ObservableList<Listed> models = FXCollections.observableArrayList();
  final ObservableList<Validation> validations = FXCollections.observableArrayList();
  final ObservableList<String> galleries = FXCollections.observableArrayList();

  final ObjectProperty<@Nullable Path> pairs = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Path> embedder = new SimpleObjectProperty<>();
  final ObjectProperty<Modality> probe = new SimpleObjectProperty<>(Modality.SKETCH);
  final ObjectProperty<Preset> preset = new SimpleObjectProperty<>(Preset.TUNED);
  final ObjectProperty<Charset> encoding = new SimpleObjectProperty<>(StandardCharsets.UTF_8);
  final StringProperty name = new SimpleStringProperty("");

  /** The outcome of the last training, in words, and the files that it could not use. */
  final StringProperty trained = new SimpleStringProperty("");

  final ObservableList<Rejection> rejected = FXCollections.observableArrayList();
  final Job training;
  final Job reading;

  private final Lab lab;

  ModelsViewModel(Lab lab, WindowContext desk) {
    this.lab = lab;
    training = desk.tasks().job();
    reading = desk.tasks().job();
  }

  void refresh() {
    reading.load(
        this::read,
        stored -> {
          replace(models, stored.models);
          replace(galleries, stored.galleries);
          if (validations.size() != stored.validations.size()) {
            validations.setAll(stored.validations);
          }
        });
  }

  /** Leaves an unchanged list alone, so that what is selected in it stays so. */
  private static <T> void replace(ObservableList<T> shown, List<T> now) {
    if (!shown.equals(now)) {
      shown.setAll(now);
    }
  }

  private Stored read() {
    List<Validation> all = lab.validations().all();
    Set<Modality> seen = EnumSet.noneOf(Modality.class);
    List<Listed> listed = new ArrayList<>();
    for (Model model : lab.models().all()) {
      boolean validated = all.stream().anyMatch(v -> model.sha256().equals(v.method().model()));
      listed.add(
          new Listed(
              model,
              !model.selfTrained() && seen.add(model.probe()),
              validated,
              lab.models().holdsErased(model)));
    }
    return new Stored(
        listed, all, lab.galleries().all().stream().map(GallerySummary::name).toList());
  }

  void train() {
    Path manifest = pairs.get();
    if (manifest == null) {
      training.problem().set("Choose the manifest of pairs first.");
      return;
    }
    String typed = name.get().isBlank() ? null : name.get();
    var request = new Trainer.Request(probe.get(), typed, null, preset.get(), embedder.get());
    ListingOptions options = ListingOptions.in(encoding.get());
    trained.set("");
    rejected.clear();
    training.run(
        "Training on " + manifest.getFileName(),
        progress -> train(manifest, options, request, progress),
        result -> {
          Model model = result.model();
          trained.set(
              "Trained \"%s\" on %s. Validate it on other people before relying on it."
                  .formatted(
                      model.name(), DisplayText.count(model.subjects(), "person", "people")));
          rejected.setAll(result.rejected());
          refresh();
        });
  }

  private Training.Trained train(
      Path manifest, ListingOptions options, Trainer.Request request, Progress progress) {
    Batch<Entry> listing = Listing.of(manifest, options);
    try {
      Training.Trained result = lab.training().train(listing.done(), request, progress);
      return new Training.Trained(
          result.model(),
          Stream.concat(listing.rejected().stream(), result.rejected().stream()).toList());
    } catch (Problem problem) {
      throw problem.in(manifest).after(listing.rejected());
    }
  }
}
