package tragus.ui.probe;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.lab.Lab;
import tragus.recognition.installed.Methods;
import tragus.records.people.GallerySummary;
import tragus.records.people.Model;
import tragus.search.SearchRequest;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;
import tragus.ui.kit.Options;
import tragus.ui.kit.Values;

/** The choices of a search: only those that suit the kind of probe are on offer. */
final class SearchForm {
  static final String BEST = "Best available";

  final Options<GallerySummary> gallery = new Options<>(GallerySummary::name);
  final Options<Model> model = new Options<>(Model::sha256);
  final Options<String> method = new Options<>(name -> name);
  final ObjectProperty<Preset> preset = new SimpleObjectProperty<>(Preset.TUNED);
  final BooleanProperty anySide = new SimpleBooleanProperty();
  final FilterForm filter = new FilterForm();
  final ObjectProperty<List<int[]>> bags = new SimpleObjectProperty<>(List.of());

  /** A model brings its own preset. */
  final ObservableValue<Preset> presetInUse =
      preset.flatMap(chosen -> Values.part(model.chosen(), Model::preset, chosen));

  /** Whether the workspace has no gallery at all. */
  final BooleanProperty empty = new SimpleBooleanProperty();

  final Job listing;

  private record Stock(List<GallerySummary> galleries, List<Model> models) {}

  private final Lab lab;
  private final ObservableValue<Modality> modality;
  private Stock stock = new Stock(List.of(), List.of());

  SearchForm(Lab lab, Tasks tasks, ObservableValue<Modality> modality) {
    this.lab = lab;
    this.modality = modality;
    listing = tasks.job();
    Job fields = tasks.job();
    Job patches = tasks.job();
    modality.subscribe(_ -> offer());
    model
        .chosen()
        .subscribe(
            chosen -> {
              offerMethods();
              patches.load(
                  () -> chosen == null ? List.<int[]>of() : lab.models().bags(chosen), bags::set);
            });
    gallery
        .chosen()
        .subscribe(
            chosen ->
                fields.load(
                    () ->
                        chosen == null
                            ? List.<String>of()
                            : lab.galleries().fieldNames(chosen.name()),
                    filter::offer));
  }

  void refresh() {
    listing.load(
        () -> new Stock(lab.galleries().all(), lab.models().all()),
        now -> {
          if (!now.models.equals(stock.models)) {
            model.offer(List.of()); // So that the newest becomes the default.
          }
          stock = now;
          empty.set(now.galleries.isEmpty());
          offer();
        });
  }

  /** For a case, give the date of its offence. */
  SearchRequest request(@Nullable LocalDate offenceDate) {
    GallerySummary searched = gallery.chosen().get();
    if (searched == null) {
      throw new Problem(
          Problem.Code.NOT_ENOUGH_DATA,
          "No gallery holds "
              + Methods.text(modality.getValue()).reference()
              + "s yet. Import some under Galleries.");
    }
    String chosenMethod = namedMethod();
    Model trained =
        chosenMethod != null && !Methods.matchers(modality.getValue()).usesModel(chosenMethod)
            ? null
            : model.chosen().get();
    return new SearchRequest(
        searched.name(),
        modality.getValue(),
        trained == null ? null : trained.sha256(),
        chosenMethod,
        presetInUse.getValue(),
        anySide.get() && Methods.matchers(modality.getValue()).hasSides(),
        filter.filter(offenceDate),
        SearchRequest.USUAL_TOP,
        null);
  }

  /** Null for the best. */
  @Nullable String namedMethod() {
    String chosen = method.chosen().get();
    return BEST.equals(chosen) ? null : chosen;
  }

  private void offer() {
    Modality kind = modality.getValue();
    gallery.offer(stock.galleries.stream().filter(held -> held.imagesFor(kind) > 0).toList());
    model.offer(
        stock.models.stream()
            .filter(trained -> trained.probe() == kind && !trained.selfTrained())
            .toList());
    offerMethods();
  }

  private void offerMethods() {
    method.offer(
        Stream.concat(
                Stream.of(BEST),
                Methods.matchers(modality.getValue()).usable(model.chosen().get()).stream())
            .toList());
  }
}
