package tragus.recognition.face.method;

import java.util.List;
import java.util.Optional;
import tragus.core.sample.ColourImage;
import tragus.core.sample.FileHints;
import tragus.core.sample.Raster;
import tragus.core.sample.Source;
import tragus.io.OpenedFile;
import tragus.io.image.ImageFile;
import tragus.io.video.Clip;
import tragus.recognition.face.prepare.Preparation;
import tragus.recognition.method.Capture;
import tragus.records.searches.Step;
import tragus.vision.Picture;

/** Opens the picture or the frame that a source stands for, and prepares it. */
final class FaceFile {
  private FaceFile() {}

  static Capture.Image open(Source source, List<Step> steps) {
    OpenedFile<Raster> image = isVideo(source, steps) ? frame(source, steps) : still(source, steps);
    return new Capture.Image(
        source.modality(),
        Preparation.apply(image.content(), steps),
        image.notes(),
        image.hints(),
        () -> colours(source, image.hints(), steps));
  }

  static boolean isVideo(Source source, List<Step> steps) {
    return Clip.isOne(source.path()) || Step.Frame.in(steps).isPresent();
  }

  private static OpenedFile<Raster> frame(Source source, List<Step> steps) {
    OpenedFile<Picture> frame = VideoFaces.frame(source.path(), steps);
    return new OpenedFile<>(VideoFaces.grey(frame.content()), frame.notes(), source.hints());
  }

  private static OpenedFile<Raster> still(Source source, List<Step> steps) {
    ImageFile file = ImageFile.of(source.path(), source.hints());
    ImageFile chosen =
        file.count() > 1 && source.hints().picture() == null
            ? file.numbered(PictureWithFace.in(file, source))
            : file;
    return Preparation.window(steps)
        .map(window -> chosen.windowed(window.low(), window.high()))
        .orElseGet(() -> chosen.grey(source.modality()));
  }

  private static Optional<ColourImage> colours(Source source, FileHints hints, List<Step> steps) {
    Picture whole = FacePictures.inColour(source.path(), source.modality(), hints, steps);
    return Optional.of(new ColourImage(whole.width(), whole.height(), whole.argb()));
  }
}
