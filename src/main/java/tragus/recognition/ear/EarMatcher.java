package tragus.recognition.ear;

import java.util.List;
import java.util.OptionalDouble;
import tragus.core.Parallel;
import tragus.core.Preset;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Sample;
import tragus.core.Trace;
import tragus.recognition.Agreement;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Searcher;
import tragus.recognition.Template;

/** The ear pipeline, from a located ear to scores. */
record EarMatcher(EarOptions options) implements Matcher {
  /** Rises whenever a template's bytes would change. */
  private static final int VERSION = 3;

  @Override
  public String method() {
    return options.method().spelling();
  }

  @Override
  public String templateKind() {
    return "ear-"
        + options.preset().spelling()
        + "-"
        + options.feature().spelling()
        + "-"
        + VERSION;
  }

  @Override
  public int templateBytes() {
    return EarTemplate.bytes(options.feature());
  }

  @Override
  public List<Template> references(List<Sample> samples) {
    return Parallel.map(samples, sample -> probe(sample, Trace.NONE));
  }

  @Override
  public Template probe(Sample sample, Trace trace) {
    Sample.Ear ear = ear(sample);
    EarFrame frame = EarFrame.of(ear, options.preset());
    EarRegion region = EarRegion.cut(frame, options.preset(), trace);
    return EarTemplate.of(
        ear.landmarks().side(), EarSurface.of(frame), options.feature().of(region, trace));
  }

  @Override
  public Searcher fit(References gallery, FitCache cache, Progress progress) {
    return options.method().alignsSurfaces()
        ? new SurfaceSearch(options, gallery)
        : FeatureSearch.fit(options, gallery, name -> templateKind() + "-" + name, cache, progress);
  }

  @Override
  public OptionalDouble replay(Query query, List<Template> references, Archive constants) {
    References person = References.of(references, new int[references.size()], 1);
    var anyone = new Query(query.probes(), _ -> true);
    if (options.method().alignsSurfaces()) {
      return OptionalDouble.of(new SurfaceSearch(options, person).replay(anyone, constants));
    }
    if (options.method() == EarMethod.NEAREST && options.preset() == Preset.PAPER) {
      Searcher searcher = fit(person, FitCache.NONE, Progress.NONE);
      return OptionalDouble.of(
          searcher.score(List.of(anyone), Progress.NONE).getFirst().ofPerson()[0]);
    }
    return OptionalDouble.empty();
  }

  @Override
  public Agreement agreement(Sample probe, Sample reference) {
    return new Agreement(
        Blocks.OF_REGION,
        Blocks.common(
            EarViews.lhst(ear(probe), options.preset(), Trace.NONE),
            EarViews.lhst(ear(reference), options.preset(), Trace.NONE)));
  }

  private static Sample.Ear ear(Sample sample) {
    if (sample instanceof Sample.Ear ear) {
      return ear;
    }
    throw new Problem("This is a face, and an ear method compares only range scans of ears.");
  }
}
