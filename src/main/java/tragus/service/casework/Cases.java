package tragus.service.casework;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.cases.Act;
import tragus.cases.Action;
import tragus.cases.Case;
import tragus.cases.CaseFile;
import tragus.cases.Exhibit;
import tragus.cases.Suitability;
import tragus.core.Problem;
import tragus.core.ScanHints;
import tragus.core.Source;
import tragus.io.SyntheticMark;
import tragus.service.Names;
import tragus.service.Originals;
import tragus.service.Probe;
import tragus.service.Samples;
import tragus.store.Workspace;

/**
 * Intake and analysis: cases, their exhibits, and what is decided about those before any search.
 */
public final class Cases {
  private final Workspace workspace;

  /** What a new case is about. Only its number and examiner are required; the rest may be empty. */
  public record Intake(
      String caseId,
      String examiner,
      String requester,
      String offence,
      @Nullable LocalDate offenceDate,
      String authority) {
    public static Intake of(String caseId, String examiner) {
      return new Intake(caseId, examiner, "", "", null, "");
    }
  }

  /** What is said about an exhibit; see {@link Exhibit}. */
  public record Description(Exhibit.Kind kind, String detail, String madeBy, String madeOn) {
    public static Description of(Exhibit.Kind kind) {
      return new Description(kind, "", "", "");
    }
  }

  public Cases(Workspace workspace) {
    this.workspace = workspace;
  }

  public Case open(Intake intake) {
    String caseId = Names.checked(intake.caseId(), "A case");
    String examiner = Names.checked(intake.examiner(), "An examiner");
    return workspace.write(
        () -> {
          if (!workspace.cases().ofCase(caseId).isEmpty()) {
            throw new Problem(
                "There is already a case \""
                    + caseId
                    + "\". Use it, or give the new one another number.");
          }
          return workspace
              .cases()
              .add(
                  examiner,
                  "Opened case " + caseId,
                  _ ->
                      new Case(
                          caseId,
                          examiner,
                          intake.requester(),
                          intake.offence(),
                          intake.offenceDate(),
                          intake.authority(),
                          Workspace.now()));
        });
  }

  /** Newest first. */
  public List<Case> all() {
    return workspace.cases().all().reversed();
  }

  public Case get(String caseId) {
    return workspace.cases().ofCase(Names.plain(caseId)).stream()
        .findFirst()
        .orElseThrow(
            () ->
                new Problem(
                    "There is no case \""
                        + caseId
                        + "\". Open it first, with \"tragus case new\" or in the window."));
  }

  public CaseFile file(String caseId) {
    return workspace.read(
        () -> {
          Case details = get(caseId);
          String id = details.caseId();
          return new CaseFile(
              details,
              workspace.exhibits().ofCase(id),
              workspace.searches().ofCase(id),
              workspace.actions().ofCase(id));
        });
  }

  /**
   * Stores a file's bytes unchanged. Receiving the same file as the same kind again adds nothing.
   */
  public Exhibit receive(String caseId, Path file, Description said) {
    Case owner = get(caseId);
    String sha256;
    try {
      sha256 = Originals.sha256(file);
      Samples.requireReadable(Source.of(file, said.kind().modality()));
    } catch (Problem problem) {
      throw problem.in(file);
    }
    return workspace.write(
        () ->
            workspace.exhibits().ofCase(owner.caseId()).stream()
                .filter(exhibit -> exhibit.sha256().equals(sha256) && exhibit.kind() == said.kind())
                .findFirst()
                .orElseGet(
                    () -> {
                      workspace.evidence().keep(file, sha256);
                      return workspace
                          .exhibits()
                          .add(
                              owner.examiner(),
                              "Received in case " + owner.caseId(),
                              id ->
                                  new Exhibit(
                                      id,
                                      owner.caseId(),
                                      sha256,
                                      String.valueOf(file.getFileName()),
                                      said.kind(),
                                      said.detail(),
                                      said.madeBy(),
                                      said.madeOn(),
                                      SyntheticMark.isOn(file),
                                      Workspace.now()));
                    }));
  }

  public Exhibit exhibit(long id) {
    return workspace
        .exhibits()
        .get(id)
        .orElseThrow(
            () ->
                new Problem(
                    "There is no exhibit "
                        + id
                        + ". \"tragus case show\" lists a case's exhibits."));
  }

  public void assess(Exhibit exhibit, Suitability suitability, String reason) {
    if (suitability == Suitability.UNSUITABLE && reason.isBlank()) {
      throw new Problem(
          "Say why the exhibit is unsuitable: that is the result of its examination.");
    }
    add(
        exhibit.caseId(),
        new Act.Assessed(exhibit.id(), suitability, reason.strip()),
        "Exhibit " + exhibit.id() + " assessed: " + suitability.label());
  }

  /** Records how an exhibit is to be read, once the steps are seen to replay. */
  public void prepare(Exhibit exhibit, Act.Prepared preparation) {
    Probe probe = probe(exhibit, preparation);
    var capture = Samples.open(probe.source(), probe.steps());
    if (preparation.landmarks() != null) {
      capture.at(preparation.landmarks());
    }
    add(
        exhibit.caseId(),
        preparation,
        "Exhibit " + exhibit.id() + " prepared in " + preparation.steps().size() + " steps");
  }

  /** An exhibit as last prepared, with its hash checked. */
  public Probe probe(Exhibit exhibit) {
    return probe(exhibit, file(exhibit.caseId()).preparation(exhibit.id()));
  }

  private Probe probe(Exhibit exhibit, Act.Prepared preparation) {
    ScanHints hints =
        preparation.hints().or(new ScanHints(null, null, null, exhibit.kind().side()));
    var source =
        new Source(
            workspace.evidence().checked(exhibit.sha256()),
            exhibit.kind().modality(),
            preparation.landmarks(),
            hints);
    return new Probe(source, preparation.steps(), exhibit.id());
  }

  public void note(String caseId, String text) {
    if (text.isBlank()) {
      throw new Problem("The note is empty.");
    }
    add(caseId, new Act.Noted(text.strip()), "Note written");
  }

  /** Records an act of the case's examiner. */
  public Action add(String caseId, Act act, String detail) {
    Case owner = get(caseId);
    return workspace
        .actions()
        .add(
            owner.examiner(),
            detail + ", case " + owner.caseId(),
            id -> new Action(id, Workspace.now(), owner.examiner(), owner.caseId(), null, act));
  }
}
