package tragus.ui.probe;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Preset;
import tragus.core.sample.Source;
import tragus.lab.Lab;
import tragus.recognition.installed.Methods;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.people.GallerySummary;
import tragus.records.people.Person;
import tragus.records.searches.CandidateList;
import tragus.search.Probe;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Options;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.Placement;

/**
 * What a probe is compared with one to one: a file or exhibit with its landmarks, or an enrolled
 * person.
 */
final class PairModel {

  final BooleanProperty enrolled = new SimpleBooleanProperty();
  final ObservableList<Exhibit> exhibits = FXCollections.observableArrayList();
  final ObjectProperty<@Nullable ProbeFile> other = new SimpleObjectProperty<>();
  final Placement placement;
  final Options<GallerySummary> gallery;

  final ObjectProperty<@Nullable Person> person = new SimpleObjectProperty<>();
  final Job job;

  private final Lab lab;
  private final WindowContext desk;
  private final Probe probe;
  private final @Nullable String caseId;

  PairModel(Lab lab, WindowContext desk, Probe probe, List<GallerySummary> galleries) {
    this.lab = lab;
    this.desk = desk;
    this.probe = probe;
    caseId = desk.caseId().get().isEmpty() ? null : desk.caseId().get();
    job = desk.tasks().job();
    placement = new Placement(desk.tasks(), new SimpleObjectProperty<>(Preset.TUNED));
    gallery = new Options<>(GallerySummary::name);
    gallery.offer(galleries);

    other.flatMap(file -> Objects.requireNonNull(file).opening).subscribe(this::show);
    String inCase = caseId;
    if (inCase != null) {
      job.load(() -> otherExhibits(inCase), exhibits::setAll);
    }
  }

  boolean isInCase() {
    return caseId != null;
  }

  void choose(Path file) {
    open(
        Probe.of(Source.of(file, probe.source().modality().reference())),
        String.valueOf(file.getFileName()));
  }

  void choose(Exhibit exhibit) {
    job.load(() -> lab.cases().probe(exhibit), prepared -> open(prepared, exhibit.fileName()));
  }

  void compare(Consumer<CandidateList> done) {
    ProbeFile file = other.get();
    Person chosen = person.get();
    GallerySummary among = gallery.chosen().get();
    if (enrolled.get() && chosen != null && among != null) {
      job.run(
          "Compare one to one",
          _ ->
              lab.oneToOne()
                  .withPerson(
                      lab.admission().admit(caseId, probe), among.name(), chosen.subject(), caseId),
          done);
    } else if (!enrolled.get() && file != null && placement.landmarks().get() != null) {
      file.landmarks = placement.landmarks().get();
      Probe second = file.placed();
      job.run(
          "Compare one to one",
          _ ->
              lab.oneToOne()
                  .ofFiles(
                      lab.admission().admit(caseId, probe),
                      lab.admission().admit(caseId, second),
                      caseId),
          done);
    } else {
      job.problem()
          .set(
              enrolled.get()
                  ? "Choose a person."
                  : file == null
                      ? "Choose what to compare it with."
                      : "Place its "
                          + Methods.text(probe.source().modality()).landmarks()
                          + " first.");
    }
  }

  private List<Exhibit> otherExhibits(String inCase) {
    CaseFile file = lab.cases().file(inCase);
    Optional<Exhibit> own = lab.admission().exhibit(file, probe);
    return file.exhibits().stream()
        .filter(
            one ->
                !Optional.of(one).equals(own)
                    && one.kind().modality().reference() == probe.source().modality().reference())
        .toList();
  }

  private void open(Probe second, String name) {
    job.problem().set("");
    other.set(new ProbeFile(name, second, lab.models(), desk.tasks().job()));
  }

  private void show(@Nullable Opening opening) {
    if (opening instanceof Opening.Opened opened) {
      placement.show(
          opened.depicted(),
          opened.found(),
          opened.found().isEmpty() ? null : opened.found().getFirst());
    } else {
      placement.show(null, List.of(), null);
    }
    if (opening instanceof Opening.Refused refused) {
      job.problem().set(refused.reason());
    }
  }
}
