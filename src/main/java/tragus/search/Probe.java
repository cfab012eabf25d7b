package tragus.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Source;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Step;

/**
 * A file to search with.
 *
 * @param source its landmarks refer to the picture after the steps
 * @param exhibit null for a loose file, which a search in a case takes in as an exhibit
 * @param kind what a loose file is, where more is known than its modality
 */
public record Probe(
    Source source, List<Step> steps, @Nullable Long exhibit, @Nullable ProbeKind kind) {
  public Probe(Source source, List<Step> steps, @Nullable Long exhibit) {
    this(source, steps, exhibit, null);
  }

  public Probe ofKind(@Nullable ProbeKind said) {
    return new Probe(source, steps, exhibit, said);
  }

  public static Probe of(Source source) {
    return new Probe(source, List.of(), null);
  }

  public Probe withSource(Source other) {
    return new Probe(other, steps, exhibit, kind);
  }
}
