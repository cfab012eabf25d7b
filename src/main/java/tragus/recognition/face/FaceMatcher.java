package tragus.recognition.face;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;
import tragus.recognition.Agreement;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Searcher;
import tragus.recognition.Template;
import tragus.recognition.face.RowScores.RowScorer;
import tragus.recognition.face.align.FaceAlignment;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.embedding.Embeddings;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.FilteredFace;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.ProbeFacts;
import tragus.recognition.face.features.Representation;
import tragus.recognition.face.features.Strokes;

/**
 * The face pipeline. Sections and equations are those of Klare and Jain, <i>Heterogeneous Face
 * Recognition Using Kernel Prototype Similarities</i> (2013).
 *
 * <pre>
 * detect     finds the eyes                              section 3.1
 * pose       estimates how the head is turned; track follows it through a video
 * align      turns, scales and cuts the face             section 3.1
 * features   filters it and describes its patches        sections 3.2, 3.3; equation 1
 * training   pairs the images and draws the bags         equations 2, 12
 * paper      prototype similarities                      equations 3 to 8, 13 to 16
 *            discriminants                               equations 9 to 11, 17, 18, 21
 *            cosines and their fusion                    equations 19, 20, 22; section 5.4
 * tuned      the same three steps on straightened faces, more accurate and far smaller
 * render     draws training probes from photos, where real pairs are lacking
 * direct     compares descriptors with no training
 * embedding  runs a deep network, which the paper has not; network reads its file
 * fusion     adds the network's score to that of another method
 * model      trains and opens the stored models; released scores those of format 1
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
  static Description describe(Sample.Face given, Recipe recipe, Role role) {
    if (recipe.preset() == Preset.PAPER) {
      FilteredFace filtered = FilteredFace.of(FaceAlignment.PAPER.cut(given));
      return new Description(Representation.all(filtered), Embeddings.NONE, null);
    }
    Embedder embedder = recipe.embedder();
    if (embedder == null) {
      Raster crop = FaceCrop.of(given);
      return new Description(
          Strokes.of(crop),
          Embeddings.NONE,
          role == Role.REFERENCE ? null : ProbeFacts.of(given, crop, Embeddings.NONE));
    }
    Sample.Face face = recipe.networks().completed(given);
    Raster crop = FaceCrop.of(face);
    Embedder.CutFace seen = embedder.cut(face);
    return new Description(
        Strokes.of(crop),
        embedder.embed(seen),
        role == Role.REFERENCE ? null : ProbeFacts.of(face, crop, embedder.embed(seen.mirrored())));
  }

  /** Projects described faces into the space in which they are scored. */
  protected abstract List<Template> templates(List<Description> faces, Role role);

  /** Learns what scoring needs from one revision of a gallery. */
  public abstract RowScorer fitRows(References gallery, FitCache cache, Progress progress);

  /** The final scores of some rows, away from their gallery. */
  public abstract float[] rescore(Query query, References rows, Archive constants);

  /** How alike two faces are in each patch, up to 1. */
  public abstract float[] patchSimilarities(Description probe, Description reference);

  /** Whether those join each patch with its mirror twin. */
  public boolean foldsPatches() {
    return false;
  }

  /** The usual standard deviation of strangers' scores. */
  public double strangerDeviation() {
    return 1;
  }

  /** How it describes a face, and with which networks. */
  public final Recipe recipe() {
    return recipe;
  }

  protected Description describe(Sample.Face face, Role role) {
    return describe(face, recipe, role);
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
    return asReferences(Parallel.map(samples, sample -> describe(face(sample), Role.REFERENCE)));
  }

  @Override
  public final Template probe(Sample sample, Trace trace) {
    FaceViews.trace(face(sample), trace);
    return asProbes(List.of(describe(face(sample), Role.PROBE))).getFirst();
  }

  @Override
  public final Searcher fit(References gallery, FitCache cache, Progress progress) {
    RowScorer scorer = fitRows(gallery, cache, progress);
    return (queries, scanning) -> {
      List<RowScores> rows = queries.isEmpty() ? List.of() : scorer.score(queries, scanning);
      return Parallel.map(
          IntStream.range(0, queries.size()).boxed().toList(),
          q -> ofPeople(rows.get(q), gallery, queries.get(q)));
    };
  }

  private Scores ofPeople(RowScores rows, References gallery, Query query) {
    Scores scores = Scores.reusing(rows.ofRow(), gallery, query, rows.constants());
    if (!rows.provisional()) {
      return scores;
    }
    for (int[] part : Shortlist.parts(scores, gallery, query.listed())) {
      float[] raised = rescore(query, gallery.copyOf(part), rows.constants());
      for (int i = 0; i < part.length; i++) {
        rows.ofRow()[part[i]] = raised[i];
      }
    }
    return Scores.reusing(rows.ofRow(), gallery, query, rows.constants());
  }

  @Override
  public final OptionalDouble replay(Query query, List<Template> references, Archive constants) {
    float[] scores =
        rescore(query, References.of(references, new int[references.size()], 1), constants);
    return IntStream.range(0, scores.length).mapToDouble(row -> scores[row]).max();
  }

  @Override
  public final Agreement agreement(Sample probe, Sample reference) {
    Recipe plain = recipe.withoutNetworks();
    float[] similarity =
        patchSimilarities(
            describe(face(probe), plain, Role.REFERENCE),
            describe(face(reference), plain, Role.REFERENCE));
    for (int patch = 0; patch < similarity.length; patch++) {
      similarity[patch] = Math.clamp(similarity[patch], 0, 1);
    }
    return new Agreement(Patches.GRID, similarity, foldsPatches());
  }

  private static Sample.Face face(Sample sample) {
    if (sample instanceof Sample.Face face) {
      return face;
    }
    throw new Problem("A face method cannot compare an ear scan.");
  }
}
