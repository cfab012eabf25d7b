package tragus.recognition.face.direct;

import java.util.function.Function;
import tragus.recognition.Matcher;
import tragus.recognition.Template;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.fusion.NetworkFusion;
import tragus.recognition.method.Screening;

/**
 * Screens faces by an embedder's vectors if the lab has one, and otherwise by their strokes. The
 * more faces there are, the closer the nearest stranger comes, so the limits rise with the
 * logarithm of their number. Faces that differ in few ways, such as by a handful of hair styles,
 * come closer still, so the limits on strokes also keep clear of the spread among a gallery's own
 * strangers. docs/upkeep.md says how they were set.
 */
public final class FaceScreening implements Screening {
  private final Function<Template, float[]> vectors;
  private final Limit possible;
  private final Limit likely;

  /** The limit lies at least so many deviations of the spread above 0. */
  private record Limit(double ofOne, double rise, double deviations, double spread) {
    private static final int CROWD = 100;

    Limit(double ofOne, double rise, double deviations) {
      this(ofOne, rise, deviations, 0);
    }

    Limit withSpread(float measured) {
      return new Limit(ofOne, rise, deviations, measured);
    }

    float among(int samples) {
      // Fewer faces need fewer deviations: the largest of n draws grows as the root of log n.
      double share = Math.sqrt(Math.min(1, Math.log(samples) / Math.log(CROWD)));
      return (float) Math.max(share * deviations * spread, ofOne + rise * Math.log(samples));
    }
  }

  public FaceScreening() {
    this(new StrokeSpectrum()::vector, new Limit(0.1, 0.018, 4.7), new Limit(0.1, 0.032, 6.3));
  }

  private FaceScreening(Function<Template, float[]> vectors, Limit possible, Limit likely) {
    this.vectors = vectors;
    this.possible = possible;
    this.likely = likely;
  }

  @Override
  public String method() {
    return FaceMethod.DIRECT.spelling();
  }

  @Override
  public Screening with(Matcher matcher) {
    return matcher instanceof NetworkFusion fusion
        ? new FaceScreening(fusion::embedding, new Limit(0.08, 0.026, 0), new Limit(0.09, 0.037, 0))
        : this;
  }

  @Override
  public Screening withSpread(float spread) {
    return new FaceScreening(vectors, possible.withSpread(spread), likely.withSpread(spread));
  }

  @Override
  public float[] vector(Template reference) {
    return vectors.apply(reference);
  }

  @Override
  public float leastCosine(int samples) {
    return possibleFrom(samples);
  }

  @Override
  public float score(float cosine, Template one, Template other, Matcher matcher) {
    return cosine;
  }

  @Override
  public float possibleFrom(int samples) {
    return possible.among(samples);
  }

  @Override
  public float likelyFrom(int samples) {
    return likely.among(samples);
  }
}
