package tragus.service.casework;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.cases.Act;
import tragus.cases.CaseFile;
import tragus.cases.Exhibit;
import tragus.cases.Suitability;
import tragus.core.EarPose;
import tragus.core.Problem;
import tragus.core.Side;
import tragus.core.Source;
import tragus.service.Originals;
import tragus.service.Probe;
import tragus.service.Samples;

/** The window's rule for a search in a case: each probe is an exhibit that has been assessed. */
public final class Admission {
  private final Cases cases;

  public Admission(Cases cases) {
    this.cases = cases;
  }

  /** The exhibit of this case that a probe is, if it has been received. */
  public Optional<Exhibit> exhibit(CaseFile file, Probe probe) {
    String sha256 = Originals.sha256(probe.source().path());
    return file.exhibits().stream()
        .filter(
            one ->
                one.sha256().equals(sha256) && one.kind().modality() == probe.source().modality())
        .min(Comparator.comparing(one -> !Objects.equals(probe.exhibit(), one.id())));
  }

  /** An exhibit searched elsewhere would leave a search out of its case's record. */
  public void requireWithin(@Nullable String caseId, Probe probe) {
    Long id = probe.exhibit();
    if (id != null && !cases.exhibit(id).caseId().equals(caseId)) {
      throw new Problem(
          "This is exhibit "
              + id
              + " of case "
              + cases.exhibit(id).caseId()
              + ". Choose that case to work with it.");
    }
  }

  /** The probe as its exhibit, with its preparation on record. Outside a case it is left alone. */
  public Probe admit(@Nullable String caseId, Probe probe) {
    requireWithin(caseId, probe);
    if (caseId == null) {
      return probe;
    }
    CaseFile file = cases.file(caseId);
    Source source = probe.source();
    Exhibit exhibit = exhibit(file, probe).orElse(null);
    if (exhibit == null
        || file.assessment(exhibit.id()).suitability() == Suitability.NOT_ASSESSED) {
      throw new Problem("Record whether it is fit to use, before any candidate shows.")
          .in(exhibit == null ? String.valueOf(source.path().getFileName()) : exhibit.fileName());
    }
    requireSide(exhibit, source);
    var preparation =
        new Act.Prepared(exhibit.id(), probe.steps(), source.landmarks(), source.hints());
    if (!preparation.equals(file.preparation(exhibit.id()))) {
      cases.prepare(exhibit, preparation);
    }
    return new Probe(source, probe.steps(), exhibit.id());
  }

  private static void requireSide(Exhibit exhibit, Source source) {
    Side said = exhibit.kind().side();
    if (said != null
        && Samples.load(source).landmarks() instanceof EarPose pose
        && pose.side() != said) {
      throw new Problem(
              "It was received as a "
                  + said.spelling()
                  + " ear, but is placed as a "
                  + pose.side().spelling()
                  + " one. Correct its position.")
          .in(exhibit.fileName());
    }
  }
}
