package tragus.ui.probe;

import java.util.List;
import java.util.Set;
import tragus.core.Landmarks;
import tragus.core.Problem;
import tragus.io.SyntheticMark;
import tragus.io.range.MissingHints;
import tragus.service.Capture;
import tragus.service.Portraits;
import tragus.service.Probe;
import tragus.service.Reading;
import tragus.service.Samples;
import tragus.ui.landmarks.Depicted;

/** What came of reading a probe's file. */
sealed interface Opening {
  static Opening of(Probe probe) {
    try {
      Reading reading = Samples.read(probe.source(), probe.steps());
      return new Opened(
          switch (reading.capture()) {
            case Capture.Scan scan -> Depicted.of(scan);
            case Capture.Image image ->
                Depicted.of(
                    image,
                    Portraits.whole(
                        probe.source().path(), image.modality(), probe.steps(), image.raster()));
          },
          reading.found().stream().<Landmarks>map(found -> found.landmarks()).toList(),
          reading.doubtful(),
          SyntheticMark.isOn(probe.source().path()));
    } catch (Problem problem) {
      return new Refused(problem.getMessage(), MissingHints.of(problem));
    }
  }

  /** The file opened, though nothing may have been found in it. */
  record Opened(Depicted depicted, List<Landmarks> found, boolean doubtful, boolean synthetic)
      implements Opening {}

  /** The file did not open; with the missing hints, it may. */
  record Refused(String reason, Set<MissingHints.Hint> missing) implements Opening {}
}
