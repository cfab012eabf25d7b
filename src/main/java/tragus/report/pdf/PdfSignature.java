package tragus.report.pdf;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.GregorianCalendar;
import java.util.HexFormat;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.SignatureOptions;
import tragus.core.Problem;
import tragus.crypto.Cms;
import tragus.crypto.Signer;
import tragus.crypto.SigningKey;

/** The digital signature of ISO 32000, which PDF readers check. */
public final class PdfSignature {
  private PdfSignature() {}

  public static byte[] signed(byte[] pdf, SigningKey key) {
    var signature = new PDSignature();
    signature.setFilter(PDSignature.FILTER_ADOBE_PPKLITE);
    signature.setSubFilter(PDSignature.SUBFILTER_ADBE_PKCS7_DETACHED);
    signature.setName(key.signer().name());
    signature.setSignDate(GregorianCalendar.from(ZonedDateTime.now(ZoneId.systemDefault())));
    try (PDDocument document = Loader.loadPDF(pdf);
        var options = new SignatureOptions()) {
      // Room for the certificates, however long their chain, and for the signature itself.
      options.setPreferredSignatureSize(key.certificatesPem().length() + 4096);
      document.addSignature(
          signature, content -> Cms.detached(key, content.readAllBytes()), options);
      var file = new ByteArrayOutputStream();
      document.saveIncremental(file);
      return file.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Who signed, if the signature is valid and covers every byte but its own. */
  public static Signer check(byte[] pdf) {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      List<PDSignature> signatures = document.getSignatureDictionaries();
      if (signatures.isEmpty()) {
        throw new Problem(
            Problem.Code.NOT_FOUND,
            "It has no digital signature. Compare its SHA-256 with the one that the lab recorded.");
      }
      PDSignature first = signatures.getFirst();
      int[] range = first.getByteRange();
      if (range.length != 4
          || range[0] != 0
          || range[1] < 0
          || range[2] < range[1]
          || range[3] < 0
          || (long) range[2] + range[3] != pdf.length
          || !new String(pdf, range[1], range[2] - range[1], StandardCharsets.US_ASCII)
              .equalsIgnoreCase("<" + HexFormat.of().formatHex(first.getContents()) + ">")) {
        throw new Problem(
            Problem.Code.DAMAGED_RECORD,
            "The signature does not cover the whole file: it was added to or saved again after signing.");
      }
      return Cms.checkDetached(first.getContents(), first.getSignedContent(pdf));
    } catch (IOException e) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, "It is damaged, and cannot be read as a PDF.", e);
    }
  }
}
