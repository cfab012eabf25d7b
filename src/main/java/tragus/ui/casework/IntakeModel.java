package tragus.ui.casework;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.casework.Cases;
import tragus.core.sample.Modality;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.Case;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Suitability;
import tragus.search.Probe;
import tragus.ui.jobs.Job;
import tragus.ui.kit.WindowContext;

/**
 * The probe on the screen as an exhibit of the current case, and the decision on its suitability.
 */
public final class IntakeModel {
  /** The empty number, for no case, and then the cases from the newest. */
  final ObservableList<String> caseIds = FXCollections.observableArrayList("");

  final ObjectProperty<@Nullable Probe> probe = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Received> received = new SimpleObjectProperty<>();
  final BooleanProperty deciding = new SimpleBooleanProperty();
  final ExhibitForm form = new ExhibitForm();
  final ObjectProperty<Suitability> suitability =
      new SimpleObjectProperty<>(Suitability.NOT_ASSESSED);
  final StringProperty reason = new SimpleStringProperty("");
  final Job job;

  private final Lab lab;
  private final WindowContext desk;
  private final Job listing;

  record Received(Exhibit exhibit, Act.Assessed assessed, boolean analysed) {}

  public IntakeModel(Lab lab, WindowContext desk) {
    this.lab = lab;
    this.desk = desk;
    job = desk.tasks().job();
    listing = desk.tasks().job();
    desk.caseId()
        .subscribe(
            (_, _) -> {
              refresh();
              startAfresh();
            });
    // A combo box stays blank if its value comes before its item. This listener runs before its
    // binding.
    desk.caseId()
        .subscribe(
            () -> {
              String chosen = desk.caseId().get();
              if (!caseIds.contains(chosen)) {
                caseIds.add(1, chosen);
              }
            });
  }

  /** The same file with other steps keeps what has been typed about it. */
  public void show(Probe shown) {
    Probe before = probe.get();
    probe.set(shown);
    if (before == null || !before.source().path().equals(shown.source().path())) {
      startAfresh();
    }
  }

  /** Hears the modality of the kind that is chosen for the file, or on record for it. */
  public void onKind(Consumer<Modality> listener) {
    form.kind.subscribe(
        kind -> Optional.ofNullable(kind).map(ProbeKind::modality).ifPresent(listener));
    received.subscribe(
        known ->
            Optional.ofNullable(known)
                .map(one -> one.exhibit.kind().modality())
                .ifPresent(listener));
  }

  /** Corrects what the exhibit is, and then runs {@code done}. */
  void correctKind(Exhibit exhibit, ProbeKind kind, String why, Runnable done) {
    job.write(
        () -> lab.cases().correctKind(exhibit.id(), kind, why),
        () -> {
          startAfresh();
          done.run();
        });
  }

  /** Runs whenever the case, or what it records of the probe, may have changed. */
  public void onChange(Runnable listener) {
    received.subscribe((_, _) -> listener.run());
    desk.caseId().subscribe((_, _) -> listener.run());
  }

  public void refresh() {
    listing.load(
        () -> lab.cases().all().stream().map(Case::caseId).toList(),
        all -> {
          // Replacing the list would drop the choice. A case leaves it only by being restricted.
          caseIds.addAll(1, all.stream().filter(id -> !caseIds.contains(id)).toList());
          if (!all.contains(desk.caseId().get())) {
            desk.caseId().set("");
          }
          caseIds.removeIf(id -> !id.isEmpty() && !all.contains(id));
        });
  }

  /** Receives the file if that is still to do, and records the decision. */
  void record() {
    Probe shown = probe.get();
    Cases.Description said = form.said().orElse(null);
    if (said == null && received.get() == null) {
      job.problem().set("Choose what it is.");
      return;
    }
    Suitability decided = suitability.get();
    if (shown == null || decided == Suitability.NOT_ASSESSED) {
      job.problem().set("Decide whether the probe is suitable, of limited use, or unsuitable.");
      return;
    }
    String caseId = desk.caseId().get();
    String why = reason.get();
    if (decided == Suitability.UNSUITABLE && why.isBlank()) {
      job.problem().set("Say why it is unsuitable: that is the result of its examination.");
      return;
    }
    job.write(
        () -> {
          Exhibit exhibit =
              lookUp(caseId, shown)
                  .map(Received::exhibit)
                  .orElseGet(
                      () ->
                          lab.cases()
                              .receive(
                                  caseId, shown.source().path(), Objects.requireNonNull(said)));
          lab.cases().assess(exhibit, decided, why);
        },
        this::startAfresh);
  }

  void startAfresh() {
    Probe shown = probe.get();
    String caseId = desk.caseId().get();
    job.forget();
    received.set(null);
    deciding.set(false);
    suitability.set(Suitability.NOT_ASSESSED);
    reason.set("");
    if (shown != null && !caseId.isEmpty()) {
      form.reset();
      job.load(
          () -> lookUp(caseId, shown),
          found -> {
            received.set(found.orElse(null));
            deciding.set(
                found.isEmpty() || found.get().assessed.suitability() == Suitability.NOT_ASSESSED);
          });
    }
  }

  private Optional<Received> lookUp(String caseId, Probe shown) {
    var admission = lab.admission();
    admission.requireWithin(caseId, shown);
    CaseFile file = lab.cases().file(caseId);
    return admission
        .exhibit(file, shown)
        .map(
            exhibit ->
                new Received(
                    exhibit,
                    file.assessment(exhibit.id()),
                    file.analysis(exhibit.id()).isPresent()));
  }
}
