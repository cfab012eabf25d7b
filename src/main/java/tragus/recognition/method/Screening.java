package tragus.recognition.method;

import tragus.recognition.Matcher;
import tragus.recognition.Template;

/** How a method finds two samples of one person among many, without a search for each. */
public interface Screening {
  /**
   * The matcher, of the tuned preset, whose reference templates are screened. It takes no model.
   */
  String method();

  /** The way to screen this matcher's templates, which may hold more than the plain method's. */
  default Screening with(Matcher matcher) {
    return this;
  }

  /**
   * The same, for a gallery in which strangers' cosines have this standard deviation; 0 if it is
   * too small to tell.
   */
  default Screening withSpread(float spread) {
    return this;
  }

  /** A new vector for one template. Alike samples point the same way. NaN stands for no value. */
  float[] vector(Template reference);

  /**
   * The cosine, between whitened vectors, below which a pair among so many is not worth scoring.
   */
  float leastCosine(int samples);

  /** The score of a pair that the cosine put forward; NaN if the two cannot be compared. */
  float score(float cosine, Template one, Template other, Matcher matcher);

  /** The score from which a pair among so many samples is worth a person's look. */
  float possibleFrom(int samples);

  /** The score that pairs of strangers among so many samples seldom reach. */
  float likelyFrom(int samples);
}
