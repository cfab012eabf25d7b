package tragus.recognition.ear;

import java.util.List;
import java.util.OptionalDouble;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;
import tragus.recognition.Agreement;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Searcher;
import tragus.recognition.Template;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.features.BlockHistograms;

/** Offers {@link EarPipeline} as a {@link Matcher}. */
record EarMatcher(EarSettings settings) implements Matcher {
  /** Rises whenever a template's bytes would change. */
  private int version() {
    return settings.aligning() == Preset.PAPER ? 5 : 6;
  }

  @Override
  public String method() {
    return settings.method().spelling();
  }

  @Override
  public String templateKind() {
    return "ear-"
        + settings.preset().spelling()
        + "-"
        + settings.feature().spelling()
        + "-"
        + version();
  }

  @Override
  public int templateBytes() {
    return EarTemplate.bytes(settings.feature());
  }

  @Override
  public List<Template> references(List<Sample> samples) {
    return Parallel.map(samples, sample -> probe(sample, Trace.NONE));
  }

  @Override
  public Template probe(Sample sample, Trace trace) {
    return EarPipeline.describe(ear(sample), settings, trace);
  }

  @Override
  public Searcher fit(References gallery, FitCache cache, Progress progress) {
    FitCache ofKind = (name, learn) -> cache.get(templateKind() + "-" + name, learn);
    return EarPipeline.fit(gallery, settings, ofKind, progress);
  }

  @Override
  public OptionalDouble replay(Query query, List<Template> references, Archive constants) {
    References person = References.of(references, new int[references.size()], 1);
    var anyone = new Query(query.probes(), _ -> true);
    if (settings.method().alignsSurfaces()) {
      return OptionalDouble.of(new SurfaceSearch(settings, person).replay(anyone, constants));
    }
    if (settings.method() == EarMethod.NEAREST && settings.preset() == Preset.PAPER) {
      Searcher searcher = fit(person, FitCache.NONE, Progress.NONE);
      return OptionalDouble.of(
          searcher.score(List.of(anyone), Progress.NONE).getFirst().ofPerson()[0]);
    }
    return OptionalDouble.empty();
  }

  @Override
  public Agreement agreement(Sample probe, Sample reference) {
    return new Agreement(
        BlockHistograms.OF_REGION,
        BlockHistograms.intersection(
            EarViews.lhst(ear(probe), settings.preset(), Trace.NONE),
            EarViews.lhst(ear(reference), settings.preset(), Trace.NONE)),
        false);
  }

  private static Sample.Ear ear(Sample sample) {
    if (sample instanceof Sample.Ear ear) {
      return ear;
    }
    throw new Problem("This is a face, and an ear method compares only range scans of ears.");
  }
}
