package tragus.recognition.face;

import java.util.List;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Sample;
import tragus.core.Trace;
import tragus.recognition.Agreement;
import tragus.recognition.Matcher;
import tragus.recognition.Template;

/**
 * A matcher whose templates are made in two steps. The first does not depend on training, so an
 * evaluation takes it once for all its splits.
 */
public abstract class FaceMatcher implements Matcher {
  private final FaceMethod method;
  private final Recipe recipe;

  FaceMatcher(FaceMethod method, Recipe recipe) {
    this.method = method;
    this.recipe = recipe;
  }

  abstract List<Template> templates(List<Description> faces, Role role);

  /** How alike two faces are in each patch, up to 1. */
  abstract float[] patchSimilarities(Description probe, Description reference);

  /** How it describes a face. */
  public final Recipe recipe() {
    return recipe;
  }

  private Description describe(Sample sample) {
    return recipe.describe(face(sample));
  }

  public final List<Template> asReferences(List<Description> faces) {
    return faces.isEmpty() ? List.of() : templates(faces, Role.REFERENCE);
  }

  public final List<Template> asProbes(List<Description> faces) {
    return faces.isEmpty() ? List.of() : templates(faces, Role.PROBE);
  }

  @Override
  public final String method() {
    return method.spelling();
  }

  @Override
  public final List<Template> references(List<Sample> samples) {
    return asReferences(Parallel.map(samples, this::describe));
  }

  @Override
  public final Template probe(Sample sample, Trace trace) {
    FaceViews.trace(face(sample), trace);
    return asProbes(List.of(describe(sample))).getFirst();
  }

  @Override
  public final Agreement agreement(Sample probe, Sample reference) {
    float[] similarity = patchSimilarities(describe(probe), describe(reference));
    for (int patch = 0; patch < similarity.length; patch++) {
      similarity[patch] = Math.clamp(similarity[patch], 0, 1);
    }
    return new Agreement(FaceViews.PATCHES, similarity);
  }

  private static Sample.Face face(Sample sample) {
    if (sample instanceof Sample.Face face) {
      return face;
    }
    throw new Problem("A face method cannot compare an ear scan.");
  }
}
