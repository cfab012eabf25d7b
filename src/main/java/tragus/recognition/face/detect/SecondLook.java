package tragus.recognition.face.detect;

import java.util.Optional;
import tragus.core.sample.Eyes;
import tragus.core.sample.Raster;

/**
 * Two other ways to frame a face that is already aligned by its eyes. An artist may set the eyes
 * too close or too far apart for the head, and whoever marked them may have missed one.
 *
 * @param byFace where the eyes of a usual face would be, if it filled the same outline
 * @param byIrises where the locator puts them, when it starts from there
 * @param misplaced whether the locator is sure of those, and the given eyes lie beside them
 */
public record SecondLook(Eyes byFace, Eyes byIrises, boolean misplaced) {
  /** In eye distances. Within this, the given eyes frame a face as well as the locator's do. */
  private static final double BESIDE = 0.06;

  /** Either stays at the given eyes if no face shows there. */
  public static SecondLook at(Eyes eyes, Raster image) {
    var picture = new ImagePyramid(image);
    FaceAxes given = FaceAxes.through(eyes);
    FaceProposal face = outline(picture, given);
    Optional<FoundFace> near = FoundFace.around(picture, face);
    Optional<FaceAxes> sure =
        near.filter(found -> !found.doubtful())
            .map(FoundFace::eyes)
            .or(() -> fromScratch(given, image));
    return new SecondLook(
        face.frame().eyes(),
        sure.or(() -> near.map(FoundFace::eyes)).orElse(given).eyes(),
        sure.filter(irises -> given.gapTo(irises) > BESIDE).isPresent());
  }

  /** Only {@link #byFace}, which needs no search for the eyes. */
  public static Eyes atOutline(Eyes eyes, Raster image) {
    return outline(new ImagePyramid(image), FaceAxes.through(eyes)).frame().eyes();
  }

  private static FaceProposal outline(ImagePyramid picture, FaceAxes given) {
    return FaceProposal.near(picture, given, ContrastNormalisation.STRETCHED);
  }

  /** One eye that is far off tilts the face beyond what a look from there can find. */
  private static Optional<FaceAxes> fromScratch(FaceAxes given, Raster image) {
    return EyeLocator.find(image).stream()
        .filter(face -> !face.doubtful())
        .map(face -> FaceAxes.through(face.landmarks()))
        .filter(face -> face.origin().distanceTo(given.origin()) < given.unit() / 2)
        .findFirst();
  }
}
