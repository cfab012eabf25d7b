package tragus.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Tells which of Tragus's reports a file is, so that no other kind is written over it. */
public final class OwnPdf {
  private OwnPdf() {}

  public static boolean isLeadReport(Path file) {
    return title(file).filter(title -> title.contains(" · Lead report, version ")).isPresent();
  }

  /** A draft must never take the place of a report that was issued. */
  public static boolean isDraftReport(Path file) {
    return title(file).filter(title -> title.endsWith(" · Lead report, draft")).isPresent();
  }

  public static boolean isPictureSheet(Path file) {
    return title(file).filter(title -> title.startsWith(PictureSheet.TITLE)).isPresent();
  }

  public static boolean isEvaluation(Path file) {
    return title(file).isPresent()
        && !isLeadReport(file)
        && !isDraftReport(file)
        && !isPictureSheet(file);
  }

  private static Optional<String> title(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      // PDFBox would also find a report inside a backup or a bundle.
      if (!new String(in.readNBytes(5), StandardCharsets.US_ASCII).equals("%PDF-")) {
        return Optional.empty();
      }
      try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
        var about = pdf.getDocumentInformation();
        return Optional.ofNullable(about.getTitle())
            .filter(_ -> "Tragus".equals(about.getCreator()));
      }
    } catch (IOException _) {
      return Optional.empty();
    }
  }
}
