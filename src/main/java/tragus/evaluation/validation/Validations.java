package tragus.evaluation.validation;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.metrics.Measures;
import tragus.evaluation.metrics.Run;
import tragus.evaluation.metrics.Unit;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.models.Models;
import tragus.recognition.Matcher;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.ScoreBasis;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.SearchedProbe;
import tragus.search.FittedGallery;
import tragus.search.Search;
import tragus.search.SearchRequest;
import tragus.store.workspace.Documents;
import tragus.store.workspace.Workspace;

/** Measures a method on the lab's own people, keeps the result, and applies it to searches. */
public final class Validations {
  private final Workspace workspace;
  private final Models models;
  private final Search search;
  private final Documents<Validation> stored;

  /**
   * What to validate. Where the model, method or preset is null, it is the one a search would use.
   *
   * @param data where the listing came from
   * @param kind the probes', where more is known than their modality
   * @param gallery whose people are searched too; needed unless the method has a model
   * @param alertRate the share of searches for unenrolled people that may raise an alert
   * @param columns those of the manifest to break the results down by
   */
  public record Request(
      Path data,
      Batch<Entry> listing,
      Modality modality,
      @Nullable ProbeKind kind,
      @Nullable String gallery,
      @Nullable String model,
      @Nullable String method,
      @Nullable Preset preset,
      boolean anySide,
      double alertRate,
      List<String> columns) {
    /** With the usual choices. */
    public static Request of(
        Path data, Batch<Entry> listing, Modality modality, @Nullable String gallery) {
      return new Request(
          data,
          listing,
          modality,
          null,
          gallery,
          null,
          null,
          null,
          false,
          Findings.USUAL_ALERT_RATE,
          List.of());
    }
  }

  /** The record that was kept, and all that was measured for it. */
  public record Validated(Validation validation, Findings findings) {}

  public Validations(Workspace workspace, Models models, Search search) {
    this.workspace = workspace;
    this.models = models;
    this.search = search;
    stored = workspace.documents("validation", Validation.class);
  }

  /**
   * The probes, and any photos beside them. Where no row names the probes' modality, all have it.
   */
  public static Batch<Entry> listing(Path data, ListingOptions given, Modality probe) {
    Batch<Entry> all = Listing.of(data, given.picking(null));
    boolean mixed =
        probe != probe.reference()
            && all.done().stream().anyMatch(entry -> entry.source().modality() == probe);
    return mixed ? all : Listing.of(data, given.picking(probe));
  }

  /** Newest first. */
  public List<Validation> all() {
    return stored.all().reversed();
  }

  public ValidationVerdict standing(CandidateList list) {
    // An exhibit's kind may have been corrected since the search.
    List<ProbeKind> kinds =
        list.caseId() == null
            ? list.files().stream().map(SearchedProbe::kind).toList()
            : workspace.caseFile(list.caseId()).kinds(list);
    if (list.oneToOne()) {
      return ValidationVerdict.ofPair(list, kinds, basis(list.method()), stored.all());
    }
    return ValidationVerdict.of(list, kinds, basis(list.method()), stored.all());
  }

  private static ScoreBasis basis(Method method) {
    return Methods.matchers(method.modality()).basis(method);
  }

  /** Changes no gallery and records no search. Cancelling stores nothing. */
  public Validated validate(Request request, Progress progress) {
    if (!(request.alertRate > 0 && request.alertRate < 1)) {
      throw new Problem("The alert rate must lie between 0 and 1, such as 0.05 for 5%.");
    }
    ProbeKind.stated(request.kind, request.modality);
    Findings.requireColumns(request.columns, request.listing.done().stream().map(Entry::fields));
    var asked =
        SearchRequest.of(Objects.requireNonNullElse(request.gallery, ""), request.modality)
            .withMethod(request.model, request.method)
            .withPreset(request.preset)
            .withAnySide(request.anySide);
    FittedGallery enrolled = request.gallery == null ? null : search.fitted(asked, progress);
    Method method = enrolled == null ? withoutGallery(asked) : enrolled.method();
    Matcher matcher = models.matcher(method).matcher();

    ValidationSet set = ValidationSet.of(workspace, models, request, method, enrolled, progress);
    var trial = ValidationTrial.run(set, enrolled, matcher, models, progress);
    Evaluation evaluation =
        new Evaluation(
            "Validation of " + method.modality().spelling() + " searches",
            setup(request, method, set),
            List.of(new Run(method.name(), List.of(trial.table()), Double.NaN)),
            List.of(),
            Stream.concat(request.listing.rejected().stream(), trial.rejected().stream()).toList());
    Validation.Threshold threshold;
    try {
      threshold = Validation.Threshold.of(trial.table().outcomes(), request.alertRate);
    } catch (Problem problem) {
      throw problem.after(evaluation.rejected());
    }
    evaluation.setup().putAll(threshold.facts());
    Findings findings =
        Findings.of(
            set.synthetic() ? evaluation.markedSynthetic() : evaluation,
            request.columns,
            request.alertRate,
            progress);
    progress.report("Saving the validation", 0, 1);
    return new Validated(store(request, method, enrolled, threshold, findings), findings);
  }

  private Method withoutGallery(SearchRequest asked) {
    Method method = asked.choose(models, 1, 1);
    if (method.model() == null || method.selfTrained()) {
      throw new Problem(
          "With no model trained on pairs, scores depend on the gallery, so a validation belongs to one. Name the gallery.");
    }
    return method;
  }

  private static SequencedMap<String, String> setup(
      Request request, Method method, ValidationSet set) {
    var setup = new LinkedHashMap<String, String>();
    setup.put("Data", request.data.toString());
    setup.put("Validated", method.description());
    setup.put("Kind of probe", ProbeKind.stated(request.kind, request.modality).label());
    setup.put("Gallery", request.gallery == null ? "The manifest's own people" : request.gallery);
    if (request.gallery == null && basis(method) != ScoreBasis.PAIR) {
      setup.put(
          "Applies to",
          "No search: this method's scores depend on the gallery, and none was named");
    }
    setup.put(
        "Protocol",
        "Every probe is searched with its mate enrolled, and one of each person again without");
    if (set.passedOver() > 0) {
      setup.put(
          "Not used as probes",
          Unit.COUNT.format(set.passedOver()) + " files that are themselves enrolled");
    }
    return setup;
  }

  private Validation store(
      Request request,
      Method method,
      @Nullable FittedGallery enrolled,
      Validation.Threshold threshold,
      Findings findings) {
    Measures measures = findings.methods().getFirst();
    Validation.Evidence evidence = Validation.Evidence.of(findings);
    return stored.add(
        "Validated " + method.name() + " for " + method.modality().spelling() + " probes",
        id ->
            new Validation(
                id,
                Workspace.now(),
                method,
                ProbeKind.stated(request.kind, request.modality),
                enrolled == null ? null : enrolled.gallery(),
                String.valueOf(request.data.toAbsolutePath().normalize().getFileName()),
                findings.evaluation().isSynthetic(),
                measures.gallery(),
                measures.failed(),
                measures.hits(1),
                measures.hits(Measures.LIST),
                measures.cmc(),
                threshold,
                evidence));
  }
}
