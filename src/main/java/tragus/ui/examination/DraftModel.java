package tragus.ui.examination;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import tragus.casework.Checklist;
import tragus.core.sample.Modality;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Draft;
import tragus.records.cases.Observation;
import tragus.records.searches.ProbeKind;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;
import tragus.ui.markup.Markup;

/**
 * An opinion or an analysis while it is being written. Nothing in it is chosen beforehand, and it
 * saves itself.
 */
public final class DraftModel {
  final StringProperty examiner;
  final Checklist checklist;
  final SequencedMap<String, Line> lines = new LinkedHashMap<>();
  final ObjectProperty<@Nullable Conclusion> conclusion;
  final StringProperty reasons;
  final StringProperty justification;
  final Markup markup;

  /** Its problem says why the draft is not safe. */
  final Job saving;

  private final Consumer<Draft> keep;
  private final AtomicReference<@Nullable Draft> unsaved = new AtomicReference<>();

  record Line(String component, ObjectProperty<Observation.Finding> finding, StringProperty note) {
    Observation observation() {
      return new Observation(component, finding.get(), note.get().strip());
    }
  }

  /** {@code keep} is called in the background with the latest state. */
  public DraftModel(
      Tasks tasks, String examiner, Modality modality, Draft saved, Consumer<Draft> keep) {
    this.examiner = new SimpleStringProperty(examiner);
    this.keep = keep;
    saving = tasks.job();
    checklist = Checklist.of(modality);
    conclusion = new SimpleObjectProperty<>(saved.conclusion());
    reasons = new SimpleStringProperty(saved.reasons());
    justification = new SimpleStringProperty(saved.justification());
    markup = new Markup(saved.marks(), false);
    for (String component : checklist.lines()) {
      Optional<Observation> seen =
          saved.checklist().stream().filter(line -> line.component().equals(component)).findFirst();
      lines.put(
          component,
          new Line(
              component,
              new SimpleObjectProperty<>(
                  seen.map(Observation::finding).orElse(Observation.Finding.NOT_ASSESSED)),
              new SimpleStringProperty(seen.map(Observation::note).orElse(""))));
    }
    Stream.<ObservableValue<?>>concat(
            Stream.of(conclusion, reasons, justification, markup.marks()),
            lines.values().stream().flatMap(line -> Stream.of(line.finding, line.note)))
        .forEach(part -> part.subscribe((_, _) -> save(draft())));
  }

  public Draft draft() {
    return new Draft(
        lines.values().stream().map(Line::observation).filter(Observation::saysAnything).toList(),
        conclusion.get(),
        reasons.get(),
        justification.get(),
        markup.marks().get());
  }

  /** Once it is on record. */
  public void discard() {
    save(Draft.EMPTY);
  }

  /** What an opinion still lacks, or empty. */
  String lacking(List<ProbeKind> exhibits) {
    if (examiner.get().isBlank()) {
      return "Give the examiner's name.";
    }
    if (conclusion.get() == null) {
      return "Choose a conclusion. \"Inconclusive\" is one.";
    }
    if (reasons.get().isBlank()) {
      return "An opinion needs its reasons.";
    }
    return draft().isJustified() ? "" : draft().needsJustifying(exhibits);
  }

  /** Changes that come while one is being written share the next write, so a drag costs few. */
  void save(Draft latest) {
    if (unsaved.getAndSet(latest) == null) {
      saving.write(() -> keep.accept(Objects.requireNonNull(unsaved.getAndSet(null))), () -> {});
    }
  }
}
