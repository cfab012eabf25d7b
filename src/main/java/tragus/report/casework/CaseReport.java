package tragus.report.casework;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tragus.core.Progress;
import tragus.records.cases.CaseFile;
import tragus.records.searches.CandidateList;
import tragus.report.pdf.Document;
import tragus.report.pdf.Margins;

/** The lead report: what was found on its first page, and then all that it rests on. */
public final class CaseReport {
  private CaseReport() {}

  public static byte[] of(
      Dossier dossier,
      Edition edition,
      Illustrations illustrations,
      List<Path> fonts,
      Progress progress) {
    CaseFile file = dossier.file();
    var page = new Document(margins(file, edition), fonts);
    var plates = new Plates(illustrations);
    new Summary(page, dossier, plates).write(edition);
    page.newPage();
    new ExhibitPages(page, file, plates).write(progress);
    new SearchPages(page, dossier, plates).write(progress);
    new ElsewherePages(page, dossier).write();
    new ComparisonPages(page, dossier, plates).write(progress);
    new MethodPages(page, dossier).write();
    new RecordPages(page, file, dossier.signer()).write(edition);
    new SignaturePages(page, file, dossier.letterhead()).write(edition);
    new ListPages(page, dossier).write();
    return page.finish();
  }

  private static Margins margins(CaseFile file, Edition edition) {
    List<String> stamps = new ArrayList<>();
    if (edition.isDraft()) {
      stamps.add("DRAFT");
    }
    if (file.synthetic()) {
      stamps.add("SYNTHETIC DATA");
    }
    if (!file.verified()) {
      stamps.add("UNVERIFIED");
    }
    return new Margins(
        "Case "
            + file.details().caseId()
            + " · Lead report, "
            + (edition.isDraft() ? "draft" : "version " + edition.version()),
        String.join(" · ", stamps),
        CandidateList.CAVEAT);
  }
}
