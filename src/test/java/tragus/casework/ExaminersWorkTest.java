package tragus.casework;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tragus.CommandFixture;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.sample.Modality;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.report.pdf.PdfText;

/**
 * An examiner's work from the command line: one to one, mark-up, opinions and the signed report.
 */
@Tag("slow")
class ExaminersWorkTest extends CommandFixture {
  private static final String MARKS =
      """
      [{"kind": "pair", "on_probe": [{"x": 120, "y": 150}], "on_candidate": [{"x": 122, "y": 149}],
        "label": "Mole by the nose", "component": "nose/tip"},
       {"kind": "detail", "on_probe": [{"x": 120, "y": 150}, {"x": 140, "y": 170}],
        "on_candidate": [{"x": 120, "y": 150}, {"x": 140, "y": 170}], "label": "The tip enlarged"}]
      """;

  private final Path probe = SyntheticFiles.probe(2, Modality.PHOTO);

  private double score(Path one, Path other, String modality) {
    return done("compare", one, other, "--modality", modality).get("score").asDouble();
  }

  private Object[] opinion(String examiner, String conclusion, Object... more) {
    return Stream.concat(
            Stream.of(
                "opinion",
                1,
                "--examiner",
                examiner,
                "--conclusion",
                conclusion,
                "--reasons",
                examiner + " saw it"),
            Stream.of(more))
        .toArray();
  }

  private List<String> reportPages(Object... more) {
    Path report = folder.resolve("report.pdf");
    done(
        Stream.concat(
                Stream.of("report", "--case", "C", "--out", report, "--replace"), Stream.of(more))
            .toArray());
    return PdfText.pages(Labs.bytes(report));
  }

  private Path disclosed() {
    Path bundle = folder.resolve("bundle.zip");
    done("disclose", "--case", "C", "--out", bundle);
    return bundle;
  }

  @Test
  void twoFilesOfOnePersonScoreAboveStrangersWithNoGallery() {
    assertThat(score(probe, photo(2), "photo"))
        .isGreaterThan(score(probe, photo(3), "photo"))
        .isGreaterThan(score(probe, photo(4), "photo"));
    Path ear = SyntheticFiles.probe(2, Modality.EAR);
    List<Entry> ears = Labs.entries(SyntheticFiles.ears(3, 1));
    assertThat(score(ear, ears.get(1).source().path(), "ear"))
        .isGreaterThan(score(ear, ears.get(0).source().path(), "ear"));
    assertThat(done("list", "galleries").get("galleries")).isEmpty();
    assertThat(done("list", "searches").get("searches")).isEmpty();
    assertThat(refused("compare", probe, ear, "--modality", "photo", "--other-modality", "ear"))
        .contains("cannot be compared with an ear");
  }

  @Test
  void aScoreInACaseIsHiddenEverywhereUntilAnOpinionIsLocked() throws IOException {
    done("case", "new", "C", "--examiner", "Ana");
    done(
        "case",
        "add",
        "C",
        probe,
        "--kind",
        "photo",
        "--reference",
        "DH/1",
        "--custody",
        "From DS Hale, bag 4471");
    done("case", "analyse", 1, "--feature", "nose/tip=visible:turned up");
    JsonNode pair = done("compare", 1, photo(2), "--modality", "photo", "--case", "C");
    String score = String.format(Locale.ROOT, "%.4f", lockedScore());

    assertThat(pair.get("score").isNull()).isTrue();
    assertThat(run("show", 1).out()).doesNotContain(score.substring(0, 4));
    assertThat(refused("review", 1, "--mark", 1)).contains("no list to review");
    assertThat(run("show", 1, "--out", folder.resolve("list.csv")).status()).isNotZero();
    assertThat(String.join(" ", reportPages("--draft"))).doesNotContain(score);
    assertThat(refused("disclose", "--case", "C", "--out", folder.resolve("early.zip")))
        .contains("opinion");

    done(
        opinion(
            "Ana",
            "moderate-same",
            "--check",
            "nose/tip=similar:mole",
            "--marks",
            Files.writeString(folder.resolve("marks.json"), MARKS)));
    assertThat(done("show", 1, "--examiner", "Ana").get("score").isNumber()).isTrue();
    assertThat(done("list", "waiting", "--examiner", "Ben").get("waiting")).hasSize(1);
    done(opinion("Ben", "moderate-same"));

    assertThat(done("list", "waiting", "--examiner", "Cy").get("waiting")).isEmpty();
    assertThat(String.join(" ", reportPages()))
        .contains(score, "Mole by the nose", "The tip enlarged", "turned up", "DH/1", "bag 4471");
    assertReplays(disclosed());
  }

  private float lockedScore() {
    try (Lab lab = Lab.open(workspace())) {
      return lab.results().get(1).candidates().getFirst().score();
    }
  }

  @Test
  void anEnrolledPersonIsComparedVerifiedResolvedAndErased() {
    enrolEight();
    done("case", "new", "C", "--examiner", "Ana");
    done("case", "add", "C", SyntheticFiles.probe(2, Modality.SKETCH), "--kind", "memory-sketch");
    done(
        "compare",
        1,
        SyntheticFiles.subject(2),
        "--gallery",
        "g",
        "--modality",
        "sketch",
        "--case",
        "C");

    assertThat(refused(opinion("Ana", "strong-same", "--check", "nose=similar")))
        .contains("made from memory");
    done(
        opinion(
            "Ana", "strong-same", "--check", "nose=similar", "--justification", "A unique scar"));
    assertThat(
            refused(
                "resolve",
                1,
                "--examiner",
                "Ana",
                "--conclusion",
                "inconclusive",
                "--reasons",
                "Early"))
        .isNotEmpty();
    done(opinion("Ben", "limited-different"));
    assertThat(
            refused(
                "resolve",
                1,
                "--examiner",
                "Ana",
                "--conclusion",
                "limited-same",
                "--reasons",
                "I was right"))
        .contains("a third");
    done(
        "resolve",
        1,
        "--examiner",
        "Cy",
        "--conclusion",
        "inconclusive",
        "--reasons",
        "Talked through");

    assertThat(String.join(" ", reportPages()))
        .contains(
            "A unique scar",
            "Ana saw it",
            "Ben saw it",
            "Talked through",
            SyntheticFiles.subject(2));
    assertReplays(disclosed());
    done("compare", probe, SyntheticFiles.subject(2), "--gallery", "g", "--modality", "photo");
    assertThat(
            done("erase", "--gallery", "g", SyntheticFiles.subject(2), "--reason", "Order 7")
                .get("cases"))
        .hasSize(1);
    assertThat(run("show", 2).out())
        .contains("erased")
        .doesNotContain("\"" + SyntheticFiles.subject(2) + "\"");
    done("verify");
  }

  @Test
  void twoEarsAreMarkedReportedAndReplayed() throws IOException {
    done("case", "new", "C", "--examiner", "Ana");
    done(
        "compare",
        SyntheticFiles.probe(2, Modality.EAR),
        Labs.entries(SyntheticFiles.ears(3, 1)).get(1).source().path(),
        "--modality",
        "ear",
        "--case",
        "C");
    Path marks =
        Files.writeString(folder.resolve("marks.json"), "\uFEFF" + MARKS.replace("nose/tip", ""));

    assertThat(
            refused(
                opinion(
                    "Ana", "strong-same", "--check", "helix=different", "--justification", ".")))
        .contains("no feature assessed");
    assertThat(refused(opinion("Ana", "limited-same", "--check", "nose=similar"))).contains("nose");
    done(opinion("Ana", "limited-same", "--marks", marks));
    done(opinion("Ben", "limited-same"));

    assertThat(String.join(" ", reportPages())).contains("Mole by the nose", "mm");
    assertReplays(disclosed());
  }

  @Test
  void aDraftFreezesNothingAndTheReportCarriesTheLabsWords() {
    enrolEight();
    done(
        "lab",
        "details",
        "--name",
        "County Laboratory",
        "--logo",
        photo(8),
        "--declaration",
        "We did this with care.",
        "--qualifications",
        "Ana=MSc, examiner since 2015");
    done("case", "new", "C", "--examiner", "Ana");
    search(probe, "photo", "--case", "C", "--top", 4);
    for (int rank = 1; rank <= 3; rank++) {
      done("review", 1, "--mark", rank, "--examiner", "Ana");
    }

    assertThat(reportPages("--draft")).allMatch(page -> page.contains("DRAFT"));
    assertThat(
            done("report", "--case", "C", "--out", folder.resolve("first.pdf"))
                .get("version")
                .asInt())
        .isEqualTo(1);
    assertThat(String.join(" ", reportPages()))
        .contains("County Laboratory", "We did this with care.", "MSc, examiner since 2015")
        .doesNotContain("DRAFT");
  }

  @Test
  void filtersTakeRangesAndTheSheetShowsTheMarked() throws IOException {
    int year = LocalDate.now(ZoneOffset.UTC).getYear();
    done(
        "enrol",
        "--gallery",
        "g",
        manifest(
            Stream.concat(
                    Stream.of("subject,path,birth_date,height"),
                    IntStream.rangeClosed(1, 6)
                        .mapToObj(
                            p ->
                                "S"
                                    + p
                                    + ","
                                    + photo(p)
                                    + ","
                                    + (year - 10 * p - 5)
                                    + "-01-01,"
                                    + (150 + 10 * p)))
                .toArray(String[]::new)));

    assertThat(each(search(probe, "photo", "--age", "20-40").get("candidates"), "subject"))
        .containsExactlyInAnyOrder("S2", "S3");
    assertThat(
            each(
                search(probe, "photo", "--age", "20-60", "--filter", "height=175-195")
                    .get("candidates"),
                "subject"))
        .containsExactlyInAnyOrder("S3", "S4");

    done("review", 1, "--mark", 1);
    done("show", 1, "--marked", "--out", folder.resolve("sheet.pdf"));
    assertThat(PdfText.of(Labs.bytes(folder.resolve("sheet.pdf"))))
        .contains("S2")
        .doesNotContain("S3");
  }

  @Test
  void marksThatAreNotWholeAreRefusedAndLockNothing() throws IOException {
    done("case", "new", "C", "--examiner", "Ana");
    done("compare", probe, photo(2), "--modality", "photo", "--case", "C");

    for (String marks :
        List.of(
            "[{\"kind\": \"pair\", \"on_probe\": [{\"x\": 1, \"y\": 2}]}]",
            "[{}]",
            "[{\"kind\": \"label\", \"on_probe\": [{\"x\": 120}]}]",
            "[{\"kind\": \"label\", \"on_probe\": [{\"x\": 120, \"y\": null}]}]",
            MARKS.replace("\"label\":", "\"lable\":"),
            "[{\"kind\": \"label\", \"on_probe\": [null]}]",
            MARKS.replace("122", "9999"),
            "{",
            "null",
            MARKS.replace("nose/tip", "elbow"))) {
      refused(
          opinion(
              "Ana",
              "limited-same",
              "--marks",
              Files.writeString(folder.resolve("marks.json"), marks)));
    }
    assertThat(done("show", 1).get("score").isNull()).isTrue();
  }
}
