package tragus.casework;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.SyntheticFiles;
import tragus.SyntheticLab;
import tragus.casework.disclosure.BundleCheck;
import tragus.core.Destination;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.io.manifest.Entry;
import tragus.io.text.TableFile;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Conclusion;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.report.pdf.InstalledFonts;
import tragus.report.pdf.PdfText;
import tragus.search.Probe;
import tragus.search.SearchRequest;

/** Whatever people type stays text in the database, the CSV, the PDF and the bundle. */
class UsersTextTest {
  private static final String KOREAN = "김민준";
  private static final String ARABIC = "ليلى حداد";
  private static final List<String> LATIN =
      List.of(
          "=1+1", "<b>bold</b>", "O'Neil \"Doc\", (x) \\", "../../up", "'); DROP TABLE person;--");
  private static final List<String> NAMES =
      Stream.concat(LATIN.stream(), Stream.of(KOREAN, ARABIC)).toList();
  private static final String CASE = "../=1+1 <b>'\"" + KOREAN;

  @TempDir Path folder;

  @Test
  void namesPassThroughEverything() throws IOException {
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      CandidateList list = searchAmongNames(lab);
      lab.reviews().export(list.id(), Destination.of(folder.resolve("list.csv")), false);
      lab.reports().issue(CASE, true, Destination.of(folder.resolve("report.pdf")), Progress.NONE);
      lab.disclosure()
          .write(CASE, Destination.of(folder.resolve("bundle.zip")), false, Progress.NONE);
    }

    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      CaseFile file = lab.cases().file(CASE);
      assertThat(file.details().examiner()).isEqualTo(ARABIC);
      assertThat(file.searches().getFirst().candidates())
          .allMatch(one -> one.name().equals(one.subject()))
          .extracting(Candidate::subject)
          .containsExactlyInAnyOrderElementsOf(NAMES);
      assertThat(file.acts(Act.Noted.class).map(Act.Noted::text)).containsExactlyElementsOf(NAMES);
      assertThat(lab.verification().verify(Progress.NONE).problems()).isEmpty();
    }
    assertCsvHoldsNoFormula(folder.resolve("list.csv"));
    assertPdfShowsEveryName(PdfText.of(Files.readAllBytes(folder.resolve("report.pdf"))));
    assertBundleNamesAreItsOwn(folder.resolve("bundle.zip"));
    try (Stream<Path> made = Files.list(folder)) {
      assertThat(made.map(path -> path.getFileName().toString()))
          .containsExactlyInAnyOrder("lab", "in", "list.csv", "report.pdf", "bundle.zip");
    }
  }

  @Test
  void twoTimeZonesKeepTheSameInstantsWithTheirOffsets() throws IOException {
    TimeZone usual = TimeZone.getDefault();
    Instant before = Instant.now().minusSeconds(1);
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kathmandu"));
      OffsetDateTime opened = lab.cases().open(Cases.Intake.of("Z", "Ana")).opened();
      TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Honolulu"));
      lab.cases().note("Z", "Later, and further west.");
      lab.reports().issue("Z", false, Destination.of(folder.resolve("west.pdf")), Progress.NONE);
      TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
      lab.reports().issue("Z", false, Destination.of(folder.resolve("utc.pdf")), Progress.NONE);

      assertThat(lab.cases().get("Z").opened()).hasToString(opened.toString());
      assertThat(folder.resolve("utc.pdf")).hasSameBinaryContentAs(folder.resolve("west.pdf"));
      List<OffsetDateTime> printed =
          Pattern.compile("([-\\d]{10}) ([:\\d]{8}) ([-+][:\\d]{5})")
              .matcher(PdfText.of(Files.readAllBytes(folder.resolve("west.pdf"))))
              .results()
              .map(
                  time -> OffsetDateTime.parse(time.group(1) + "T" + time.group(2) + time.group(3)))
              .toList();
      assertThat(printed)
          .extracting(time -> time.getOffset().getId())
          .containsOnly("+05:45", "-10:00");
      assertThat(printed)
          .contains(opened)
          .allSatisfy(time -> assertThat(time.toInstant()).isBetween(before, Instant.now()));
      assertThat(lab.verification().verify(Progress.NONE).problems()).isEmpty();
    } finally {
      TimeZone.setDefault(usual);
    }
  }

  private CandidateList searchAmongNames(Lab lab) throws IOException {
    List<Entry> photos = SyntheticLab.entries(SyntheticFiles.photos(SyntheticLab.PEOPLE));
    var manifest = new StringBuilder("subject,name,path\n");
    for (int i = 0; i < NAMES.size(); i++) {
      String quoted = '"' + NAMES.get(i).replace("\"", "\"\"") + '"';
      manifest.append(quoted + "," + quoted + "," + photos.get(i).source().path() + "\n");
    }
    Path inputs = Files.createDirectory(folder.resolve("in"));
    String gallery = "../<b>" + KOREAN;
    lab.enrolment()
        .enrol(
            gallery,
            SyntheticLab.entries(Files.writeString(inputs.resolve("names.csv"), manifest)),
            Progress.NONE);
    lab.cases()
        .open(new Cases.Intake(CASE, ARABIC, LATIN.get(0), LATIN.get(1), null, LATIN.get(2)));
    NAMES.forEach(name -> lab.cases().note(CASE, name));
    Path sketch =
        Files.copy(SyntheticFiles.probe(1, Modality.SKETCH), inputs.resolve("=1+1 'a'..jpg"));
    CandidateList list =
        lab.search()
            .run(
                List.of(Probe.of(Source.of(sketch, Modality.SKETCH))),
                SearchRequest.of(gallery, Modality.SKETCH).inCase(CASE),
                Progress.NONE);
    lab.opinions()
        .give(
            KOREAN,
            list.id(),
            list.candidates().getFirst().person(),
            List.of(),
            Conclusion.INCONCLUSIVE,
            String.join("\n", NAMES));
    return list;
  }

  private static void assertCsvHoldsNoFormula(Path csv) {
    List<String> subjects = new ArrayList<>();
    TableFile.read(csv, StandardCharsets.UTF_8, row -> subjects.add(row.cell(1)));
    assertThat(subjects).hasSize(NAMES.size() + 1).noneMatch(cell -> cell.startsWith("="));
    NAMES.forEach(
        name ->
            assertThat(subjects).anyMatch(cell -> cell.equals(name) || cell.equals("'" + name)));
  }

  private static void assertPdfShowsEveryName(String text) {
    assertThat(text).contains(LATIN).contains(ARABIC, "=1+1 'a'..jpg");
    assertThat(text)
        .contains(new InstalledFonts(List.of()).has('김') ? "김민준" : "[U+AE40][U+BBFC][U+C900]");
  }

  private static void assertBundleNamesAreItsOwn(Path bundle) throws IOException {
    try (var zip = new ZipFile(bundle.toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .allMatch(name -> name.matches("([a-z]+/)?[\\w-]+(\\.\\w+)*"));
    }
    assertThat(BundleCheck.verify(bundle, Progress.NONE).problems()).isEmpty();
  }
}
