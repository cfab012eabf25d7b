package tragus.recognition.face.method;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.FaceLandmarks;
import tragus.core.sample.FileHints;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.io.OpenedFile;
import tragus.io.video.Clip;
import tragus.recognition.face.network.FaceNetworks;
import tragus.recognition.face.track.SeenFace;
import tragus.recognition.face.track.Tracker;
import tragus.recognition.method.Track;
import tragus.records.searches.Step;
import tragus.vision.Picture;

/** A video as a source of faces: one of its frames, or everyone's tracks. */
final class VideoFaces {
  /** Bounds the frames that wait to be looked at side by side. */
  private static final int MOST_WAITING = 8;

  private VideoFaces() {}

  /** The frame that the steps name. If they name none the first is shown, and says so. */
  static OpenedFile<Picture> frame(Path file, List<Step> steps) {
    Clip clip = Clip.of(file);
    Optional<Step.Frame> named = Step.Frame.in(steps);
    Clip.DecodedFrame frame = clip.from(named.map(Step.Frame::number).orElse(0));
    List<String> notes = new ArrayList<>(clip.notes());
    if (named.isEmpty()) {
      notes.add("This is the video's first frame.");
    } else if (frame.number() != named.get().number()) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "Frame %s cannot be decoded. The next that can is %s."
              .formatted(named.get().number(), frame.number()));
    }
    if (frame.damaged()) {
      notes.add(
          Clip.DAMAGED
              + " in or before this frame, so parts of it may be smeared or come from another.");
    }
    return new OpenedFile<>(frame.picture(), notes, FileHints.NONE);
  }

  static Raster grey(Picture picture) {
    return Raster.of(
        picture.width(),
        picture.height(),
        (column, row) -> {
          int rgb = picture.argb()[row * picture.width() + column];
          return (0.299 * (rgb >> 16 & 255) + 0.587 * (rgb >> 8 & 255) + 0.114 * (rgb & 255)) / 255;
        });
  }

  static Track.Followed follow(Source source, FaceNetworks networks, Progress progress) {
    Clip clip = Clip.of(source.path());
    var tracker = new Tracker();
    List<Clip.DecodedFrame> waiting = new ArrayList<>();
    Runnable look =
        () -> {
          List<List<SeenFace>> faces =
              Parallel.map(waiting, frame -> faces(frame, source.modality(), networks));
          for (int i = 0; i < faces.size(); i++) {
            tracker.add(waiting.get(i).seconds(), faces.get(i));
          }
          waiting.clear();
        };
    List<String> damage =
        clip.scan(
            Tracker.INTERVAL,
            frame -> {
              waiting.add(frame);
              if (waiting.size() >= Math.min(MOST_WAITING, 2 * Parallel.threads())) {
                look.run();
              }
            },
            progress);
    look.run();
    return new Track.Followed(tracker.finish(), damage);
  }

  private static List<SeenFace> faces(
      Clip.DecodedFrame frame, Modality modality, FaceNetworks networks) {
    Raster image = grey(frame.picture());
    List<Located<FaceLandmarks>> found =
        networks.locate(image, modality).stream()
            .filter(face -> FaceReader.isUsable(face.landmarks(), image))
            .toList();
    var step = new Step.Frame(frame.number(), frame.seconds());
    return found.stream()
        .map(
            face ->
                SeenFace.of(
                    new Track.Sighting(step, face.landmarks(), face.doubtful() || frame.damaged()),
                    new Sample.Face(modality, image, face.landmarks())))
        .toList();
  }
}
