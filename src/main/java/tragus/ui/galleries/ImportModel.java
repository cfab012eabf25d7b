package tragus.ui.galleries;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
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
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.gallery.enrolment.Enrolment.Enrolled;
import tragus.gallery.enrolment.EnrolmentPlan;
import tragus.io.MissingHints;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.lab.FollowUp;
import tragus.lab.Lab;
import tragus.records.people.Person;
import tragus.samples.OpenSample;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;
import tragus.vision.Picture;

/**
 * One import: what the files hold before anything is stored, and afterwards what became of them.
 */
final class ImportModel {
  /** What the files are taken to be. */
  enum Content {
    AS_LISTED("Photos and ear scans", null),
    PHOTOS("Photos only", Modality.PHOTO),
    EARS("Ear scans only", Modality.EAR);

    final String label;
    private final @Nullable Modality modality;

    Content(String label, @Nullable Modality modality) {
      this.label = label;
      this.modality = modality;
    }
  }

  /**
   * What would be enrolled.
   *
   * @param passedOver sketches and other probes, which no gallery holds
   */
  record Preview(List<Entry> entries, long people, int passedOver, List<Rejection> rejected) {}

  final List<Path> inputs;
  final StringProperty gallery;
  final ObservableList<String> existing = FXCollections.observableArrayList();
  final ObjectProperty<Content> content = new SimpleObjectProperty<>(Content.AS_LISTED);
  final ObjectProperty<Charset> encoding = new SimpleObjectProperty<>(StandardCharsets.UTF_8);
  final ObjectProperty<@Nullable Preview> preview = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Enrolled> outcome = new SimpleObjectProperty<>();

  /** The selected file as it would be enrolled; the job's problem says why it would not be. */
  final ObjectProperty<@Nullable Picture> glimpse = new SimpleObjectProperty<>();

  /** The same for the person whom it would join, if they are enrolled. */
  final ObjectProperty<@Nullable Picture> known = new SimpleObjectProperty<>();

  /** What enrolling into the gallery that is named now would do; null while that is worked out. */
  final ObjectProperty<@Nullable List<EnrolmentPlan>> plan = new SimpleObjectProperty<>();

  final ObjectProperty<@Nullable FollowUp> followUp = new SimpleObjectProperty<>();

  final Job planning;
  final Job recalling;
  final Job glimpsing;
  final Job reading;
  final Job enrolling;

  private final Lab lab;

  ImportModel(Lab lab, Tasks tasks, List<Path> inputs, @Nullable String openGallery) {
    planning = tasks.job();
    recalling = tasks.job();
    this.lab = lab;
    this.inputs = inputs;
    gallery =
        new SimpleStringProperty(
            Objects.requireNonNullElseGet(openGallery, () -> proposedName(inputs.getFirst())));
    reading = tasks.job();
    glimpsing = tasks.job();
    enrolling = tasks.job();
    tasks
        .job()
        .load(
            () -> lab.galleries().all().stream().map(held -> held.name()).toList(),
            existing::setAll);
    content.subscribe(_ -> read());
    encoding.subscribe((_, _) -> read());
    preview.subscribe(_ -> plan());
    gallery.subscribe((_, _) -> plan());
  }

  void lookAt(@Nullable EnrolmentPlan row) {
    glimpsing.forget();
    recalling.forget();
    glimpse.set(null);
    known.set(null);
    if (row == null) {
      return;
    }
    glimpsing.load(() -> thumbnail(row.entry().source()), glimpse::set);
    Person person = row.known();
    String name = gallery.get().strip();
    if (person != null) {
      recalling.load(
          () ->
              lab.galleries()
                  .thumbnail(
                      name,
                      lab.galleries().images(name, person.number()).stream()
                          .min(
                              Comparator.comparing(
                                  image ->
                                      image.original().modality()
                                          != row.entry().source().modality()))
                          .orElseThrow()),
          known::set);
    }
  }

  private void plan() {
    Preview shown = preview.get();
    String name = gallery.get().strip();
    planning.forget();
    plan.set(null);
    if (shown != null) {
      planning.load(() -> lab.enrolment().plan(name, shown.entries, Progress.NONE), plan::set);
    }
  }

  /** Enrols what the preview shows; {@code done} hears the gallery's name. */
  void enrol(FileHints hints, Consumer<String> done) {
    Preview shown = preview.get();
    String name = gallery.get().strip();
    if (shown == null || enrolling.busy().get()) {
      return;
    }
    outcome.set(null);
    enrolling.run(
        "Enrol into " + name,
        progress -> {
          List<Entry> entries =
              shown.entries.stream().map(entry -> withHints(entry, hints)).toList();
          long before = lab.galleries().revision(name);
          Enrolled enrolled = lab.enrolment().enrol(name, entries, progress).after(shown.rejected);
          return Map.entry(enrolled, lab.followUp(name, before, progress));
        },
        result -> {
          followUp.set(result.getValue());
          outcome.set(result.getKey());
          done.accept(name);
        });
  }

  private static Entry withHints(Entry entry, FileHints hints) {
    return !entry.source().modality().isRange()
        ? entry
        : new Entry(
            entry.subject(),
            entry.source().withHints(entry.source().hints().or(hints)),
            entry.fields());
  }

  private void read() {
    var options = new ListingOptions(content.get().modality, FileHints.NONE, encoding.get());
    preview.set(null);
    outcome.set(null);
    reading.load(
        () -> {
          Batch<Entry> listed =
              Batch.joined(inputs.stream().map(input -> Listing.of(input, options)).toList());
          List<Entry> references =
              listed.done().stream()
                  .filter(
                      entry -> entry.source().modality() == entry.source().modality().reference())
                  .toList();
          List<Entry> entries = new ArrayList<>();
          List<Rejection> rejected = new ArrayList<>(listed.rejected());
          for (Entry entry : references) {
            Path file = entry.source().path();
            if (Files.notExists(file)) {
              rejected.add(new Rejection(file.toString(), "There is no such file."));
            } else {
              entries.add(entry);
            }
          }
          return new Preview(
              entries,
              entries.stream().map(Entry::subject).distinct().count(),
              listed.done().size() - references.size(),
              rejected);
        },
        preview::set);
  }

  /** The name of the folder: a manifest's own name rarely says more than "manifest". */
  private static String proposedName(Path input) {
    Path whole = input.toAbsolutePath().normalize();
    Path folder = Files.isDirectory(whole) ? whole : whole.getParent();
    return folder == null || folder.getFileName() == null
        ? "gallery"
        : folder.getFileName().toString();
  }

  /** Both ears of a whole head are enrolled, and the first stands for them. */
  private Picture thumbnail(Source source) {
    try {
      return OpenSample.listed(source, lab.models()).thumbnail();
    } catch (Problem problem) {
      FileHints ear = MissingHints.earsOf(problem).stream().findFirst().orElseThrow(() -> problem);
      return OpenSample.listed(source.withHints(ear), lab.models()).thumbnail();
    }
  }
}
