package tragus.casework;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Side;
import tragus.core.sample.Source;
import tragus.records.cases.Act;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.searches.Suitability;
import tragus.samples.Originals;
import tragus.samples.Samples;
import tragus.search.CaseIntake;
import tragus.search.Policy;
import tragus.search.Probe;
import tragus.store.workspace.Workspace;

/** Which exhibit a probe is, and whether it may be searched. A file is known by its hash. */
public final class Admission implements CaseIntake {
  private final Workspace workspace;
  private final Cases cases;

  public Admission(Workspace workspace) {
    this.workspace = workspace;
    cases = new Cases(workspace);
  }

  /** The exhibit of this case that a probe's file is, whatever the probe is now declared to be. */
  public Optional<Exhibit> exhibit(CaseFile file, Probe probe) {
    return exhibit(file, probe, Originals.sha256(probe.source().path()));
  }

  private static Optional<Exhibit> exhibit(CaseFile file, Probe probe, String sha256) {
    return sameEvidence(file.exhibits(sha256), probe)
        .min(
            Comparator.comparing((Exhibit one) -> !Objects.equals(probe.exhibit(), one.id()))
                .thenComparing(one -> one.kind().modality() != probe.source().modality()));
  }

  /** The other ear in a scan of a whole head is other evidence. */
  private static Stream<Exhibit> sameEvidence(List<Exhibit> ofTheFile, Probe probe) {
    Side side = probe.source().hints().side();
    return ofTheFile.stream()
        .filter(one -> side == null || one.kind().side() == null || one.kind().side() == side);
  }

  /**
   * Refuses a probe that would get round an assessment, or the lab's policy, under another name.
   */
  @Override
  public void requireSearchable(@Nullable String caseId, Probe probe, String sha256) {
    List<CaseFile> files =
        workspace.exhibits().withHash(sha256).stream()
            .map(Exhibit::caseId)
            .distinct()
            .map(cases::file)
            .toList();
    Optional<CaseFile> own =
        files.stream().filter(file -> file.details().caseId().equals(caseId)).findFirst();
    Optional<Exhibit> exhibit = own.flatMap(file -> exhibit(file, probe, sha256));
    if (probe.exhibit() != null
        && exhibit.filter(one -> Objects.equals(probe.exhibit(), one.id())).isEmpty()) {
      throw new Problem(
          Problem.Code.CONFLICT,
          "This is not exhibit "
              + probe.exhibit()
              + " of the search's case, or its file has been changed.");
    }
    for (CaseFile file : files) {
      sameEvidence(file.exhibits(sha256), probe)
          .forEach(one -> new Policy(workspace).requireAllowed(one.kind().modality()));
    }
    // Each case assesses for itself. Outside all of them, one case that found it usable is enough.
    List<Optional<Exhibit>> verdicts =
        (caseId == null ? files.stream() : own.stream())
            .map(file -> unsuitable(file, probe, sha256))
            .toList();
    if (!verdicts.isEmpty() && verdicts.stream().allMatch(Optional::isPresent)) {
      Exhibit refused = verdicts.getFirst().orElseThrow();
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "Exhibit %s of case %s was assessed as unsuitable. Record a new assessment before searching with it."
              .formatted(refused.id(), refused.caseId()));
    }
    exhibit
        .filter(
            one ->
                one.kind().modality() != probe.source().modality()
                    || (probe.kind() != null && probe.kind() != one.kind()))
        .ifPresent(
            one -> {
              throw Cases.ofAnotherKind(one);
            });
  }

  @Override
  public Received receive(String caseId, Probe probe, String sha256) {
    CaseFile file = cases.file(caseId);
    Exhibit exhibit =
        exhibit(file, probe, sha256)
            .orElseGet(
                () ->
                    cases.receive(
                        caseId,
                        probe.source().path(),
                        Cases.Description.of(
                            probe.statedKind().onSide(probe.source().hints().side()))));
    if (!exhibit.sha256().equals(sha256)) {
      throw new Problem(Problem.Code.BUSY, "The file changed while it was being read. Try again.")
          .in(probe.source().path());
    }
    return new Received(exhibit, file.assessment(exhibit.id()).suitability());
  }

  private static Optional<Exhibit> unsuitable(CaseFile file, Probe probe, String sha256) {
    Side side = exhibit(file, probe, sha256).map(one -> one.kind().side()).orElse(null);
    return sameEvidence(file.exhibits(sha256), probe)
        .filter(one -> side == null || one.kind().side() == null || one.kind().side() == side)
        .filter(one -> file.assessment(one.id()).suitability() == Suitability.UNSUITABLE)
        .findFirst();
  }

  /** An exhibit searched elsewhere would leave a search out of its case's record. */
  public void requireWithin(@Nullable String caseId, Probe probe) {
    Long id = probe.exhibit();
    if (id != null && !cases.exhibit(id).caseId().equals(caseId)) {
      throw new Problem(
          Problem.Code.CONFLICT,
          "This is exhibit "
              + id
              + " of case "
              + cases.exhibit(id).caseId()
              + ". Choose that case to work with it.");
    }
  }

  /**
   * The window's rule in a case: the probe is an assessed exhibit, with its preparation on record.
   */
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
      throw new Problem(
              Problem.Code.FORBIDDEN,
              "Record whether it is fit to use, before any candidate shows.")
          .in(exhibit == null ? String.valueOf(source.path().getFileName()) : exhibit.fileName());
    }
    if (exhibit.kind().modality() != source.modality()) {
      throw Cases.ofAnotherKind(exhibit);
    }
    requireSide(exhibit, source);
    var preparation =
        new Act.Prepared(exhibit.id(), probe.steps(), source.landmarks(), source.hints());
    if (!preparation.equals(file.preparation(exhibit.id()))) {
      cases.prepare(exhibit, preparation);
    }
    return probe.asExhibit(exhibit.id());
  }

  private static void requireSide(Exhibit exhibit, Source source) {
    Side said = exhibit.kind().side();
    Side placed = said == null ? null : Samples.load(source).landmarks().side();
    if (said != null && placed != null && placed != said) {
      throw new Problem(
              Problem.Code.CONFLICT,
              "It was received as a "
                  + said.spelling()
                  + " ear, but is placed as a "
                  + placed.spelling()
                  + " one. Correct its position.")
          .in(exhibit.fileName());
    }
  }
}
