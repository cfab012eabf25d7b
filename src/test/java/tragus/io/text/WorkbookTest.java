package tragus.io.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.core.Progress;
import tragus.evaluation.metrics.ProbeOutcome;
import tragus.evaluation.scores.ScoreFile;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;

class WorkbookTest {
  private static final String NS =
      " xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main' xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'";

  @TempDir Path folder;

  @Test
  void cellsReadAsExcelShowsThemOnEverySheetWithAHeader() throws IOException {
    String header = row(1, text("Subject"), text("Path"), text("DOB"), text("Gender"));
    Path file =
        workbook(
            row(1, text("Exported by the custody suite")),
            header
                + row(
                    2,
                    "<c s='2'><v>7</v></c>",
                    text("a.jpg"),
                    "<c s='1'><v>32965</v></c>",
                    text("F")),
            header
                + row(5, "<c><v>123456789012</v></c>", text("b.jpg"), "<c s='3'><v>18421</v></c>"));

    assertThat(Listing.of(file, ListingOptions.DEFAULT).done())
        .extracting(Entry::subject, Entry::fields)
        .containsExactly(
            tuple("007", Map.of("birth_date", "1990-04-02", "sex", "F")),
            tuple("123456789012", Map.of("birth_date", "1950-06-07")));
    assertThatThrownBy(() -> TableFile.read(file, UTF_8, _ -> {})).hasMessageContaining("3 sheets");
  }

  @Test
  void aByteOrderMarkNamesTheEncoding() throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.csv"), "subject\tpath\r\nMüller\ta.jpg\r\n", UTF_16);
    assertThat(Listing.of(file, ListingOptions.DEFAULT).done())
        .extracting(Entry::subject)
        .containsExactly("Müller");
  }

  @Test
  void anIdInDecomposedUnicodeIsTheSamePersonInAScoreFile() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.txt"), "Jose\u0301 Jos\u00e9 p 0.9\nAna Jos\u00e9 p 0.1\n");
    assertThat(ScoreFile.read(file, null, UTF_8, Progress.NONE).table().outcomes())
        .singleElement()
        .matches(ProbeOutcome::hasMate);
  }

  private static String text(String text) {
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  private static String row(int number, String... cells) {
    return IntStream.range(0, cells.length)
        .mapToObj(i -> cells[i].replaceFirst("<c", "<c r='" + (char) ('A' + i) + number + "'"))
        .collect(Collectors.joining("", "<row r='" + number + "'>", "</row>"));
  }

  private Path workbook(String... sheets) throws IOException {
    Map<String, String> parts = new HashMap<>();
    var listed = new StringBuilder();
    var related = new StringBuilder();
    for (int i = 1; i <= sheets.length; i++) {
      parts.put(
          "xl/worksheets/sheet" + i + ".xml",
          "<worksheet" + NS + "><sheetData>" + sheets[i - 1] + "</sheetData></worksheet>");
      listed.append("<sheet name='S%1$s' sheetId='%1$s' r:id='r%1$s'/>".formatted(i));
      related.append("<Relationship Id='r%1$s' Target='worksheets/sheet%1$s.xml'/>".formatted(i));
    }
    String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    parts.put(
        "[Content_Types].xml",
        "<Types><Override PartName='/xl/workbook.xml' ContentType='%1$ssheet.main+xml'/><Override PartName='/xl/styles.xml' ContentType='%1$sstyles+xml'/></Types>"
            .formatted(type));
    parts.put("xl/workbook.xml", "<workbook" + NS + "><sheets>" + listed + "</sheets></workbook>");
    parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + related + "</Relationships>");
    parts.put(
        "xl/styles.xml",
        "<styleSheet"
            + NS
            + "><numFmts><numFmt numFmtId='164' formatCode='000'/><numFmt numFmtId='165' formatCode='dd/mm/yy'/></numFmts><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>");
    Path file = folder.resolve("people.xlsx");
    try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (var part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }
}
