package tragus.io.image.document;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import tragus.core.Problem;
import tragus.io.ReadErrors;
import tragus.io.image.still.StoredPicture;

/** The pictures of a PDF, as its pages show them. */
public final class PdfFile {
  private static final int MOST_PAGES = 500;

  private PdfFile() {}

  private interface Work<T> {
    T on(PDDocument document) throws IOException;
  }

  /** Page by page, and on each page the largest first. */
  public static List<Supplier<StoredPicture>> pictures(byte[] file) {
    int count = opened(file, document -> regions(document).size());
    if (count == 0) {
      throw nothingToSee();
    }
    return IntStream.range(0, count)
        .<Supplier<StoredPicture>>mapToObj(
            number ->
                () ->
                    opened(
                        file,
                        document -> {
                          PageRegion region = regions(document).get(number);
                          StoredPicture picture = region.picture(document);
                          return document.getNumberOfPages() == 1
                              ? picture
                              : picture.noting("It is on page " + (region.page() + 1) + ".");
                        }))
        .toList();
  }

  /** The largest image, whole and bare, which is what the first reader took. */
  public static StoredPicture largestImage(byte[] file) {
    return opened(
        file,
        document -> {
          PageSurvey.PlacedImage largest = null;
          PDPage itsPage = null;
          for (PDPage page : document.getPages()) {
            for (PageSurvey.PlacedImage placed : PageSurvey.of(page, 0).images) {
              if (largest == null || placed.pixels() > largest.pixels()) {
                largest = placed;
                itsPage = page;
              }
            }
          }
          if (largest == null || itsPage == null) {
            throw nothingToSee();
          }
          return PdfImages.ownPixels(largest, itsPage);
        });
  }

  private static List<PageRegion> regions(PDDocument document) throws IOException {
    if (document.getNumberOfPages() > MOST_PAGES) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED,
          "The PDF is past the limit of "
              + MOST_PAGES
              + " pages. Save the page that is meant by itself.");
    }
    List<PageRegion> regions = new ArrayList<>();
    long steps = 0;
    for (int page = 0; page < document.getNumberOfPages(); page++) {
      PageSurvey survey = PageSurvey.of(document.getPage(page), steps);
      steps = survey.steps;
      PageRegion.of(page, document.getPage(page), survey).stream()
          .sorted(
              Comparator.comparing((PageRegion region) -> region.images().isEmpty())
                  .thenComparingDouble(region -> -region.size()))
          .forEach(regions::add);
    }
    return regions;
  }

  private static <T> T opened(byte[] file, Work<T> work) {
    try {
      PdfPlugins.install();
      try (PDDocument document = Loader.loadPDF(file)) {
        // PDFBox mends a cut-off file as far as it can, and would return half a picture.
        if (!endsProperly(file)) {
          throw ReadErrors.cutOff();
        }
        return work.on(document);
      }
    } catch (InvalidPasswordException e) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, "The PDF has a password. Save a copy without one.", e);
    } catch (Problem problem) {
      throw problem;
    } catch (IOException | RuntimeException e) {
      throw ReadErrors.damaged("PDF", e);
    }
  }

  private static Problem nothingToSee() {
    return new Problem(
        Problem.Code.UNREADABLE_FILE,
        "The PDF shows no picture or drawing, only text. Check that it is the right file.");
  }

  private static boolean endsProperly(byte[] file) {
    int length = Math.min(file.length, 2048);
    String end = new String(file, file.length - length, length, StandardCharsets.ISO_8859_1);
    return end.contains("%%EOF") || end.contains("startxref");
  }
}
