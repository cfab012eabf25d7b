package tragus.casework;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.sample.FileHints;
import tragus.core.sample.Source;
import tragus.io.SyntheticMark;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.Case;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.cases.Observation;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Suitability;
import tragus.samples.Originals;
import tragus.samples.Samples;
import tragus.search.Probe;
import tragus.store.workspace.Workspace;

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
  public record Description(
      ProbeKind kind,
      String detail,
      String madeBy,
      String madeOn,
      String reference,
      String custody) {
    public Description(ProbeKind kind, String detail, String madeBy, String madeOn) {
      this(kind, detail, madeBy, madeOn, "", "");
    }

    public static Description of(ProbeKind kind) {
      return new Description(kind, "", "", "");
    }
  }

  public Cases(Workspace workspace) {
    this.workspace = workspace;
  }

  public Case open(Intake intake) {
    var opened =
        new Case(
            Names.checked(intake.caseId(), "A case"),
            Names.checked(intake.examiner(), "An examiner"),
            detail(intake.requester(), "The requester"),
            detail(intake.offence(), "The offence"),
            intake.offenceDate(),
            detail(intake.authority(), "The authority"),
            Workspace.now());
    return workspace.write(
        () -> {
          if (!workspace.cases().ofCase(opened.caseId()).isEmpty()) {
            throw new Problem(
                Problem.Code.ALREADY_EXISTS,
                "There is already a case \""
                    + opened.caseId()
                    + "\". Use it, or give the new one another number.");
          }
          return workspace.cases().add("Opened case " + opened.caseId(), _ -> opened);
        });
  }

  private static String detail(String text, String what) {
    return Names.limited(text, Names.LONGEST_DETAIL, what);
  }

  /** Newest first. */
  public List<Case> all() {
    return workspace.cases().all().reversed();
  }

  public Case get(String caseId) {
    return file(caseId).details();
  }

  /** False once its case has been restricted to others. */
  public boolean showsExhibit(long id) {
    return workspace.exhibits().get(id).isPresent();
  }

  public CaseFile file(String caseId) {
    return workspace.caseFile(caseId);
  }

  /**
   * Stores a file's bytes unchanged. One file is one exhibit, so receiving it again adds nothing.
   */
  public Exhibit receive(String caseId, Path file, Description said) {
    String id = get(caseId).caseId();
    String sha256;
    try {
      sha256 = Originals.sha256(file);
      Samples.requireReadable(Source.of(file, said.kind().modality()));
    } catch (Problem problem) {
      throw problem.in(file);
    }
    return workspace.write(
        () -> {
          List<Exhibit> same =
              file(id).exhibits(sha256).stream()
                  .filter(exhibit -> !exhibit.kind().isOtherEarOf(said.kind()))
                  .toList();
          if (!same.isEmpty()) {
            return same.stream()
                .filter(exhibit -> exhibit.kind() == said.kind())
                .findFirst()
                .orElseThrow(() -> ofAnotherKind(same.getFirst()).in(file));
          }
          workspace.evidence().keep(file, sha256);
          Exhibit received =
              workspace
                  .exhibits()
                  .add(
                      "Received in case " + id,
                      number ->
                          new Exhibit(
                              number,
                              id,
                              sha256,
                              String.valueOf(file.getFileName()),
                              said.kind(),
                              detail(said.detail(), "The detail"),
                              detail(said.madeBy(), "Who made it"),
                              detail(said.madeOn(), "When it was made"),
                              SyntheticMark.isOn(file),
                              Workspace.now(),
                              detail(said.reference(), "The submitter's reference")));
          if (!said.custody().isBlank()) {
            recordCustody(received, said.custody());
          }
          return received;
        });
  }

  static Problem ofAnotherKind(Exhibit exhibit) {
    return new Problem(
            Problem.Code.CONFLICT,
            "This file is exhibit %s of case %s: %s. If that is wrong, correct the exhibit's kind."
                .formatted(exhibit.id(), exhibit.caseId(), exhibit.kind().label()))
        .orInACommand("See \"tragus case kind --help\".");
  }

  /** Of the kind that its latest correction gave it. */
  public Exhibit exhibit(long id) {
    return workspace
        .exhibits()
        .get(id)
        .flatMap(received -> file(received.caseId()).exhibit(id))
        .orElseThrow(
            () ->
                new Problem(Problem.Code.NOT_FOUND, "There is no exhibit " + id + ".")
                    .orInACommand("\"tragus case show\" lists a case's exhibits."));
  }

  /** Searches that were made with an exhibit's very file, but not in this case. Oldest first. */
  public List<CandidateList> searchesElsewhere(CaseFile file) {
    return file.exhibits().stream()
        .map(Exhibit::sha256)
        .distinct()
        .flatMap(
            sha256 ->
                workspace.searches().withHash(sha256).stream()
                    .filter(list -> list.hashes().contains(sha256)))
        .filter(list -> !file.details().caseId().equals(list.caseId()))
        .distinct()
        .sorted(Comparator.comparingLong(CandidateList::id))
        .toList();
  }

  /** Corrects what an exhibit is. The record keeps what it was taken for, and why that changed. */
  public Exhibit correctKind(long id, ProbeKind kind, String reason) {
    if (reason.isBlank()) {
      throw new Problem("Say why the kind is corrected. The report gives the reason.");
    }
    Exhibit received = exhibit(id);
    Samples.requireReadable(
        Source.of(workspace.evidence().checked(received.sha256()), kind.modality()));
    return workspace.write(
        () -> {
          Exhibit before = exhibit(id);
          if (before.kind() != kind) {
            add(
                before.caseId(),
                new Act.Reclassified(id, before.kind(), kind, detail(reason, "The reason")),
                "Exhibit "
                    + id
                    + " corrected from "
                    + before.kind().spelling()
                    + " to "
                    + kind.spelling());
            if (before.kind().modality().reference() != kind.modality().reference()
                || before.kind().isOtherEarOf(kind)) {
              add(
                  before.caseId(),
                  new Act.Prepared(id, List.of(), null, FileHints.NONE),
                  "Exhibit " + id + " is to be prepared anew");
            }
          }
          return before.as(kind);
        });
  }

  public void assess(Exhibit exhibit, Suitability suitability, String reason) {
    if (suitability == Suitability.UNSUITABLE && reason.isBlank()) {
      throw new Problem(
          "Say why the exhibit is unsuitable: that is the result of its examination.");
    }
    add(
        exhibit.caseId(),
        new Act.Assessed(
            exhibit.id(), suitability, Names.limited(reason, Names.LONGEST_NOTE, "The reason")),
        "Exhibit " + exhibit.id() + " assessed: " + suitability.label());
  }

  /** Adds to an exhibit's chain of custody: from whom it came, how, and where it went. */
  public void recordCustody(Exhibit exhibit, String entry) {
    if (entry.isBlank()) {
      throw new Problem("Say who had the exhibit, and how it was passed on.");
    }
    add(
        exhibit.caseId(),
        new Act.Handled(exhibit.id(), detail(entry, "The custody entry")),
        "Custody of exhibit " + exhibit.id() + " recorded");
  }

  /**
   * Records what can be seen of an exhibit's features. The record says whether any candidate came
   * first.
   */
  public void analyse(Exhibit exhibit, List<Observation> features) {
    List<Observation> seen = Checklist.of(exhibit.kind().modality()).analysis(features);
    workspace.write(
        () -> {
          CaseFile file = file(exhibit.caseId());
          boolean first =
              Stream.concat(file.searches().stream(), searchesElsewhere(file).stream())
                  .noneMatch(list -> list.hashes().contains(exhibit.sha256()));
          return add(
              exhibit.caseId(),
              new Act.Analysed(exhibit.id(), seen, first),
              "Exhibit " + exhibit.id() + " analysed");
        });
  }

  /** Records how an exhibit is to be read, once the steps are seen to replay. */
  public void prepare(Exhibit exhibit, Act.Prepared preparation) {
    Probe probe = probe(exhibit, preparation);
    var capture = Samples.open(probe.source(), probe.steps());
    if (preparation.landmarks() != null) {
      Samples.at(capture, preparation.landmarks());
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
    FileHints hints =
        preparation.hints().or(new FileHints(null, null, null, exhibit.kind().side()));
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
    add(caseId, new Act.Noted(Names.limited(text, Names.LONGEST_NOTE, "The note")), "Note written");
  }

  /** Records an act of whoever is at work, who need not be the case's examiner. */
  public Action add(String caseId, Act act, String detail) {
    Case owner = get(caseId);
    return workspace
        .actions()
        .add(
            detail + ", case " + owner.caseId(),
            id ->
                new Action(
                    id, Workspace.now(), workspace.actor().name(), owner.caseId(), null, act));
  }
}
