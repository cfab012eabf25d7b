package tragus.synthetic;

import tragus.core.Eyes;
import tragus.core.Modality;
import tragus.core.Raster;
import tragus.core.Sample;
import tragus.synthetic.canvas.Sheet;
import tragus.vision.Jpeg;
import tragus.vision.Picture;

/** Pictures of the faces of invented people. */
public final class SyntheticFaces {
  private SyntheticFaces() {}

  /** A 320 by 400 picture with the true centres of the eyes. */
  public record Capture(Modality modality, Picture picture, Eyes eyes) {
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

  public static Capture capture(int person, int capture, Modality modality) {
    if (!modality.isFace()) {
      throw new IllegalArgumentException(modality + " is not a picture of a face");
    }
    Sitter sitter = Sitter.of(person, capture, modality);
    var portrait = new Portrait(modality, sitter.today("studio"));
    var head = new Head(sitter, portrait);
    var hair = new Hair(sitter, portrait);

    Bust.paintWall(sitter, portrait);
    hair.paintBack();
    Bust.paint(sitter, portrait, head);
    head.paintEars();
    Sheet heights = head.paintSkin();
    Nose.paint(sitter, portrait, heights);
    Mouth.paint(sitter, portrait, heights);
    portrait.light(head.shape(), heights, 0.085);
    Beard.paint(sitter, portrait, head);
    Gaze.paint(sitter, portrait);
    hair.paintFront(head);

    var camera = new Camera(sitter.today("camera"));
    return new Capture(
        modality, camera.shoot(portrait, modality), camera.eyes(sitter.layout().eye()));
  }
}
