package tragus.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tragus.CommandFixture;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.Progress;
import tragus.core.sample.EarPose;
import tragus.core.sample.Modality;
import tragus.demo.synthetic.SyntheticCapture;
import tragus.io.image.ImageFile;
import tragus.records.audit.Actor;
import tragus.report.pdf.PdfText;
import tragus.vision.Framing;

/** Records say who did what, and statistics speak only where they apply. */
@Tag("slow")
class MisleadingRecordTest extends CommandFixture {
  private final Path sketch = SyntheticFiles.probe(2, Modality.SKETCH);

  @Test
  void everyWriteIsRecordedUnderWhoeverMadeIt() {
    enrolEight();
    done("case", "new", "C", "--examiner", "Owner");
    done("case", "add", "C", sketch, "--kind", "composite", "--examiner", "A");
    done("case", "assess", 1, "suitable", "--examiner", "B");
    search(sketch, "sketch", "--case", "C", "--top", 2, "--examiner", "C");
    done("review", 1, "--mark", 1, "--examiner", "D");
    done("case", "note", "C", "Seen", "--examiner", "E");
    done("report", "--case", "C", "--out", folder.resolve("r.pdf"), "--examiner", "F");
    done("disclose", "--case", "C", "--out", folder.resolve("b.zip"), "--examiner", "G");
    done("case", "note", "C", "Unsigned");

    assertThat(each(done("list", "audit", "--limit", 9).get("audit"), "actor").reversed())
        .containsExactly("Owner", "A", "B", "C", "D", "E", "F", "G", Actor.account().name());
  }

  @Test
  void aSecondExaminerGetsPicturesAloneAndABundleWarnsOfALoneOpinion() {
    enrolEight();
    done("case", "new", "C", "--examiner", "Ana");
    search(sketch, "sketch", "--case", "C", "--top", 4);
    done("case", "note", "C", "It is rank 3");
    anaOpines(1, 3);
    assertThat(run("disclose", "--case", "C", "--out", folder.resolve("b.zip")).err())
        .contains("no second examiner has checked");

    assertThat(refused("show", 1, "--examiner", "Ben")).contains("pictures alone");
    assertThat(done("case", "show", "C", "--examiner", "Ben").get("notes")).isEmpty();
    done("opinion", 1, "--examiner", "Ben", "--pictures", folder.resolve("look"));
    assertThat(folder.resolve("look").toFile().list())
        .containsExactlyInAnyOrder("probe-1.png", "A.png");
    assertThat(
            done(
                    "opinion",
                    1,
                    "--examiner",
                    "Ben",
                    "--letter",
                    "a",
                    "--conclusion",
                    "inconclusive",
                    "--reasons",
                    "Hair")
                .get("opinions"))
        .hasSize(2);
  }

  @Test
  void aSearchOfTheSameFileOutsideTheCaseIsReportedAndDisclosed() throws IOException {
    enrolEight();
    search(copy(sketch, "first-try.jpg"), "sketch", "--top", 3, "--examiner", "Early Bird");
    search(photo(4), "photo", "--top", 3);
    done("case", "new", "C", "--examiner", "Ana");
    search(sketch, "sketch", "--case", "C", "--top", 3);
    done("report", "--case", "C", "--out", folder.resolve("r.pdf"));
    done("disclose", "--case", "C", "--out", folder.resolve("b.zip"));

    assertThat(PdfText.of(Labs.bytes(folder.resolve("r.pdf"))))
        .contains("Searches of the same file outside this case", "Early Bird");
    try (var zip = new ZipFile(folder.resolve("b.zip").toFile())) {
      assertThat(zip.stream().map(entry -> entry.getName()))
          .contains("records/search-1.json", "lists/search-1.csv")
          .doesNotContain("records/search-2.json");
    }
    done("verify", folder.resolve("b.zip"));
  }

  @Test
  void aSearchOutsideTheCaseIsHeldAgainstTheLeadsOfItsOwnFileAlone() {
    enrolEight();
    done("case", "new", "C", "--examiner", "Ana");
    search(sketch, "sketch", "--case", "C", "--top", 3);
    search(photo(6), "photo", "--case", "C", "--top", 3);
    done("review", 1, "--mark", 2);
    done("review", 2, "--mark", 1);
    search(sketch, "sketch", "--top", 1);

    done("report", "--case", "C", "--out", folder.resolve("r.pdf"));

    assertThat(PdfText.of(Labs.bytes(folder.resolve("r.pdf"))).replaceAll("\\s+", " "))
        .containsOnlyOnce("among the 1 listed");
  }

  @Test
  void anotherModalityGetsRoundNeitherAnAssessmentNorThePolicyAndAKindCanBeCorrected() {
    enrolEight();
    done("case", "new", "C", "--examiner", "Ana");
    done("case", "add", "C", sketch, "--kind", "memory-sketch");
    assertThat(refused("case", "add", "C", sketch, "--kind", "photo")).contains("is exhibit 1");
    assertThat(refused(searchWords(sketch, "photo", "--case", "C")))
        .contains("correct the exhibit's kind");
    done("case", "assess", 1, "unsuitable", "--reason", "Too faint");
    assertThat(refused(searchWords(sketch, "photo", "--case", "C"))).contains("unsuitable");
    assertThat(refused(searchWords(sketch, "photo"))).contains("unsuitable");
    done("case", "assess", 1, "limited");
    done("policy", "--forbid", "sketch");
    assertThat(refused(searchWords(sketch, "photo"))).contains("switched off searches with sketch");

    done("case", "kind", 1, "nir", "--reason", "Mislabelled at intake");
    search(sketch, "nir", "--case", "C", "--top", 2);
    assertThat(each(done("case", "show", "C").get("exhibits"), "kind")).containsExactly("nir");
    done("report", "--case", "C", "--out", folder.resolve("r.pdf"));
    assertThat(PdfText.of(Labs.bytes(folder.resolve("r.pdf"))))
        .contains("Kind corrected", "Mislabelled at intake");
  }

  @Test
  void aThresholdHoldsOnlyForTheKindAndTheCompanyThatItWasMeasuredOn() throws IOException {
    Path pairs =
        SyntheticCapture.writeAll(
            IntStream.rangeClosed(1001, 1008)
                .boxed()
                .flatMap(
                    person ->
                        Stream.of(
                            new SyntheticCapture(person, 0, Modality.PHOTO),
                            new SyntheticCapture(person, 1, Modality.SKETCH)))
                .toList(),
            folder.resolve("pairs/manifest.csv"),
            Progress.NONE);
    done(
        "train",
        pairs,
        "--probe",
        "sketch",
        "--preset",
        "paper",
        "--method",
        "p-rs",
        "--name",
        "m");
    assertThat(refused("train", pairs, "--probe", "sketch", "--name", "m"))
        .contains("already a model");
    done(
        "enrol",
        "--gallery",
        "g",
        manifest(
            Stream.concat(
                    Stream.of("subject,path,sex"),
                    IntStream.rangeClosed(1, 8)
                        .mapToObj(
                            p ->
                                SyntheticFiles.subject(p) + "," + photo(p) + (p < 4 ? ",f" : ",m")))
                .toArray(String[]::new)));
    assertThat(refused(searchWords(sketch, "sketch", "--method", "direct", "--model", "m")))
        .contains("uses no model");

    JsonNode validated =
        done(
            "validate",
            SyntheticFiles.pairs(Modality.SKETCH, 8),
            "--modality",
            "sketch",
            "--gallery",
            "g");
    assertThat(validated.get("probes").asInt()).isEqualTo(8);
    assertThat(validated.get("alert_rate").asDouble()).isEqualTo(1 / 9.0);

    assertThat(search(sketch, "sketch", "--kind", "viewed-sketch").get("verdict").asString())
        .isNotEqualTo("not-validated");
    for (List<String> other :
        List.of(List.of("--kind", "memory-sketch"), List.of("--filter", "sex=f"))) {
      JsonNode list = search(sketch, "sketch", other.toArray());
      assertThat(list.get("verdict").asString()).isEqualTo("not-validated");
      assertThat(list.get("threshold").isNull()).isTrue();
    }
    done(
        "validate",
        SyntheticFiles.pairs(Modality.SKETCH, 8),
        "--modality",
        "sketch",
        "--gallery",
        "g",
        "--kind",
        "memory-sketch");
    assertThat(search(sketch, "sketch", "--kind", "memory-sketch").get("verdict").asString())
        .isNotEqualTo("not-validated");
  }

  @Test
  void searchesOfEitherEarCanBeValidatedAndOneOfNobodyGetsNoVerdict() {
    done("enrol", "--gallery", "g", SyntheticFiles.ears(6, 1));
    done("validate", SyntheticFiles.ears(6, 2), "--modality", "ear", "--gallery", "g");
    Path ear = SyntheticFiles.probe(2, Modality.EAR);
    assertThat(search(ear, "ear", "--any-side").get("verdict").asString())
        .isEqualTo("not-validated");
    done(
        "validate", SyntheticFiles.ears(6, 2), "--modality", "ear", "--gallery", "g", "--any-side");
    assertThat(search(ear, "ear", "--any-side").get("verdict").asString())
        .isNotEqualTo("not-validated");

    EarPose pose = (EarPose) SyntheticFiles.truth(2, Modality.EAR);
    JsonNode nobody =
        search(ear, "ear", "--side", "right", "--ear", pose.column() + "," + pose.row() + ",0");
    assertThat(nobody.get("candidates")).isEmpty();
    assertThat(nobody.get("verdict").asString()).isEqualTo("not-validated");
    assertThat(nobody.get("notes").get(0).asString()).startsWith("Nobody was compared");
  }

  @Test
  void filtersAddUpNameWhatTheyDropAndRefuseATypo() throws IOException {
    done(
        "enrol",
        "--gallery",
        "g",
        manifest(
            "subject,path,Gender,eyes",
            "1," + photo(1) + ",Femme,blue",
            "2," + photo(2) + ",M,green",
            "3," + photo(3) + ",Not known,brown",
            "4," + photo(4) + ",2,green"));

    JsonNode list =
        search(
            sketch,
            "sketch",
            "--filter",
            "sex=f",
            "--filter",
            "eyes=blue",
            "--filter",
            "EYES=green");
    assertThat(each(list.get("candidates"), "subject")).containsExactlyInAnyOrder("1", "4");
    assertThat(list.get("notes").toString()).contains("Dropped for their sex: M.");
    assertThat(refused(searchWords(sketch, "sketch", "--filter", "sex=mael")))
        .contains("\"mael\" is not a sex");
    assertThat(refused(searchWords(sketch, "sketch", "--filter", "eyes=bleu")))
        .contains("Check the spelling");
    assertThat(done("list", "searches").get("searches")).hasSize(1);
  }

  @Test
  void aPoorProbeIsCalledSoBesideItsList() throws IOException {
    enrolEight();
    Path small =
        Files.write(
            folder.resolve("small.png"),
            Framing.reduced(ImageFile.picture(photo(1), Modality.PHOTO), 100).png());
    assertThat(search(small, "photo").get("notes").toString())
        .contains("Poor quality. Between the eyes");
  }
}
