package tragus.gallery.enrolment;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.FieldNames;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.core.sample.FileHints;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.core.sample.Source;
import tragus.gallery.templates.TemplateQueue;
import tragus.io.MissingHints;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Subjects;
import tragus.recognition.Template;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Reading;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Original;
import tragus.samples.Originals;
import tragus.samples.Samples;

/**
 * One row of an enrolment, read and ready to be committed.
 *
 * @param original null if the subject already has the file, read in just this way
 * @param knownFile whether the subject has the file, perhaps with other landmarks
 * @param templates one for each of the writer's matchers
 */
record ReadRow(
    Entry entry,
    @Nullable Original original,
    boolean knownFile,
    List<String> notes,
    List<Template> templates) {

  /** One thread's share of the rows. */
  static Batch<ReadRow> of(
      List<Entry> entries,
      GalleryWriter writer,
      NetworkShelf networks,
      EarlierUpkeep upkeep,
      Runnable tick) {
    List<ReadRow> read = new ArrayList<>();
    List<Rejection> rejected = new ArrayList<>();
    var queue = new TemplateQueue(writer.matchers());
    for (Entry entry : entries) {
      // A whole head gives a row for each ear.
      var pending = new ArrayDeque<>(List.of(entry));
      while (!pending.isEmpty()) {
        Entry next = pending.remove();
        try {
          read.add(read(checked(next), writer, networks, upkeep, queue));
        } catch (Problem problem) {
          List<FileHints> ears = MissingHints.earsOf(problem);
          ears.forEach(
              ear ->
                  pending.add(
                      new Entry(entry.subject(), entry.source().withHints(ear), entry.fields())));
          if (ears.isEmpty()) {
            Side ofHead =
                entry.source().hints().side() == null ? next.source().hints().side() : null;
            Problem why = problem.ofOneItem();
            rejected.add(
                new Rejection(
                    entry.source().path(),
                    ofHead == null ? why : why.in("Its " + ofHead.spelling() + " ear")));
          }
        }
      }
      tick.run();
    }
    List<Iterator<Template>> made = queue.finish().stream().map(List::iterator).toList();
    read.replaceAll(
        row ->
            row.original == null
                ? row
                : new ReadRow(
                    row.entry,
                    row.original,
                    row.knownFile,
                    row.notes,
                    made.stream().map(Iterator::next).toList()));
    return new Batch<>(read, rejected);
  }

  static Entry checked(Entry entry) {
    entry
        .fields()
        .forEach(
            (field, value) -> {
              Names.limited(field, Names.LONGEST_DETAIL, "A column's name");
              Names.limited(value, Names.LONGEST_DETAIL, "The field \"" + field + "\"");
            });
    return new Entry(
        Subjects.checked(Names.checked(entry.subject(), "A subject")),
        dated(entry),
        entry.fields());
  }

  /** The person's fields keep only the last row's date, so each image keeps its own. */
  private static Source dated(Entry entry) {
    String taken = FieldNames.value(entry.fields(), FieldNames.PHOTO_DATE);
    return taken.isEmpty()
        ? entry.source()
        : entry.source().withHints(entry.source().hints().takenOn(taken));
  }

  private static ReadRow read(
      Entry entry,
      GalleryWriter writer,
      NetworkShelf networks,
      EarlierUpkeep upkeep,
      TemplateQueue queue) {
    Source source = entry.source();
    String sha256 = Originals.sha256(source.path());
    List<Original> copies =
        writer.images(entry.subject()).stream()
            .map(EnrolledImage::original)
            .filter(stored -> stored.sha256().equals(sha256))
            .toList();
    var unchanged = new ReadRow(entry, null, true, List.of(), List.of());
    if (copies.stream().anyMatch(stored -> isReadAs(stored, source))) {
      FileHints earlier = copies.getFirst().hints();
      if (copies.size() == 1 && leavesOtherEar(earlier, source)) {
        upkeep.requireNotTakenFrom(entry.subject(), sha256);
        askForBothEars(source.withHints(source.hints().or(earlier).seeking(null)));
      }
      return unchanged;
    }
    if (copies.isEmpty()) {
      upkeep.requireNotTakenFrom(entry.subject(), sha256);
    }
    Reading reading = Samples.readListed(source, networks);
    Sample sample = reading.onlySample();
    if (copies.stream()
        .anyMatch(stored -> isReadAs(stored, source.withLandmarks(sample.landmarks())))) {
      return unchanged;
    }
    Original original = Originals.of(source, sha256, reading.capture(), sample, reading.doubtful());
    queue.add(sample);
    return new ReadRow(entry, original, !copies.isEmpty(), reading.capture().notes(), List.of());
  }

  /** Whether one named ear was enrolled from a mesh that now comes with no side. */
  private static boolean leavesOtherEar(FileHints earlier, Source source) {
    return earlier.view() != null
        && earlier.side() != null
        && source.hints().side() == null
        && source.landmarks() == null;
  }

  /**
   * Only a whole head asks. Any other question about the file was answered when it was enrolled.
   */
  private static void askForBothEars(Source mesh) {
    try {
      Samples.open(mesh, List.of());
    } catch (Problem problem) {
      if (!MissingHints.earsOf(problem).isEmpty()) {
        throw problem;
      }
    }
  }

  /** As far as the source says how. */
  private static boolean isReadAs(Original stored, Source source) {
    Landmarks given = source.landmarks();
    return stored.modality() == source.modality()
        && (given == null || stored.landmarks().equals(given.inImageOrder()))
        && source.hints().takenOn(null).or(stored.hints()).equals(stored.hints());
  }
}
