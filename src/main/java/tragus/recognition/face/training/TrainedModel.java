package tragus.recognition.face.training;

import java.util.List;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.features.Patches;

/** What a preset has learned, ready to use. */
public interface TrainedModel {
  /** The form in which it is stored. */
  Archive archive();

  ModelHeader header();

  /** The matcher of one of the methods that it was trained for. */
  FaceMatcher matcher(FaceMethod method);

  /** The random subspaces, each as cells of {@link Patches#GRID}. */
  List<int[]> bags();
}
