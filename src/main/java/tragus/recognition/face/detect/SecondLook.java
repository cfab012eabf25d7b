package tragus.recognition.face.detect;

import tragus.core.sample.Eyes;
import tragus.core.sample.Raster;

/**
 * Two other ways to frame a face that is already aligned by its eyes. An artist may set the eyes
 * too close or too far apart for the head, and whoever marked them may have missed one.
 *
 * @param byFace where the eyes of a usual face would be, if it filled the same outline
 * @param byIrises where the locator puts them, when it starts from there
 */
public record SecondLook(Eyes byFace, Eyes byIrises) {
  /** Either stays at the given eyes if no face shows there. */
  public static SecondLook at(Eyes eyes, Raster image) {
    var picture = new ImagePyramid(image);
    FaceAxes given = FaceAxes.through(eyes);
    FaceProposal face = FaceProposal.near(picture, given, ContrastNormalisation.STRETCHED);
    return new SecondLook(
        face.frame().eyes(),
        FoundFace.around(picture, face).map(FoundFace::eyes).orElse(given).eyes());
  }
}
