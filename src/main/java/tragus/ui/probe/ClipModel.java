package tragus.ui.probe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.core.Progress;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.io.video.Clip;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Track;
import tragus.records.searches.Step;
import tragus.search.ClipProbes;
import tragus.search.Probe;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;
import tragus.vision.Picture;

/** A video while someone looks through it: the frame on show, and the people who were followed. */
final class ClipModel {
  /** One person's track, with a picture of them at their clearest. */
  record Someone(int number, Track track, Picture portrait) {}

  final IntegerProperty wanted = new SimpleIntegerProperty();
  final IntegerProperty frames = new SimpleIntegerProperty();
  final ObjectProperty<Clip.@Nullable DecodedFrame> shown = new SimpleObjectProperty<>();
  final ObservableList<Someone> people = FXCollections.observableArrayList();
  final ObjectProperty<@Nullable Someone> chosen = new SimpleObjectProperty<>();

  /** What is wrong with the video. */
  final StringProperty damage = new SimpleStringProperty("");

  final Job decoding;
  final Job following;

  private record Found(List<Someone> people, List<String> notes) {}

  private final Probe clip;
  private List<String> notes = List.of();

  /**
   * Starts at the probe's frame, if it names one. Steps and landmarks of that frame are dropped.
   */
  ClipModel(Tasks tasks, Probe probe, String name, NetworkShelf networks) {
    clip = probe.withSource(probe.source().withLandmarks(null)).withSteps(List.of());
    decoding = tasks.job();
    following = tasks.job();
    Path file = clip.source().path();
    wanted.set(Step.Frame.in(probe.steps()).map(Step.Frame::number).orElse(0));
    tasks.job().load(() -> Clip.of(file).frames(), frames::set);
    wanted.subscribe(
        number -> decoding.follow(() -> Clip.of(file).from(number.intValue()), shown::set));
    chosen.subscribe(
        someone -> {
          if (someone != null) {
            wanted.set(someone.track.best().getFirst().frame().number());
          }
        });
    following.run(
        "Follow the people in " + name,
        progress -> follow(networks, progress),
        found -> {
          notes = found.notes;
          damage.set(String.join(" ", notes));
          people.setAll(found.people);
        });
  }

  private Found follow(NetworkShelf networks, Progress progress) {
    Track.Followed followed = ClipProbes.follow(clip.source(), networks, progress);
    List<Someone> found = new ArrayList<>();
    for (Track track : followed.tracks()) {
      progress.report("Taking pictures", found.size(), followed.tracks().size());
      found.add(new Someone(found.size() + 1, track, ClipProbes.portrait(clip.source(), track)));
    }
    return new Found(
        found,
        Stream.concat(Clip.of(clip.source().path()).notes().stream(), followed.notes().stream())
            .toList());
  }

  void step(int by) {
    wanted.set(Math.clamp(wanted.get() + by, 0, Math.max(0, frames.get() - 1)));
  }

  /** Where the chosen person is in the frame on show, if it is one of their best. */
  Optional<Landmarks> sighting() {
    Someone someone = chosen.get();
    Clip.DecodedFrame frame = shown.get();
    return someone == null || frame == null
        ? Optional.empty()
        : someone.track.best().stream()
            .filter(seen -> seen.frame().number() == frame.number())
            .map(Track.Sighting::landmarks)
            .findFirst();
  }

  Modality modality() {
    return clip.source().modality();
  }

  List<Probe> frameOnShow() {
    Clip.DecodedFrame frame = Objects.requireNonNull(shown.get());
    return List.of(clip.withSteps(List.of(new Step.Frame(frame.number(), frame.seconds()))));
  }

  List<Probe> bestFrames() {
    return ClipProbes.of(
        clip,
        new Track.Followed(people.stream().map(Someone::track).toList(), notes),
        Objects.requireNonNull(chosen.get()).number);
  }
}
