package tragus.recognition.ear.classify;

import java.util.List;
import java.util.Locale;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.numeric.Vectors;
import tragus.recognition.FitCache;

/** A method fitted to a gallery's feature vectors. */
@FunctionalInterface
public interface Classifier {
  /** Beyond this the square matrices of the sparse methods outgrow an ordinary heap. */
  int MOST_SCANS_FOR_SPARSE_CODING = 5000;

  /** A score for each of the gallery's vectors; a person's is the highest that is not NaN. */
  float[] score(float[] probe);

  static Classifier fit(
      Preset preset, EarMethod method, LabelledVectors gallery, FitCache cache, Progress progress) {
    requireSuited(method, gallery.vectors().size());
    if (preset == Preset.PAPER) {
      return method == EarMethod.NEAREST
          ? NearestNeighbour.byDistance(gallery)
          : sparse(method, gallery, cache, progress);
    }
    WhitenedSpace space = WhitenedSpace.learn(gallery, cache);
    LabelledVectors mapped = gallery.with(Vectors.rowsOf(space.apply(gallery.vectors())));
    if (method == EarMethod.NEAREST) {
      return NearestNeighbour.byCosine(mapped, space);
    }
    Classifier sparse = sparse(method, mapped, cache, progress);
    return probe -> sparse.score(space.apply(List.of(probe)).values());
  }

  private static Classifier sparse(
      EarMethod method, LabelledVectors gallery, FitCache cache, Progress progress) {
    return method == EarMethod.SRC
        ? new SrcClassifier(gallery)
        : LcKsvdClassifier.fit(gallery, cache, progress);
  }

  private static void requireSuited(EarMethod method, int scans) {
    if (method.alignsSurfaces()) {
      throw new Problem(
          "The method "
              + method.spelling()
              + " aligns surfaces, which feature vectors lack. Use nearest, lc-ksvd or src.");
    }
    if (method != EarMethod.NEAREST && scans > MOST_SCANS_FOR_SPARSE_CODING) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED,
          String.format(
              Locale.ROOT,
              "The method %s takes at most %,d scans, and this gallery has %,d. Leave the method"
                  + " unnamed, and one that scales is chosen.",
              method.spelling(),
              MOST_SCANS_FOR_SPARSE_CODING,
              scans));
    }
  }
}
