package tragus.gallery.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tragus.Cli;
import tragus.CommandFixture;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.sample.Modality;
import tragus.report.pdf.PdfText;

/** Changes to a gallery, from the command line. */
@Tag("slow")
class UpkeepTest extends CommandFixture {
  private final Path again = SyntheticFiles.probe(2, Modality.PHOTO);

  private JsonNode person(Object... words) {
    return done(
        Stream.concat(
                Stream.concat(Stream.of("person"), Stream.of(words)), Stream.of("--gallery", "g"))
            .toArray());
  }

  private void enrolNamed() throws IOException {
    done(
        "enrol",
        "--gallery",
        "g",
        manifest(
            Stream.concat(
                    Stream.of("subject,path,name,review_date"),
                    IntStream.rangeClosed(1, 8)
                        .mapToObj(
                            p ->
                                "S"
                                    + p
                                    + ","
                                    + photo(p)
                                    + ",Name"
                                    + p
                                    + ","
                                    + (p == 3 ? "2001-01-01" : "2999-01-01")))
                .toArray(String[]::new)));
  }

  @Test
  void aCorrectionIsRecordedAndAnOldListKeepsWhatItShowed() throws IOException {
    enrolNamed();
    search(again, "photo");

    assertThat(
            person(
                    "set",
                    "S2",
                    "--field",
                    "name=Other",
                    "--field",
                    "dob=1990-02-03",
                    "--reason",
                    "Passport seen")
                .get("changed"))
        .hasSize(2);

    assertThat(done("show", 1).at("/candidates/0/name").asString()).isEqualTo("Name2");
    assertThat(run("show", 1).out()).contains("has since been corrected");
    assertThat(search(again, "photo").at("/candidates/0/name").asString()).isEqualTo("Other");
    assertThat(person("show", "S2").at("/history/0/reason").asString()).isEqualTo("Passport seen");
    assertThat(done("list", "audit").toString())
        .contains("Details corrected in gallery \\\"g\\\"")
        .doesNotContain("Passport", "Other");
    assertThat(
            refused(
                "person",
                "set",
                "S2",
                "--gallery",
                "g",
                "--field",
                "birth_date=soon",
                "--reason",
                "x"))
        .contains("not a date");
    assertThat(
            refused("person", "set", "S2", "--gallery", "g", "--field", "name=X", "--reason", " "))
        .contains("needs a reason");
    assertThat(each(done("list", "due").get("due"), "subject")).containsExactly("S3");
  }

  @Test
  void aDryRunForeseesThatAMissingFileIsRejected() throws IOException {
    Path rows = manifest("subject,path", "A," + again, "B,nowhere.jpg");

    assertThat(
            each(
                Cli.in(folder.resolve("new"), "enrol", "--gallery", "g", rows, "--dry-run")
                    .json()
                    .get("plan"),
                "effect"))
        .containsExactly("new-person", "rejected");
  }

  @Test
  void aDuplicateIsFoundMergedAndErasedUnderBothSubjects() throws IOException {
    enrolNamed();
    Path twin = manifest("subject,path,name", "ALIAS," + again + ",Aliasname");
    assertThat(done("enrol", "--gallery", "g", twin, "--dry-run").at("/plan/0/effect").asString())
        .isEqualTo("new-person");
    done("enrol", "--gallery", "g", twin);
    assertThat(done("list", "duplicates", "--gallery", "g").at("/duplicates/0/subjects").toString())
        .isEqualTo("[\"S2\",\"ALIAS\"]");
    done("case", "new", "C", "--examiner", "Ana");
    search(SyntheticFiles.probe(2, Modality.SKETCH), "sketch");
    search(SyntheticFiles.probe(5, Modality.SKETCH), "sketch", "--case", "C");

    assertThat(person("merge", "S2", "ALIAS", "--reason", "Fingerprints").get("subject").asString())
        .isEqualTo("S2");

    assertThat(person("show", "S2").get("images")).hasSize(2);
    assertThat(each(done("show", 1).get("candidates"), "subject")).contains("ALIAS", "S2");
    assertThat(each(search(photo(2), "photo").get("candidates"), "subject"))
        .hasSize(8)
        .startsWith("S2");
    assertThat(done("enrol", "--gallery", "g", twin).get("enrolled").asInt()).isZero();
    done("disclose", "--case", "C", "--out", folder.resolve("b.zip"));
    assertReplays(folder.resolve("b.zip"));

    assertThat(done("erase", "S2", "--gallery", "g", "--reason", "Order").get("cases").toString())
        .isEqualTo("[\"C\"]");

    assertThat(done("show", 1).toString()).doesNotContain("ALIAS", "Aliasname", "Name2");
    assertThat(done("list", "people", "--gallery", "g").get("people")).hasSize(7);
    done("verify");
  }

  @Test
  void anImageIsAddedMovedSplitOffAndRemoved() throws IOException {
    enrolNamed();
    long misfiled = person("add", "S1", again, "--reason", "Booked").get("image").asLong();
    done("case", "new", "C", "--examiner", "Ana");
    assertThat(search(again, "photo", "--case", "C").at("/candidates/0/subject").asString())
        .isEqualTo("S1");
    done("review", 1, "--mark", 1);

    person("move", "S1", "S2", "--image", misfiled, "--reason", "Misfiled");

    assertThat(search(again, "photo").at("/candidates/0/subject").asString()).isEqualTo("S2");
    done("report", "--case", "C", "--out", folder.resolve("r.pdf"));
    assertThat(PdfText.of(Labs.bytes(folder.resolve("r.pdf"))))
        .contains("found to show someone else");
    person("split", "S2", "S9", "--image", again.getFileName(), "--reason", "A twin");
    assertThat(each(person("search", "S9").at("/searches/0/candidates"), "subject"))
        .startsWith("S9", "S2");
    assertThat(done("list", "duplicates", "--gallery", "g").toString())
        .doesNotContain("[\"S2\",\"S9\"]");
    assertThat(
            refused(
                "person",
                "remove",
                "S9",
                "--image",
                again.getFileName(),
                "--gallery",
                "g",
                "--reason",
                "x"))
        .contains("with no image");
    person("merge", "S2", "S9", "--reason", "No twin");
    person("remove", "S2", "--image", again.getFileName(), "--reason", "Blurred");
    assertThat(person("show", "S2").get("images")).hasSize(1);
    done("verify");
  }

  @Test
  void aMergeThatIsUndoneGivesBackTheDetailsAndAnErasureThenReachesOnlyItsOwn() throws IOException {
    done(
        "enrol",
        "--gallery",
        "g",
        manifest(
            "subject,path,name,birth_date",
            "D1," + photo(1) + ",Delta,",
            "E1," + photo(2) + ",Echo,1990-02-03"));
    search(again, "photo");
    person("merge", "D1", "E1", "--reason", "Mistake");
    assertThat(refused("erase", "E1", "--gallery", "g", "--reason", "Order"))
        .contains("merged into D1");

    person("split", "D1", "E1", "--image", photo(2).getFileName(), "--reason", "Undo");

    assertThat(person("show", "E1").get("fields").toString()).contains("Echo", "1990-02-03");
    assertThat(person("show", "D1").get("fields").toString()).doesNotContain("1990");
    done("erase", "E1", "--gallery", "g", "--reason", "Order");
    assertThat(done("show", 1).toString()).contains("Delta").doesNotContain("Echo");
    assertThat(person("show", "D1").toString()).doesNotContain("Echo", "1990-02-03");
    done("verify");
  }

  @Test
  void anOldManifestUndoesNoCorrectionAndAFreedSubjectServesSomeoneElse() throws IOException {
    enrolNamed();
    person("set", "S2", "--field", "name=Other", "--reason", "Passport");
    person("set", "S5", "--field", "subject=Q5", "--reason", "Typing mistake");

    enrolNamed();

    assertThat(person("show", "S2").at("/fields/name").asString()).isEqualTo("Other");
    assertThat(done("list", "people", "--gallery", "g").get("people")).hasSize(8);
    done("enrol", "--gallery", "g", manifest("subject,path", "S5," + again));
    assertThat(person("show", "Q5").get("images")).hasSize(1);
  }

  @Test
  void anEnrolmentReportsARepeatButNotStrangersWhoShareAHairStyle() {
    assertThat(
            done(
                    "enrol",
                    "--gallery",
                    "g",
                    Path.of("samples/gallery/manifest.csv"),
                    "--modality",
                    "photo")
                .get("duplicates"))
        .isEmpty();
    assertThat(
            done("enrol", "--gallery", "g", Path.of("samples/probes/SYN-0006_photo_2.jpg"))
                .get("duplicates")
                .valueStream()
                .map(pair -> pair.at("/subjects/0").asString()))
        .containsExactly("SYN-0006");
  }
}
