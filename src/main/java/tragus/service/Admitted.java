package tragus.service;

import java.util.ArrayList;
import java.util.List;
import tragus.cases.Original;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.core.Sample;
import tragus.core.Source;
import tragus.inputs.Entry;
import tragus.recognition.Template;

/**
 * One thread's share of an enrolment, read and ready to be committed.
 *
 * @param templates for each of the writer's matchers, one for each fresh image
 * @param known entries whose file their person already has
 */
record Admitted(
    List<Image> fresh,
    List<List<Template>> templates,
    List<Entry> known,
    List<Rejection> rejected) {
  record Image(Entry entry, Original original, List<String> notes) {}

  static Admitted of(List<Entry> entries, GalleryWriter writer, Runnable tick) {
    List<Image> fresh = new ArrayList<>();
    List<Entry> known = new ArrayList<>();
    List<Rejection> rejected = new ArrayList<>();
    var queue = new TemplateQueue(writer.matchers());
    for (Entry entry : entries) {
      Source source = entry.source();
      try {
        String sha256 = Originals.sha256(source.path());
        if (writer.has(
            Names.checked(entry.subject(), "A subject"),
            sha256,
            source.landmarks(),
            source.hints())) {
          known.add(entry);
        } else {
          Reading reading = Samples.read(source, List.of());
          Sample sample = reading.onlySample();
          Original original = Originals.of(source, sha256, sample, reading.doubtful());
          queue.add(sample);
          fresh.add(new Image(entry, original, reading.capture().notes()));
        }
      } catch (Problem problem) {
        rejected.add(new Rejection(source.path().toString(), problem.getMessage()));
      }
      tick.run();
    }
    return new Admitted(fresh, queue.finish(), known, rejected);
  }
}
