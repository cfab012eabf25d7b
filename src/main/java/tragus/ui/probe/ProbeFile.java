package tragus.ui.probe;

import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.FileHints;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.recognition.method.NetworkShelf;
import tragus.records.searches.Step;
import tragus.search.Probe;
import tragus.ui.jobs.Job;

/** One of the files that are searched as one, and how far the work on it has come. */
final class ProbeFile {
  final String name;

  /** Null while the file is being read. */
  final ObjectProperty<@Nullable Opening> opening = new SimpleObjectProperty<>();

  private final Job reading;
  private Probe probe;
  @Nullable Landmarks landmarks;

  /** Whether the analyst has accepted landmarks that were only proposed. */
  final BooleanProperty confirmed = new SimpleBooleanProperty();

  private final NetworkShelf networks;

  ProbeFile(String name, Probe probe, NetworkShelf networks, Job reading) {
    this.networks = networks;
    this.name = name;
    this.probe = probe;
    this.reading = reading;
    reading
        .problem()
        .subscribe(
            (_, fault) -> {
              if (!fault.isEmpty()) {
                opening.set(new Opening.Refused(fault, Set.of()));
              }
            });
    read(probe);
  }

  void read(Probe changed) {
    probe = changed;
    opening.set(null);
    confirmed.set(false);
    landmarks = null;
    reading.load(
        () -> Opening.of(changed, networks),
        result -> {
          if (result instanceof Opening.Opened opened) {
            // Points that are placed from now on lie on the picture as it was chosen and turned.
            FileHints settled = opened.depicted().capture().hints();
            probe =
                changed.source().modality().isRange()
                    ? changed
                    : changed.withSource(changed.source().withHints(settled));
          }
          if (result instanceof Opening.Opened opened && !opened.found().isEmpty()) {
            landmarks = opened.found().getFirst();
          }
          opening.set(result);
        });
  }

  /** Eyes that were placed by hand stay, since they are where they are in any kind of picture. */
  void readAs(Modality kind) {
    Source source = probe.source();
    Landmarks byHand =
        opening.get() instanceof Opening.Opened opened
                && landmarks != null
                && !opened.found().contains(landmarks)
            ? landmarks
            : source.landmarks();
    Landmarks kept = kind.reference() == source.modality().reference() ? byHand : null;
    read(probe.withSource(new Source(source.path(), kind, kept, source.hints())));
  }

  /** Its name, with the frame if it is a video. */
  String label() {
    return name + Step.Frame.in(probe.steps()).map(frame -> ", frame " + frame.number()).orElse("");
  }

  /** As it was handed in, without what has been placed since. */
  Probe probe() {
    return probe;
  }

  /** Whether its landmarks are a proposal that has been neither accepted nor moved. */
  boolean awaitsConfirmation() {
    return opening.get() instanceof Opening.Opened opened
        && opened.proposed()
        && !confirmed.get()
        && landmarks != null
        && opened.found().contains(landmarks);
  }

  /** Landmarks that nobody touched are left to the search, which records that they were located. */
  Probe placed() {
    boolean untouched =
        opening.get() instanceof Opening.Opened opened
            && !opened.proposed()
            && opened.found().size() == 1
            && opened.found().getFirst().equals(landmarks);
    return untouched ? probe : probe.withSource(probe.source().withLandmarks(landmarks));
  }
}
