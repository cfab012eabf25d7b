package tragus.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tragus.CommandFixture;
import tragus.SyntheticFiles;
import tragus.core.sample.EarPose;
import tragus.core.sample.Modality;
import tragus.report.pdf.PdfText;

/** What is wrong with a probe is said wherever its list goes. */
class PoorProbeTest extends CommandFixture {
  private static final Path SCAN = SyntheticFiles.probe(1, Modality.EAR);
  private static final String UNLIKE = "unlike an ear";

  @BeforeEach
  void enrolEars() {
    done("enrol", "--gallery", "g", SyntheticFiles.ears(2, 1));
    done("case", "new", "C", "--examiner", "Ana");
  }

  private void searchACheek() {
    var ear = (EarPose) SyntheticFiles.truth(1, Modality.EAR);
    String cheek = (ear.column() - 90) + "," + (ear.row() + 40) + ",0";
    search(SCAN, "ear", "--ear", cheek, "--side", "left", "--case", "C");
  }

  private List<String> reportPages() throws IOException {
    done("review", 1, "--mark", 1);
    done("report", "--case", "C", "--draft", "--out", folder.resolve("report.pdf"));
    return PdfText.pages(Files.readAllBytes(folder.resolve("report.pdf"))).stream()
        .map(page -> page.replaceAll("\\s+", " "))
        .toList();
  }

  @Test
  void everyExportOfAListCarriesItsNotes() throws IOException {
    searchACheek();
    Stream.of("list.csv", "list.json", "list.pdf")
        .forEach(name -> done("show", 1, "--out", folder.resolve(name)));

    assertThat(folder.resolve("list.csv")).content().contains(UNLIKE, "placed by hand");
    assertThat(folder.resolve("list.json")).content().containsPattern("\"notes\"[^\\]]*SYNTHETIC");
    assertThat(PdfText.of(Files.readAllBytes(folder.resolve("list.pdf"))).replaceAll("\\s+", " "))
        .contains(UNLIKE);
  }

  @Test
  void theReportSaysSoOnItsFirstPageAndBesideTheCandidate() throws IOException {
    searchACheek();
    List<String> pages = reportPages();

    assertThat(pages.getFirst()).contains("A probe is poor", "see search 1");
    assertThat(pages)
        .filteredOn(page -> page.contains("Comparison: "))
        .singleElement(InstanceOfAssertFactories.STRING)
        .contains(UNLIKE, "a worse fit than strangers", "no point as more than 1.5 mm");
  }

  @Test
  void aGoodProbeGetsNoWarning() throws IOException {
    search(SCAN, "ear", "--case", "C");

    assertThat(reportPages()).noneMatch(page -> page.contains("is poor"));
  }

  @Test
  void theBundleShowsTheExportsOfItsOwnSearches() throws IOException {
    search(SCAN, "ear", "--case", "C");
    search(SyntheticFiles.probe(2, Modality.EAR), "ear");
    done("show", 1, "--meshes", folder.resolve("meshes"));
    done("show", 2, "--out", folder.resolve("other.csv"));
    Path bundle = folder.resolve("bundle.zip");
    done("disclose", "--case", "C", "--out", bundle);

    assertReplays(bundle);
    try (var zip = FileSystems.newFileSystem(bundle)) {
      assertThat(Files.readString(zip.getPath("audit.json")))
          .contains("Aligned meshes of search 1")
          .doesNotContain("search 2");
    }
  }
}
