package tragus.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.report.pdf.Document;
import tragus.report.pdf.Margins;

class OwnPdfTest {
  @Test
  void anArchiveThatHoldsAReportIsNotOne(@TempDir Path folder) throws IOException {
    byte[] report = new Document(new Margins("Case 7 · Lead report, version 1", "", "")).finish();
    Path archive = folder.resolve("backup.zip");
    try (var zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      zip.putNextEntry(new ZipEntry("report.pdf"));
      zip.write(report);
    }

    assertThat(OwnPdf.isLeadReport(Files.write(folder.resolve("report.pdf"), report))).isTrue();
    assertThat(OwnPdf.isLeadReport(archive)).isFalse();
  }
}
