package tragus.recognition.face.direct;

import tragus.recognition.Matcher;
import tragus.recognition.Template;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.method.Screening;

/**
 * Screens faces by their untrained vectors alone. The more faces there are, the closer the nearest
 * stranger comes, so the limits rise with the logarithm of their number.
 */
public final class FaceScreening implements Screening {
  private final DirectVectors vectors = new StrokeSpectrum();

  @Override
  public String method() {
    return FaceMethod.DIRECT.spelling();
  }

  @Override
  public float[] vector(Template reference) {
    return vectors.vector(reference);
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
    return (float) (0.16 + 0.009 * Math.log(samples));
  }

  @Override
  public float likelyFrom(int samples) {
    return (float) (0.15 + 0.024 * Math.log(samples));
  }
}
