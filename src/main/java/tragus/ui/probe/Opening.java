package tragus.ui.probe;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Landmarks;
import tragus.io.MissingHints;
import tragus.io.SyntheticMark;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Reading;
import tragus.records.searches.Step;
import tragus.samples.Samples;
import tragus.search.Probe;
import tragus.ui.landmarks.DisplayedCapture;
import tragus.ui.methods.SampleViewers;

/** What came of reading a probe's file. */
sealed interface Opening {
  static Opening of(Probe probe, NetworkShelf networks) {
    try {
      Reading reading = Samples.read(probe.source(), probe.steps(), networks);
      return new Opened(
          SampleViewers.of(probe.source().modality())
              .display(
                  reading.capture(),
                  () ->
                      Methods.views(probe.source().modality())
                          .whole(probe.source().path(), probe.steps(), reading.capture())),
          reading.found(),
          reading.doubtful(),
          reading.isProposal(),
          reading.remedy(),
          SyntheticMark.isOn(probe.source().path()));
    } catch (Problem problem) {
      return new Refused(problem.getMessage(), MissingHints.of(problem));
    }
  }

  /** The file opened, though nothing may have been found in it. */
  record Opened(
      DisplayedCapture depicted,
      List<Landmarks> found,
      boolean doubtful,
      boolean proposed,
      @Nullable Step remedy,
      boolean synthetic)
      implements Opening {}

  /** The file did not open; with the missing hints, it may. */
  record Refused(String reason, Set<MissingHints.Hint> missing) implements Opening {}
}
