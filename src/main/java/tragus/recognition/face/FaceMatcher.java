package tragus.recognition.face;

import java.lang.foreign.MemorySegment;
import java.util.List;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;
import tragus.recognition.Agreement;
import tragus.recognition.Matcher;
import tragus.recognition.Template;
import tragus.recognition.face.align.FaceAlignment;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.FilteredFace;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Representation;
import tragus.recognition.face.features.Strokes;

/**
 * The face pipeline. Sections and equations are those of Klare and Jain, <i>Heterogeneous Face
 * Recognition Using Kernel Prototype Similarities</i> (2013).
 *
 * <pre>
 * detect     finds the eyes                              section 3.1
 * align      turns, scales and cuts the face             section 3.1
 * features   filters it and describes its patches        sections 3.2, 3.3; equation 1
 * training   pairs the images and draws the bags         equations 2, 12
 * paper      prototype similarities                      equations 3 to 8, 13 to 16
 *            discriminants                               equations 9 to 11, 17, 18, 21
 *            cosines and their fusion                    equations 19, 20, 22; section 5.4
 * tuned      the same three steps, more accurate and far smaller
 * direct     compares descriptors with no training
 * embedding  adds a deep network, which the paper has not
 * model      trains and opens the stored models
 * </pre>
 *
 * <p>A template is made in two steps. Describing does not depend on training, so an evaluation does
 * it once for all its splits. Projecting and scoring are left to each method.
 */
public abstract class FaceMatcher implements Matcher {
  private final FaceMethod method;
  private final Recipe recipe;

  protected FaceMatcher(FaceMethod method, Recipe recipe) {
    this.method = method;
    this.recipe = recipe;
  }

  /** Aligns, filters and describes a face. */
  static Description describe(Sample.Face face, Recipe recipe) {
    MemorySegment features =
        switch (recipe.preset()) {
          case PAPER -> Representation.all(FilteredFace.of(FaceAlignment.PAPER.cut(face)));
          case TUNED -> Strokes.of(Strokes.crop(face, 0, 0));
        };
    Embedder embedder = recipe.embedder();
    return new Description(
        features, embedder == null ? Recipe.NO_EMBEDDING : embedder.embed(face, false));
  }

  /** Projects described faces into the space in which {@link #fit} scores them. */
  protected abstract List<Template> templates(List<Description> faces, Role role);

  /** How alike two faces are in each patch, up to 1. */
  protected abstract float[] patchSimilarities(Description probe, Description reference);

  /** How it describes a face. */
  public final Recipe recipe() {
    return recipe;
  }

  private Description describe(Sample sample) {
    return describe(face(sample), recipe);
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
    return new Agreement(Patches.GRID, similarity);
  }

  private static Sample.Face face(Sample sample) {
    if (sample instanceof Sample.Face face) {
      return face;
    }
    throw new Problem("A face method cannot compare an ear scan.");
  }
}
