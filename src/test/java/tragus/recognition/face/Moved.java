package tragus.recognition.face;

import tragus.core.sample.Raster;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.align.HeadMotion;
import tragus.recognition.face.features.Description;

/** Faces that were moved in the picture, and only then described. */
public final class Moved {
  private Moved() {}

  public static Description inPicture(Raster crop, HeadMotion motion, double amount) {
    return Description.of(
        FaceCrop.draw(
            (x, y) ->
                FaceCrop.at(
                    crop, x - amount * motion.across(x, y), y - amount * motion.down(x, y))));
  }
}
