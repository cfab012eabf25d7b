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
 * logarithm of their number. docs/upkeep.md says how they were set.
 */
public final class FaceScreening implements Screening {
  private final Function<Template, float[]> vectors;
  private final Limit possible;
  private final Limit likely;

  private record Limit(double ofOne, double rise) {
    float among(int samples) {
      return (float) (ofOne + rise * Math.log(samples));
    }
  }

  public FaceScreening() {
    this(new StrokeSpectrum()::vector, new Limit(0.1, 0.018), new Limit(0.1, 0.032));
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
        ? new FaceScreening(fusion::embedding, new Limit(0.08, 0.026), new Limit(0.09, 0.037))
        : this;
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
