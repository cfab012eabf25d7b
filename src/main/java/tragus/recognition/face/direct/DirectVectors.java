package tragus.recognition.face.direct;

import java.util.List;
import tragus.core.Progress;
import tragus.recognition.References;
import tragus.recognition.Template;
import tragus.recognition.face.features.Description;

/** How a preset turns a face into one vector with no training, and stores and scans it. */
interface DirectVectors {
  String kind();

  int width();

  int bytes();

  Template template(Description face);

  /** A new array with the vector that a template holds. */
  float[] vector(Template template);

  /** Each probe's dot product with each row. */
  float[][] dots(List<float[]> probes, References gallery, Progress progress);

  float[] patchSimilarities(Description probe, Description reference);
}
