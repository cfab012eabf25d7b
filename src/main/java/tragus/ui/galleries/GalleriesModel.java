package tragus.ui.galleries;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.gallery.upkeep.Retention;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;
import tragus.records.people.GallerySummary;
import tragus.records.people.Person;
import tragus.records.people.RecordChange;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;
import tragus.ui.kit.Options;

/** Browses one gallery. It holds only people's numbers; the rest is read for those in view. */
final class GalleriesModel {
  /** The people of one gallery who pass the filter. */
  record Found(String gallery, int[] numbers, int due, int rejected) {}

  /** One person with their images. */
  record Dossier(String gallery, Person person, List<EnrolledImage> images) {
    static Dossier read(Lab lab, String gallery, int number) {
      Person person =
          lab.galleries()
              .person(gallery, number)
              .orElseThrow(
                  () -> new Problem(Problem.Code.NOT_FOUND, "This person has been erased."));
      return new Dossier(gallery, person, lab.galleries().images(gallery, number));
    }

    String title() {
      return person.name().isEmpty() ? person.subject() : person.name();
    }
  }

  final Options<GallerySummary> gallery = new Options<>(GallerySummary::name);
  final StringProperty text = new SimpleStringProperty("");
  final BooleanProperty dueOnly = new SimpleBooleanProperty();
  final ObjectProperty<Found> found = new SimpleObjectProperty<>(new Found("", new int[0], 0, 0));
  final IntegerProperty selected = new SimpleIntegerProperty(-1);
  final ObjectProperty<@Nullable Dossier> dossier = new SimpleObjectProperty<>();

  /** False until the workspace has been asked, so that "no galleries" does not flash by. */
  final BooleanProperty listed = new SimpleBooleanProperty();

  /** What was changed in the selected person's record, newest first. */
  final ObjectProperty<List<RecordChange>> history = new SimpleObjectProperty<>(List.of());

  final Job listing;
  final Job finding;
  final Job opening;

  private final Job recounting;
  private final Lab lab;
  private @Nullable String wanted;

  GalleriesModel(Lab lab, Tasks tasks) {
    this.lab = lab;
    listing = tasks.job();
    finding = tasks.job();
    opening = tasks.job();
    recounting = tasks.job();
    gallery.chosen().subscribe(_ -> find());
    text.subscribe((_, _) -> find());
    dueOnly.subscribe((_, _) -> find());
    selected.subscribe((_, _) -> open());
  }

  void refresh() {
    refreshAt(null);
  }

  /** Lists the galleries again, and turns to the named one. */
  void refreshAt(@Nullable String name) {
    wanted = name == null ? wanted : name;
    listing.load(
        () -> lab.galleries().all(),
        all -> {
          gallery.offer(all);
          if (wanted != null) {
            gallery.choose(wanted);
            wanted = null;
          }
          listed.set(true);
          recountRejected();
        });
  }

  /** A rejected file comes and goes without changing its gallery. */
  private void recountRejected() {
    Found shown = found.get();
    GallerySummary chosen = gallery.chosen().get();
    if (chosen != null && chosen.name().equals(shown.gallery)) {
      recounting.load(
          () -> lab.queue().rejected(shown.gallery).size(),
          rejected -> {
            if (rejected != shown.rejected) {
              find();
            }
          });
    }
  }

  /** Records that someone looked at a doubtful image and found nothing wrong. */
  void accept(Dossier of, EnrolledImage image) {
    opening.run(
        "Accept an image in " + of.gallery,
        progress -> {
          lab.galleries().place(of.gallery, image, image.original().landmarks(), progress);
          return image;
        },
        _ -> refresh());
  }

  private void find() {
    GallerySummary chosen = gallery.chosen().get();
    if (chosen == null) {
      return;
    }
    String words = text.get();
    boolean narrowed = dueOnly.get();
    finding.load(
        () -> {
          Set<Integer> due =
              lab.retention().due(chosen.name(), LocalDate.now(ZoneId.systemDefault())).stream()
                  .map(Retention.Due::person)
                  .collect(Collectors.toSet());
          return new Found(
              chosen.name(),
              Arrays.stream(lab.galleries().matching(chosen.name(), words, false))
                  .filter(number -> !narrowed || due.contains(number))
                  .toArray(),
              due.size(),
              lab.queue().rejected(chosen.name()).size());
        },
        this::show);
  }

  /** The selection stays with its person while they are among those found. */
  private void show(Found next) {
    Found before = found.get();
    int number =
        selected.get() >= 0 && before.gallery.equals(next.gallery)
            ? before.numbers[selected.get()]
            : -1;
    selected.set(-1);
    found.set(next);
    selected.set(
        IntStream.range(0, next.numbers.length)
            .filter(i -> next.numbers[i] == number)
            .findFirst()
            .orElse(-1));
  }

  private void open() {
    Found now = found.get();
    int index = selected.get();
    if (index < 0) {
      opening.forget();
      dossier.set(null);
    } else {
      int number = now.numbers[index];
      opening.load(
          () ->
              Map.entry(
                  Dossier.read(lab, now.gallery, number),
                  lab.upkeep().history(now.gallery, number)),
          read -> {
            history.set(read.getValue());
            dossier.set(read.getKey());
          });
    }
  }
}
