package tragus.ui.examination;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.recognition.installed.Methods;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Observation;

/** An opinion that is still being written. Nothing in it is chosen beforehand. */
final class OpinionDraft {
  final StringProperty examiner;
  final List<Line> lines;
  final ObjectProperty<@Nullable Conclusion> conclusion = new SimpleObjectProperty<>();
  final StringProperty reasons = new SimpleStringProperty("");

  record Line(String component, ObjectProperty<Observation.Finding> finding, StringProperty note) {}

  OpinionDraft(String examiner, Modality modality) {
    this.examiner = new SimpleStringProperty(examiner);
    lines =
        Methods.text(modality).checklist().stream()
            .map(
                component ->
                    new Line(
                        component,
                        new SimpleObjectProperty<>(Observation.Finding.NOT_ASSESSED),
                        new SimpleStringProperty("")))
            .toList();
  }

  List<Observation> checklist() {
    return lines.stream()
        .map(line -> new Observation(line.component, line.finding.get(), line.note.get().strip()))
        .toList();
  }

  /** Whether anything has been ticked or written, beyond the name. */
  boolean begun() {
    return conclusion.get() != null
        || !reasons.get().isBlank()
        || checklist().stream()
            .anyMatch(
                line ->
                    line.finding() != Observation.Finding.NOT_ASSESSED || !line.note().isEmpty());
  }

  /** What it still lacks, or empty. */
  String lacking() {
    if (examiner.get().isBlank()) {
      return "Give the examiner's name.";
    }
    if (conclusion.get() == null) {
      return "Choose a conclusion. \"Inconclusive\" is one.";
    }
    return reasons.get().isBlank() ? "An opinion needs its reasons." : "";
  }
}
