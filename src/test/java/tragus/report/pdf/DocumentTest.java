package tragus.report.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentTest {
  private final Document document = new Document(new Margins("Case 7", "DRAFT", "A lead only."));

  @Test
  void aLongTableRepeatsItsHeadingsOnNumberedPagesAndLosesNoRow() {
    document.table(
        List.of("Subject", "Score"),
        IntStream.range(0, 100).mapToObj(i -> List.of("person-" + i + ";", "0.5")).toList());
    List<String> pages = PdfText.pages(document.finish());
    assertThat(pages).hasSize(3);
    for (int page = 0; page < 3; page++) {
      assertThat(pages.get(page))
          .contains("Subject Score", "Case 7", "DRAFT", "A lead only.", (page + 1) + " of 3");
    }
    assertThat(String.join("", pages))
        .containsSubsequence(IntStream.range(0, 100).mapToObj(i -> "person-" + i + ";").toList());
  }

  @Test
  void aCellLongerThanAPageGoesOnOverleaf() {
    document.table(List.of("Who", "Note"), List.of(List.of("A", "word ".repeat(3000) + "end")));
    List<String> pages = PdfText.pages(document.finish());
    assertThat(pages).hasSizeGreaterThan(2);
    assertThat(pages.getLast()).contains("word end");
  }

  @Test
  void headingsStayOnThePageOfWhatTheyHead() {
    List<Consumer<Document>> things =
        List.of(
            page -> page.table(List.of("Who", "Note"), List.of(List.of("Body", "x\n".repeat(9)))),
            page -> page.warning("Body" + "\nx".repeat(7)),
            page -> page.card(List.of(), 0, "Body", new TreeMap<>(Map.of("a", "x\n".repeat(9)))));
    for (Consumer<Document> thing : things) {
      for (int lines = 30; lines < 56; lines++) {
        var page = new Document(new Margins("Case 7", "", ""));
        page.paragraph("filler\n".repeat(lines));
        page.heading("Chapter");
        page.subheading("Section");
        thing.accept(page);
        assertThat(PdfText.pages(page.finish()))
            .filteredOn(text -> text.contains("Chapter"))
            .singleElement()
            .asString()
            .containsSubsequence("Chapter", "Section", "Body");
      }
    }
  }

  @Test
  void usersTextStaysText() {
    String text = "=1+1 <b>office</b> \"a\" (b)) \\ ../Müller Иван";
    document.paragraph(text);
    assertThat(PdfText.of(document.finish())).contains(text).doesNotContain("Unicode number");
  }

  @Test
  void aNameWhoseLettersJoinIsSetAsAWholeAndCanBeCopied() {
    Assumptions.assumeTrue(
        new InstalledFonts(List.of()).has('क'), "No font for Devanagari is installed");
    document.paragraph("कृष्ण \udb80\udc00");
    assertThat(PdfText.of(document.finish())).contains("कृष्ण [U+F0000]");
  }

  @Test
  void charactersThatCannotBePrintedAreNumberedAndExplained() {
    document.paragraph("Kim \ud87f\udffd a\u202eb\0");
    assertThat(PdfText.of(document.finish()))
        .contains("Kim [U+2FFFD] a[U+202E]b[U+0000]", "Unicode number");
  }

  @Test
  void arabicIsJoinedAndRunsFromRightToLeft() {
    // Seen initial, lam-alef final, meem isolated; then set from the left, last letter first.
    assertThat(inVisualOrder(RightToLeft.joined("a سلام b", _ -> true)))
        .isEqualTo("a \ufee1\ufefc\ufeb3 b");
    document.paragraph("محمد");
    assertThat(PdfText.of(document.finish())).contains("محمد");
  }

  @Test
  void noCharacterStopsAReport() {
    int[] anything = new Random(1).ints(4000, 0, 0x20000).toArray();
    document.heading(new String(anything, 0, 2000));
    document.warning(new String(anything, 2000, 2000));
    document.paragraph(new String(IntStream.range(0, 0x900).toArray(), 0, 0x900) + " the end");
    assertThat(PdfText.of(document.finish())).contains("the end");
  }

  @Test
  void aLabsOwnFontStandsInForMissingCharacters(@TempDir Path folder) throws java.io.IOException {
    // The serif DejaVu has the mathematical italic letters, which the sans lacks.
    Path font = folder.resolve("spare.ttf");
    try (var serif =
        getClass().getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/DejaVuSerif.ttf")) {
      Files.copy(serif, font);
    }
    var withSpare = new Document(new Margins("", "", ""), List.of(font));
    String text = "a " + Character.toString(0x1d434) + " b";
    withSpare.paragraph(text);

    assertThat(PdfText.of(withSpare.finish())).contains(text);

    Files.writeString(font, "not a font");
    Assertions.assertThatThrownBy(
            () -> new Document(new Margins("", "", ""), List.of(font)).paragraph(text))
        .hasMessageContaining("spare.ttf")
        .hasMessageContaining("TrueType");
  }

  @Test
  void chineseJapaneseAndKoreanNamesComeFromTheSystemsFonts() {
    Assumptions.assumeTrue(
        System.getenv("CI") != null || new InstalledFonts(List.of()).has('김'),
        "No font here has Korean.");
    String many =
        IntStream.range(0x4e00, 0x4e00 + 120)
            .mapToObj(Character::toString)
            .collect(Collectors.joining(" "));
    document.paragraph("김민준, 王芳 and 佐藤 さくら");
    document.paragraph(many);
    assertThat(PdfText.of(document.finish()))
        .contains("김민준, 王芳 and 佐藤 さくら", many)
        .doesNotContain("U+");
  }

  @Test
  void aTimeAfterARightToLeftNameStillReadsForward() {
    assertThat(inVisualOrder("By اب, 2026-12-25 20:43 +01:00, with Tragus"))
        .isEqualTo("By با, 2026-12-25 20:43 +01:00, with Tragus");
    assertThat(inVisualOrder("(אב, 2026-12-25 20:43)")).isEqualTo("(בא, 2026-12-25 20:43)");
    assertThat(inVisualOrder("אב 12 גד")).isEqualTo("דג 12 בא");
  }

  @Test
  void persianLettersAreJoinedToo() {
    // Peh initial, zhe final, then gaf initial and Farsi yeh final.
    assertThat(RightToLeft.joined("پژگی", _ -> true)).isEqualTo("\ufb58\ufb8b\ufb94\ufbfd");
  }

  @Test
  void aSymbolIsMirroredOnlyIfTheFontHasItsMirrorImage() {
    assertThat(inVisualOrder("א≤ב")).isEqualTo("ב≥א");
    assertThat(RightToLeft.inVisualOrder("א≤ב", c -> c != '≥')).isEqualTo("ב≤א");
  }

  private static String inVisualOrder(String line) {
    return RightToLeft.inVisualOrder(line, _ -> true);
  }
}
