package tragus.search;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Step;

/**
 * A file to search with.
 *
 * @param source its landmarks refer to the picture after the steps
 * @param exhibit null for a loose file, which a search in a case takes in as an exhibit
 * @param kind what a loose file is, where more is known than its modality
 * @param notes what was learned of the file before the search, for its record
 * @param doubtful whether the source's landmarks were located with doubt
 */
public record Probe(
    Source source,
    List<Step> steps,
    @Nullable Long exhibit,
    @Nullable ProbeKind kind,
    List<String> notes,
    boolean doubtful) {
  public Probe(Source source, List<Step> steps, @Nullable Long exhibit, @Nullable ProbeKind kind) {
    this(source, steps, exhibit, kind, List.of(), false);
  }

  public Probe(Source source, List<Step> steps, @Nullable Long exhibit) {
    this(source, steps, exhibit, null);
  }

  public static Probe of(Source source) {
    return new Probe(source, List.of(), null);
  }

  public Probe ofKind(@Nullable ProbeKind said) {
    return new Probe(source, steps, exhibit, said, notes, doubtful);
  }

  /** Doubt about landmarks goes when they do. */
  public Probe withSource(Source other) {
    return new Probe(
        other,
        steps,
        exhibit,
        kind,
        notes,
        doubtful && Objects.equals(other.landmarks(), source.landmarks()));
  }

  public Probe withSteps(List<Step> others) {
    return new Probe(source, others, exhibit, kind, notes, doubtful);
  }

  public Probe asExhibit(long id) {
    return new Probe(source, steps, id, null, notes, doubtful);
  }

  Probe noting(List<String> known, boolean inDoubt) {
    return new Probe(source, steps, exhibit, kind, known, inDoubt);
  }

  /** What it was said to be, or else what the file shows it to be. */
  public ProbeKind statedKind() {
    return kind == null && source.modality() == Modality.PHOTO && Step.Frame.in(steps).isPresent()
        ? ProbeKind.VIDEO
        : ProbeKind.stated(kind, source.modality());
  }
}
