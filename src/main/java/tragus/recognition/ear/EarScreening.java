package tragus.recognition.ear;

import java.util.List;
import tragus.core.Progress;
import tragus.recognition.FitCache;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Template;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.method.Screening;

/**
 * Screens ears by their features, and scores each scan's nearest ones by aligning their surfaces.
 */
public final class EarScreening implements Screening {
  // docs/ears.md says how many pairs of one ear, and of strangers, come this close.
  private static final float POSSIBLE_MM = 0.46f;
  private static final float LIKELY_MM = 0.42f;

  @Override
  public String method() {
    return EarMethod.ICP.spelling();
  }

  @Override
  public float[] vector(Template reference) {
    return EarTemplate.feature(reference);
  }

  @Override
  public float leastCosine(int samples) {
    return -1;
  }

  @Override
  public float score(float cosine, Template one, Template other, Matcher matcher) {
    return matcher
        .fit(References.of(List.of(other), new int[1], 1), FitCache.NONE, Progress.NONE)
        .score(List.of(Query.of(one)), Progress.NONE)
        .getFirst()
        .ofPerson()[0];
  }

  @Override
  public float possibleFrom(int samples) {
    return -POSSIBLE_MM;
  }

  @Override
  public float likelyFrom(int samples) {
    return -LIKELY_MM;
  }
}
