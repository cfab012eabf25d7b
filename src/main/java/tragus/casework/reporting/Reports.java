package tragus.casework.reporting;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.audit.signing.Checkpoints;
import tragus.audit.signing.LabKeys;
import tragus.casework.Cases;
import tragus.casework.Reviews;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.crypto.Signer;
import tragus.crypto.SigningKey;
import tragus.evaluation.validation.Validations;
import tragus.io.text.Json;
import tragus.models.Models;
import tragus.records.audit.UserRole;
import tragus.records.cases.Act;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.cases.Opinion;
import tragus.records.searches.CandidateList;
import tragus.report.OwnPdf;
import tragus.report.casework.CaseReport;
import tragus.report.casework.Dossier;
import tragus.report.casework.Edition;
import tragus.report.pdf.InstalledFonts;
import tragus.report.pdf.PdfSignature;
import tragus.search.SearchHistory;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;
import tragus.store.workspace.Workspace;
import tragus.vision.Picture;

/**
 * Issues lead reports. An issued report is frozen: its bytes are kept, and a change makes a new
 * one.
 */
public final class Reports {
  private static final String FONTS = "fonts";
  private static final Pattern EAST_ASIAN =
      Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}\\p{IsKatakana}]");

  private final Cases cases;
  private final Models models;
  private final Validations validations;
  private final Workspace workspace;

  /**
   * A report that was written to a file.
   *
   * @param fresh whether this is a new version, or else a copy of one issued before
   * @param signer null if the lab has no key
   * @param warnings what whoever sends it on should know
   */
  public record Written(
      int version, String sha256, boolean fresh, @Nullable Signer signer, List<String> warnings) {}

  public Reports(Workspace workspace, Models models, Validations validations) {
    this.workspace = workspace;
    this.models = models;
    this.validations = validations;
    cases = new Cases(workspace);
  }

  /**
   * Writes the report on the case as it stands.
   *
   * @param fullLists whether to name everyone listed, and not only those chosen
   */
  public Written issue(String caseId, boolean fullLists, Destination file, Progress progress) {
    checked(file);
    Optional<Written> written = Optional.empty();
    while (written.isEmpty()) {
      written = attempt(caseId, fullLists, file, progress);
    }
    Written report = written.get();
    List<String> unsigned = report.fresh() ? new Checkpoints(workspace).signIfKeyed() : List.of();
    return new Written(
        report.version(),
        report.sha256(),
        report.fresh(),
        report.signer(),
        Stream.concat(report.warnings().stream(), unsigned.stream()).toList());
  }

  /**
   * The report as it would be issued now, stamped as a draft. It takes no version, and is not kept.
   */
  public byte[] draft(String caseId, boolean fullLists, Progress progress) {
    Dossier dossier = dossier(caseId, fullLists);
    requireNoSecondOpinionDue(dossier.file());
    var edition =
        new Edition(
            Edition.DRAFT,
            Workspace.now(),
            workspace.actor().name(),
            workspace.audit().head().orElseThrow());
    byte[] pdf =
        CaseReport.of(
            dossier, edition, new ReportPictures(workspace, dossier.file()), fonts(), progress);
    workspace
        .audit()
        .append("preview", 0, "Draft report made, case " + dossier.file().details().caseId(), "");
    return pdf;
  }

  public void writeDraft(
      String caseId, boolean fullLists, Destination destination, Progress progress) {
    workspace.requireNotOwn(destination.path());
    Path file = destination.checked("a draft report", OwnPdf::isDraftReport);
    byte[] pdf = draft(caseId, fullLists, progress);
    WholeFile.write(file, out -> out.write(pdf));
  }

  /** A version's own bytes, to look at. */
  public byte[] issued(String caseId, Act.Issued report) {
    requireNoSecondOpinionDue(cases.file(caseId));
    return workspace.evidence().bytes(report.sha256());
  }

  private void requireNoSecondOpinionDue(CaseFile file) {
    if (file.awaitsSecondFrom(workspace.actor())) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "The report holds another examiner's opinion that awaits a second one. Only its author may look at it until then. If that is you, work under the same name.");
    }
  }

  /** An exhibit as it was received; empty for a scan whose units nobody has given. */
  public Optional<Picture> picture(Exhibit exhibit) {
    return new ReportPictures(workspace, cases.file(exhibit.caseId())).whole(exhibit, List.of());
  }

  /** Writes a version again, byte for byte. */
  public void copy(Act.Issued report, Destination destination) {
    Path file = checked(destination);
    Path stored = workspace.evidence().checked(report.sha256());
    WholeFile.write(file, out -> Files.copy(stored, out));
  }

  private Path checked(Destination destination) {
    workspace.requireNotOwn(destination.path());
    return destination.checked(
        "a lead report", file -> OwnPdf.isLeadReport(file) || OwnPdf.isDraftReport(file));
  }

  /** Drawing is too slow for a transaction, so it yields nothing if the case moved on meanwhile. */
  private Optional<Written> attempt(
      String caseId, boolean fullLists, Destination file, Progress progress) {
    Dossier dossier = dossier(caseId, fullLists);
    CaseFile drawn = dossier.file();
    String contents = dossier.digest();
    List<Act.Issued> earlier = drawn.acts(Act.Issued.class).toList();
    Optional<Act.Issued> same =
        earlier.stream().filter(one -> one.contents().equals(contents)).findFirst();
    if (same.isPresent()) {
      copy(same.get(), file);
      return Optional.of(
          new Written(
              same.get().version(), same.get().sha256(), false, dossier.signer(), warnings(drawn)));
    }
    workspace.require(UserRole.EXAMINER, "issue a report");
    SigningKey key = new LabKeys(workspace).forSigning();
    if (!Objects.equals(dossier.signer(), key == null ? null : key.signer())) {
      return Optional.empty();
    }
    var edition =
        new Edition(
            earlier.size() + 1,
            Workspace.now(),
            workspace.actor().name(),
            workspace.audit().head().orElseThrow());
    byte[] pages =
        CaseReport.of(dossier, edition, new ReportPictures(workspace, drawn), fonts(), progress);
    byte[] pdf = key == null ? pages : PdfSignature.signed(pages, key);
    return workspace.write(
        () -> {
          if (!cases.file(caseId).equals(drawn)) {
            return Optional.empty();
          }
          var report =
              new Act.Issued(
                  edition.version(), workspace.evidence().keep(out -> out.write(pdf)), contents);
          cases.add(caseId, report, "Report version " + report.version() + " issued");
          // Last, so that a file that cannot be written issues nothing.
          copy(report, file);
          return Optional.of(
              new Written(
                  report.version(), report.sha256(), true, dossier.signer(), warnings(drawn)));
        });
  }

  private Dossier dossier(String caseId, boolean fullLists) {
    CaseFile file = cases.file(caseId);
    Map<Long, List<SearchHistory.Amendment>> amendments = new HashMap<>();
    file.searches()
        .forEach(list -> amendments.put(list.id(), new SearchHistory(workspace).amendments(list)));
    amendments.values().removeIf(List::isEmpty);
    return new Dossier(
        file,
        cases.searchesElsewhere(file).stream()
            .map(list -> new Dossier.Elsewhere(list, new Reviews(workspace).of(list.id())))
            .toList(),
        file.searches().stream()
            .collect(Collectors.toMap(CandidateList::id, validations::standing)),
        file.searches().stream()
            .flatMap(list -> Stream.ofNullable(list.method().model()))
            .distinct()
            .map(models::withHash)
            .toList(),
        fullLists,
        fonts().stream().map(font -> String.valueOf(font.getFileName())).toList(),
        new Letterheads(workspace).current(),
        amendments,
        new LabKeys(workspace).signer());
  }

  private List<Path> fonts() {
    return Folders.filesIn(workspace.folder().resolve(FONTS)).stream()
        .filter(file -> file.toString().matches("(?i).*\\.[ot]t[fc]"))
        .toList();
  }

  /** What whoever sends the report on should know. */
  public List<String> warnings(CaseFile file) {
    List<String> warnings = new ArrayList<>();
    for (CandidateList list : file.searches()) {
      if (file.review(list.id()).blind()) {
        warnings.add(
            "Search "
                + list.id()
                + " is under blind review, so the report withholds its candidates.");
      }
    }
    if (!file.verified()) {
      warnings.add(
          "The report is stamped UNVERIFIED: "
              + (Opinion.among(file.actions()).isEmpty()
                  ? "no examiner has given an opinion."
                  : "an opinion awaits a second examiner, who must not be shown this report."));
    }
    var installed = new InstalledFonts(fonts());
    if (EAST_ASIAN
        .matcher(Json.write(file))
        .results()
        .anyMatch(found -> !installed.has(found.group().codePointAt(0)))) {
      warnings.add(
          "Some Chinese, Japanese or Korean characters are printed as Unicode numbers, since no font on this machine has them. Install one, such as Noto Sans CJK, or put it in "
              + workspace.folder().resolve(FONTS)
              + ".");
    }
    return warnings;
  }
}
