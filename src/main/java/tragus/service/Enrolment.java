package tragus.service;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import tragus.core.Modality;
import tragus.core.Parallel;
import tragus.core.Preset;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.inputs.Entry;
import tragus.recognition.Matcher;
import tragus.store.Workspace;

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
   * @param doubtful the paths of added images whose landmarks a person should look at
   * @param notes what reading inferred or left out, each with its path
   */
  public record Enrolled(
      int enrolled,
      int already,
      List<String> doubtful,
      List<String> notes,
      List<Rejection> rejected) {}

  Enrolment(Workspace workspace, Models models) {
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

    return workspace.alone(
        progress,
        () -> {
          for (Modality modality : List.of(Modality.PHOTO, Modality.EAR)) {
            List<Entry> mine =
                entries.stream().filter(entry -> entry.source().modality() == modality).toList();
            if (!mine.isEmpty()) {
              var writer = new GalleryWriter(workspace, name, modality, matchers(modality, preset));
              for (List<Entry> round : Shares.chunks(mine, Shares.round(modality))) {
                List<Admitted> shares =
                    Parallel.map(Shares.of(round), share -> Admitted.of(share, writer, tick));
                tally.add(shares, writer.commit(shares));
              }
            }
          }
          return new Enrolled(
              tally.enrolled, tally.already, tally.doubtful, tally.notes, tally.rejected);
        });
  }

  /** Those that a search would use by default. */
  private List<Matcher> matchers(Modality modality, Preset preset) {
    if (modality == Modality.EAR) {
      return List.of(
          models.matcher(
              Methods.chosen(SearchRequest.of("", Modality.EAR).withPreset(preset), models, 1, 1)));
    }
    return Arrays.stream(Modality.values())
        .flatMap(probe -> models.newest(probe, null).stream())
        .map(model -> models.matcher(Methods.of(model, model.methods().getFirst())))
        .toList();
  }

  private static final class Tally {
    final List<String> doubtful = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    final List<Rejection> rejected = new ArrayList<>();
    int enrolled;
    int already;

    void add(List<Admitted> shares, int added) {
      enrolled += added;
      already -= added;
      for (Admitted share : shares) {
        already += share.fresh().size() + share.known().size();
        rejected.addAll(share.rejected());
        for (Admitted.Image image : share.fresh()) {
          String path = image.entry().source().path().toString();
          image.notes().forEach(note -> notes.add(path + ": " + note));
          if (image.original().doubtful()) {
            doubtful.add(path);
          }
        }
      }
    }
  }
}
