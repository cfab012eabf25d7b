package tragus.gallery.enrolment;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import tragus.core.Batch;
import tragus.core.FieldNames;
import tragus.core.Names;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.gallery.duplicates.Duplicates;
import tragus.gallery.templates.WorkShares;
import tragus.io.manifest.Entry;
import tragus.models.GalleryShelf;
import tragus.models.Models;
import tragus.recognition.VersionedMatcher;
import tragus.recognition.installed.Methods;
import tragus.records.people.BirthDates;
import tragus.records.people.Doubt;
import tragus.records.people.RejectedFile;
import tragus.store.workspace.Workspace;

/**
 * Adds photos and ear scans to a gallery. It commits round by round and passes over what is already
 * there, so an enrolment that was cancelled or killed is resumed by running it again.
 */
public final class Enrolment {
  private final Workspace workspace;
  private final Models models;

  /**
   * What an enrolment did.
   *
   * @param enrolled images added
   * @param already images that their person already had
   * @param people the subjects of both
   * @param changed those who were enrolled before, and whose details are now others
   * @param doubtful the paths of added images that a person should look at
   * @param notes what reading inferred or left out, and why an image is doubtful, each with its
   *     path
   */
  public record Enrolled(
      int enrolled,
      int already,
      int people,
      List<Changed> changed,
      List<String> doubtful,
      List<String> notes,
      List<Rejection> rejected) {
    /** The same, with the rows that were rejected before any file was read. */
    public Enrolled after(List<Rejection> earlier) {
      return new Enrolled(
          enrolled,
          already,
          people,
          changed,
          doubtful,
          notes,
          Stream.concat(earlier.stream(), rejected.stream()).toList());
    }
  }

  /** The fields of one person that an enrolment changed or added. */
  public record Changed(String subject, List<String> fields) {
    public String inWords() {
      return "Changed the details of subject " + subject + ": " + String.join(", ", fields) + ".";
    }
  }

  public Enrolment(Workspace workspace, Models models) {
    this.workspace = workspace;
    this.models = models;
  }

  public Enrolled enrol(String gallery, List<Entry> entries, Progress progress) {
    return enrol(gallery, entries, Preset.TUNED, progress);
  }

  /**
   * The preset only chooses which ear templates are made now; any others are made when searched.
   */
  public Enrolled enrol(String gallery, List<Entry> entries, Preset preset, Progress progress) {
    String name = Names.checked(gallery, "A gallery");
    var tally = new Tally();
    entries.stream()
        .filter(entry -> entry.source().modality() != entry.source().modality().reference())
        .forEach(
            entry ->
                tally.rejected.add(
                    new Rejection(
                        entry.source().path().toString(),
                        "A gallery holds photos and ear scans; "
                            + entry.source().modality().spelling()
                            + " images are for training and searching. Pick the modality photo to pass them over.")));
    var done = new AtomicInteger(tally.rejected.size());
    Runnable tick = () -> progress.report("Enrolling", done.incrementAndGet(), entries.size());

    return workspace.withWriterLock(
        progress,
        () -> {
          var identities =
              new IdentityCheck(
                  subject ->
                      workspace
                          .galleries()
                          .named(name)
                          .flatMap(found -> workspace.people(found).withSubject(subject)));
          for (Modality modality : Modality.references()) {
            List<Entry> mine =
                entries.stream().filter(entry -> entry.source().modality() == modality).toList();
            if (mine.isEmpty()) {
              continue;
            }
            var upkeep = new EarlierUpkeep(workspace, name);
            var writer =
                new GalleryWriter(workspace, name, modality, matchers(name, modality, preset));
            int left = mine.size();
            for (List<Entry> round : WorkShares.chunks(mine, WorkShares.round(modality))) {
              Batch<ReadRow> read = read(round, writer, upkeep, tally, tick);
              tally.add(read, writer.commit(read.done(), identities));
              left -= round.size();
              // Or another desk's one photo, or its erasure, would wait for days behind a large
              // batch.
              if (left > 0 && workspace.store().giveWay(progress)) {
                upkeep = new EarlierUpkeep(workspace, name);
                writer = writer.afterOthers(matchers(name, modality, preset), progress);
              }
            }
          }
          unreadableDates(entries).ifPresent(tally.notes::add);
          new CheckQueue(workspace).follow(name, entries, tally.rejected);
          return new Enrolled(
              tally.enrolled,
              tally.already,
              identities.people(),
              identities.changed(),
              tally.doubtful,
              tally.notes,
              tally.rejected);
        });
  }

  private Batch<ReadRow> read(
      List<Entry> round, GalleryWriter writer, EarlierUpkeep upkeep, Tally tally, Runnable tick) {
    return Batch.joined(
        Parallel.map(
            WorkShares.of(round.stream().map(entry -> tally.redirect(entry, upkeep)).toList()),
            share -> ReadRow.of(share, writer, models, upkeep, tick)));
  }

  /** Who would be new, and who would gain an image. It stores nothing. */
  public List<EnrolmentPlan> plan(String gallery, List<Entry> entries, Progress progress) {
    return EnrolmentPlan.of(workspace, Names.plain(gallery), entries, progress);
  }

  /**
   * Enrols a rejected file with the landmarks that a person has placed, or says why it cannot be.
   */
  public void place(RejectedFile file, Landmarks landmarks, Progress progress) {
    List<Rejection> rejected =
        enrol(
                file.gallery(),
                List.of(
                    new Entry(
                        file.subject(), file.source().withLandmarks(landmarks), file.fields())),
                progress)
            .rejected();
    if (!rejected.isEmpty()) {
      throw new Problem(rejected.getFirst().code(), rejected.getFirst().reason());
    }
  }

  private static Optional<String> unreadableDates(List<Entry> entries) {
    List<String> dates =
        entries.stream()
            .map(entry -> entry.fields().getOrDefault(FieldNames.BIRTH_DATE, ""))
            .filter(BirthDates::isUnreadable)
            .toList();
    return dates.stream()
        .findFirst()
        .map(
            first ->
                "No age can be told from the birth date in %s of the rows, such as \"%s\", so an age filter keeps those people whatever their age. Write dates as 1990-04-02, and enrol the manifest again."
                    .formatted(dates.size(), first));
  }

  /** Those that a search would use by default, and the one that finds duplicates. */
  private List<VersionedMatcher> matchers(String gallery, Modality modality, Preset preset) {
    Set<String> kinds = new HashSet<>();
    return Stream.concat(
            Methods.matchers(modality)
                .usual(preset, new GalleryShelf(workspace, models, gallery, null))
                .stream(),
            Stream.of(Duplicates.method(modality, models)))
        .map(models::matcher)
        .filter(matcher -> kinds.add(matcher.templateName()))
        .toList();
  }

  private static final class Tally {
    final List<String> doubtful = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    final List<Rejection> rejected = new ArrayList<>();
    int enrolled;
    int already;

    Entry redirect(Entry entry, EarlierUpkeep upkeep) {
      Entry now = upkeep.redirected(entry);
      if (!now.subject().equals(entry.subject())) {
        notes.add(
            "%s: Subject %s is now %s, so the file counts as theirs, and the row's details are not used."
                .formatted(entry.source().path(), entry.subject(), now.subject()));
      } else if (!now.equals(entry)) {
        notes.add(
            "%s: The row has details of subject %s that were corrected since. The corrections stay."
                .formatted(entry.source().path(), entry.subject()));
      }
      return now;
    }

    void add(Batch<ReadRow> read, Batch<GalleryWriter.Added> committed) {
      enrolled += committed.done().size();
      already += read.done().size() - committed.done().size() - committed.rejected().size();
      rejected.addAll(read.rejected());
      rejected.addAll(committed.rejected());
      for (GalleryWriter.Added image : committed.done()) {
        String path = image.row().entry().source().path().toString();
        image.row().notes().forEach(note -> notes.add(path + ": " + note));
        image.doubts().stream()
            .filter(doubt -> doubt != Doubt.POSITION)
            .forEach(doubt -> notes.add(path + ": " + doubt.words()));
        if (!image.doubts().isEmpty()) {
          doubtful.add(path);
        }
      }
    }
  }
}
