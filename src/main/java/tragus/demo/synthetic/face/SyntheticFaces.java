package tragus.demo.synthetic.face;

import java.time.LocalDate;
import java.util.Map;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.demo.synthetic.canvas.Layer;
import tragus.io.SyntheticMark;
import tragus.vision.Jpeg;
import tragus.vision.Picture;

/** Pictures of the faces of invented people. */
public final class SyntheticFaces {
  private SyntheticFaces() {}

  /** A 320 by 400 picture with the true centres of the eyes. */
  public record RenderedFace(Modality modality, Picture picture, Eyes eyes) {
    /** In grey, as a matcher takes it. */
    public Sample.Face sample() {
      Raster grey =
          Raster.of(
              picture.width(),
              picture.height(),
              (column, row) -> {
                int rgb = picture.argb()[row * picture.width() + column];
                return (0.299 * (rgb >> 16 & 255) + 0.587 * (rgb >> 8 & 255) + 0.114 * (rgb & 255))
                    / 255;
              });
      return new Sample.Face(modality, grey, eyes);
    }

    /** The bytes of a JPEG file that carries the {@link SyntheticMark}. */
    public byte[] jpeg() {
      return SyntheticMark.onJpeg(Jpeg.of(picture));
    }
  }

  /** The person's sex and date of birth, as their face suggests. */
  public static Map<String, String> particulars(int person, int capture, Modality modality) {
    FaceParameters subject = FaceParameters.of(person, capture, modality);
    var born = LocalDate.of(2005, 1, 1).minusDays(Math.round(50 * 365 * subject.aged()));
    return Map.of("sex", subject.male() > 0 ? "male" : "female", "birth_date", born.toString());
  }

  public static RenderedFace capture(int person, int capture, Modality modality) {
    if (modality.isRange()) {
      throw new IllegalArgumentException(modality + " is not a picture of a face");
    }
    FaceParameters subject = FaceParameters.of(person, capture, modality);
    var canvas = new FaceCanvas(modality, subject.today("studio"));
    var head = new Head(subject, canvas);
    var hair = new Hair(subject, canvas);

    Backdrop.paintWall(subject, canvas);
    hair.paintBack();
    Backdrop.paint(subject, canvas, head);
    head.paintEars();
    Layer heights = head.paintSkin();
    Nose.paint(subject, canvas, heights);
    Mouth.paint(subject, canvas, heights);
    canvas.light(head.shape(), heights, 0.085);
    Beard.paint(subject, canvas, head);
    EyesAndBrows.paint(subject, canvas);
    hair.paintFront(head);

    var camera = new SimulatedCamera(subject.today("camera"));
    return new RenderedFace(
        modality, camera.shoot(canvas, modality), camera.eyes(subject.layout().eye()));
  }
}
