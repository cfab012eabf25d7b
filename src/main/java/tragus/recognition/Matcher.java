package tragus.recognition;

import java.util.List;
import java.util.OptionalDouble;
import tragus.core.Progress;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;

/** One recognition method with all its settings and training. Immutable, and safe on any thread. */
public interface Matcher {
  /** The method as users spell it, such as {@code p-rs}. */
  String method();

  /**
   * Names the kind of reference template, in letters, digits and hyphens. Stored templates are
   * shared by matchers of one kind, so it must change whenever their bytes would.
   */
  String templateKind();

  /** The size of every reference template. */
  int templateBytes();

  /** Templates for a gallery. Samples come in batches, since projecting many at once is cheaper. */
  List<Template> references(List<Sample> samples);

  Template probe(Sample sample, Trace trace);

  /** Learns what the method needs from one revision of a gallery, unless the cache holds it. */
  Searcher fit(References gallery, FitCache cache, Progress progress);

  /**
   * One person's score again, away from the gallery, or empty if it needs the whole gallery.
   *
   * @param references all of that person's templates
   * @param constants what {@link Scores#constants} held in the original search
   */
  OptionalDouble replay(Query query, List<Template> references, Archive constants);

  /** Where two samples look alike to this method. It explains a score and is no evidence. */
  Agreement agreement(Sample probe, Sample reference);
}
