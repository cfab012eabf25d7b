package tragus.ui.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.EarExperiment;
import tragus.evaluation.experiments.EarStudy;
import tragus.evaluation.experiments.Experiments;
import tragus.evaluation.experiments.FaceExperiment;
import tragus.evaluation.experiments.FaceStudy;
import tragus.evaluation.experiments.ScoreExperiment;
import tragus.evaluation.experiments.VectorExperiment;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.validation.Validations;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.lab.Lab;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Matchers;
import tragus.records.searches.ProbeKind;

/** What the user has chosen to measure. An empty choice means the usual one. */
final class ExperimentForm {
  final ObjectProperty<ExperimentKind> kind = new SimpleObjectProperty<>(ExperimentKind.FACES);
  final ObjectProperty<@Nullable Path> data = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Path> more = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Path> embedder = new SimpleObjectProperty<>();
  final ObjectProperty<Charset> encoding = new SimpleObjectProperty<>(UTF_8);
  final ObjectProperty<Modality> modality = new SimpleObjectProperty<>(Modality.SKETCH);
  final ObjectProperty<Preset> preset = new SimpleObjectProperty<>(Preset.TUNED);
  final ObservableList<String> methodChoices = FXCollections.observableArrayList();

  /** In the order ticked; the first is the headline. */
  final ObservableList<String> methods = FXCollections.observableArrayList();

  final ObjectProperty<List<FaceStudy>> faceStudies =
      new SimpleObjectProperty<>(List.of(FaceStudy.values()));
  final ObjectProperty<List<EarStudy>> earStudies =
      new SimpleObjectProperty<>(List.of(EarStudy.values()));
  final StringProperty feature = new SimpleStringProperty("lhst");
  final StringProperty gallery = new SimpleStringProperty("");

  /** Its SHA-256. */
  final StringProperty model = new SimpleStringProperty("");

  final StringProperty column = new SimpleStringProperty("");
  final StringProperty splits = new SimpleStringProperty("5");
  final StringProperty galleryScans = new SimpleStringProperty("1");
  final StringProperty seed = new SimpleStringProperty("1");
  final StringProperty scale = new SimpleStringProperty("0.01");
  final ObjectProperty<Double> unenrolled = new SimpleObjectProperty<>(0.0);
  final ObjectProperty<Double> alertRate = new SimpleObjectProperty<>(Findings.USUAL_ALERT_RATE);
  final BooleanProperty locateEyes = new SimpleBooleanProperty();
  final BooleanProperty anySide = new SimpleBooleanProperty();
  final ObjectProperty<ProbeKind> sketches = new SimpleObjectProperty<>(ProbeKind.VIEWED_SKETCH);

  ExperimentForm() {
    kind.addListener(
        (_, before, now) -> {
          if (!now.data().equals(before.data())) {
            data.set(null);
            more.set(null);
            column.set("");
          }
          preset.set(
              now == ExperimentKind.FACE_PAPER || now == ExperimentKind.EAR_PAPER
                  ? Preset.PAPER
                  : Preset.TUNED);
          if (now != ExperimentKind.VALIDATION && !Methods.matchers(modality.get()).takesModels()) {
            modality.set(Modality.SKETCH);
          }
          offerMethods();
        });
    modality.subscribe(_ -> offerMethods());
  }

  private void offerMethods() {
    List<String> names =
        switch (kind.get()) {
          case FACES, VALIDATION -> Methods.matchers(modality.get()).names();
          case EARS -> EarExperiment.methods();
          case VECTORS -> VectorExperiment.methods();
          case FACE_PAPER, EAR_PAPER, SCORES, RATIOS -> List.of();
        };
    methods.clear();
    methodChoices.setAll(names);
  }

  /** A validation is of one method; an evaluation draws as many as are ticked. */
  void tick(String method, boolean on) {
    if (!on) {
      methods.remove(method);
    } else if (kind.get() == ExperimentKind.VALIDATION) {
      methods.setAll(method);
    } else if (!methods.contains(method)) {
      methods.add(method);
    }
  }

  /**
   * The work as now chosen, which later changes to the form do not touch.
   *
   * @throws Problem if something is missing or is no number
   */
  Function<Progress, Findings> work(Lab lab) {
    Path file = required(data, kind.get().data());
    Path second = more.get();
    Charset chosen = encoding.get();
    List<String> columns = column.get().isBlank() ? List.of() : List.of(column.get().strip());
    return switch (kind.get()) {
      case FACES, FACE_PAPER -> measured(file, listing(), columns, faces(file));
      case EARS, EAR_PAPER -> measured(file, listing().picking(Modality.EAR), columns, ears());
      case VALIDATION -> validation(lab, file, columns);
      case VECTORS -> vectors(file, required(more, ExperimentKind.VECTORS.more()));
      case SCORES ->
          progress ->
              Findings.of(
                  ScoreExperiment.run(List.of(file), second, chosen, progress),
                  columns,
                  Findings.USUAL_ALERT_RATE,
                  progress);
      case RATIOS -> {
        Path different = required(more, ExperimentKind.RATIOS.more());
        yield _ -> ScoreExperiment.ofRatios(file, different, chosen);
      }
    };
  }

  private interface OnListing extends BiFunction<Batch<Entry>, Progress, Evaluation> {}

  private static Function<Progress, Findings> measured(
      Path file, ListingOptions options, List<String> columns, OnListing experiment) {
    return progress -> {
      Batch<Entry> listing = Listing.of(file, options);
      return Experiments.measured(
          listing.done(), () -> experiment.apply(listing, progress), columns, List.of(), progress);
    };
  }

  private ListingOptions listing() {
    return ListingOptions.in(encoding.get());
  }

  private OnListing faces(Path file) {
    boolean paper = kind.get() == ExperimentKind.FACE_PAPER;
    var request =
        new FaceExperiment.Request(
            file,
            more.get(),
            listing(),
            modality.get(),
            preset.get(),
            null,
            paper ? null : embedder.get(),
            whole(splits, "Splits"),
            whole(seed, "Seed"),
            locateEyes.get(),
            paper ? 0 : unenrolled.get());
    List<FaceStudy> studies = faceStudies.get();
    List<String> ticked = List.copyOf(methods);
    return (_, progress) ->
        paper
            ? Experiments.ofFacePaper(studies, request, progress)
            : Experiments.ofFaces(ticked, request, progress);
  }

  private OnListing ears() {
    Preset settings = preset.get();
    int random = whole(seed, "Seed");
    if (kind.get() == ExperimentKind.EAR_PAPER) {
      List<EarStudy> studies = earStudies.get();
      return (scans, progress) ->
          Experiments.ofEarPaper(studies, scans, settings, random, progress);
    }
    List<String> ticked = List.copyOf(methods);
    int enrolled = whole(galleryScans, "Scans enrolled");
    String described = feature.get();
    double share = unenrolled.get();
    return (scans, progress) ->
        Experiments.ofEars(
            ticked,
            new EarExperiment.Request(scans, enrolled, null, described, settings, random, share),
            progress);
  }

  private Function<Progress, Findings> vectors(Path enrolled, Path probes) {
    var request =
        new VectorExperiment.Request(enrolled, probes, number(scale, "Scale"), null, preset.get());
    List<String> ticked = List.copyOf(methods);
    return progress ->
        Findings.of(
            Experiments.ofVectors(ticked, request, progress),
            List.of(),
            Findings.USUAL_ALERT_RATE,
            progress);
  }

  private Function<Progress, Findings> validation(Lab lab, Path file, List<String> columns) {
    Modality probe = modality.get();
    String among = gallery.get().isEmpty() ? null : gallery.get();
    Matchers matchers = Methods.matchers(probe);
    String trained = model.get().isEmpty() || !matchers.takesModels() ? null : model.get();
    String method = methods.isEmpty() ? null : methods.getFirst();
    Preset settings = matchers.takesModels() ? null : preset.get();
    double rate = alertRate.get();
    ProbeKind said = probe == Modality.SKETCH ? sketches.get() : null;
    boolean either = anySide.get() && matchers.hasSides();
    ListingOptions options = listing();
    return progress -> {
      Batch<Entry> listing = Validations.listing(file, options, probe);
      var request =
          new Validations.Request(
              file, listing, probe, said, among, trained, method, settings, either, rate, columns);
      return lab.validations().validate(request, progress).findings();
    };
  }

  private static Path required(ObjectProperty<@Nullable Path> file, String name) {
    Path chosen = file.get();
    if (chosen == null) {
      throw new Problem("Choose the file for \"" + name + "\" first.");
    }
    return chosen;
  }

  private static int whole(StringProperty text, String name) {
    try {
      return Integer.parseInt(text.get().strip());
    } catch (NumberFormatException e) {
      throw new Problem("\"" + name + "\" must be a whole number.", e);
    }
  }

  private static double number(StringProperty text, String name) {
    try {
      return Double.parseDouble(text.get().replace(',', '.'));
    } catch (NumberFormatException e) {
      throw new Problem("\"" + name + "\" must be a number.", e);
    }
  }
}
