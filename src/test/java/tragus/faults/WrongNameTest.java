package tragus.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tragus.Cli;
import tragus.CommandFixture;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.io.manifest.Entry;

/** No face comes back under another person's name. */
class WrongNameTest extends CommandFixture {
  private static final String HEADER = "subject,path,name,sex,birth_date";

  @ParameterizedTest
  @ValueSource(strings = {"Ana,m,1980-01-02", "Tom,f,1980-01-02", "Tom,m,1981-01-02"})
  void aNewPictureWhoseDetailsConflictIsRejected(String details) throws IOException {
    String tom = "1," + photo(1) + ",Tom,m,1980-01-02";
    String other = "1," + photo(2) + "," + details;
    Cli together = run("enrol", "--gallery", "g", manifest(HEADER, tom, other));
    assertThat(together.status()).isEqualTo(3);
    assertThat(each(together.json().get("rejected"), "path")).containsExactly(photo(2).toString());

    assertThat(refused("enrol", "--gallery", "g", manifest(HEADER, other)))
        .contains("The gallery has subject 1");
    JsonNode found = search(photo(1), "photo").get("candidates");
    assertThat(each(found, "name")).containsExactly("Tom");
    assertThat(done("list", "galleries").get("galleries").get(0).get("photos").asInt()).isOne();
  }

  @Test
  void aCorrectionIsReportedAndAuditedByField() throws IOException {
    done("enrol", "--gallery", "g", manifest(HEADER, "1," + photo(1) + ",Tom Smiht,m,"));
    JsonNode again =
        done(
            "enrol",
            "--gallery",
            "g",
            manifest(
                HEADER,
                "1," + SyntheticFiles.probe(1, Modality.PHOTO) + ",\"SMITH, Tom\",male,",
                "1," + photo(1) + ",Tom Smith,unknown,1980-01-02"));

    assertThat(again.get("people").asInt()).isOne();
    assertThat(again.get("doubtful")).isEmpty();
    assertThat(again.get("changed").toString())
        .isEqualTo("[{\"subject\":\"1\",\"fields\":[\"birth_date\",\"name\"]}]");
    assertThat(done("list", "audit").get("audit").get(0).get("detail").asString())
        .contains("Changed birth_date, name of person 0")
        .doesNotContain("Smith");
    assertThat(done("list", "people", "--gallery", "g").toString())
        .contains("Tom Smith", "\"sex\":\"m\"");
  }

  @Test
  void aStrangersPictureAndASharedFileAreFlaggedAndTheListSaysSo() throws IOException {
    JsonNode enrolled =
        done(
            "enrol",
            "--gallery",
            "g",
            manifest(
                "subject,path",
                "1," + photo(1),
                "1," + photo(2),
                "3," + photo(3),
                "4," + photo(3)));

    assertThat(enrolled.get("doubtful").valueStream().map(JsonNode::asString))
        .containsExactly(photo(2).toString(), photo(3).toString());
    assertThat(
            each(done("list", "people", "--gallery", "g", "--doubtful").get("people"), "subject"))
        .containsExactly("1", "4");
    assertThat(search(photo(2), "photo").get("notes").toString())
        .contains("The image at rank 1 is in doubt");
  }

  @Test
  void aStrangersEarIsFlaggedAndAnotherScanOfTheSameEarIsNot() throws IOException {
    Path first = Labs.entries(SyntheticFiles.ears(2, 1)).getFirst().source().path();
    Path stranger = SyntheticFiles.probe(2, Modality.EAR);
    JsonNode enrolled =
        done(
            "enrol",
            "--gallery",
            "g",
            manifest(
                "subject,path",
                "1," + first,
                "1," + SyntheticFiles.probe(1, Modality.EAR),
                "1," + stranger));
    assertThat(enrolled.get("doubtful").valueStream().map(JsonNode::asString))
        .containsExactly(stranger.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"N/A", "unknown", "#N/A", "Not known", "NULL", "?", "#REF!", "n.a."})
  void aPlaceholderIsNoSubject(String subject) throws IOException {
    assertThat(
            refused(
                "enrol",
                "--gallery",
                "g",
                manifest("subject,path", subject + "," + photo(1), subject + "," + photo(2))))
        .contains("subject is not known");
  }

  @ParameterizedTest
  @CsvSource({
    "export/a/front.jpg,export/b/front.jpg,a b",
    "Delivery 7/x/a/1.jpg,Delivery 7/x/b/1.jpg,a b",
    "batch1/a/1.jpg,batch2/b/1.jpg,a b",
    "mugshots/a.jpg,mugshots/b.jpg,a b",
    "a/2019/1.jpg,a/2021/1.jpg,a a",
    "a/1.jpg,a/old/2.jpg,a a",
    "a/1.jpg,a/2.jpg,a a"
  })
  void aFolderThatOnlyWrapsPeopleIsNobody(String one, String other, String subjects)
      throws IOException {
    copy(photo(1), "in/" + one);
    copy(photo(2), "in/" + other);
    assertThat(Labs.entries(folder.resolve("in")).stream().map(Entry::subject))
        .containsExactly(subjects.split(" "));
  }

  @Test
  void aStrayQuoteThatSwallowsRowsIsRefusedAndAnAddressOnTwoLinesIsNot() throws IOException {
    assertThat(
            refused(
                "enrol",
                "--gallery",
                "g",
                manifest(
                    "subject,path,name",
                    "1," + photo(1) + ",\"Ann",
                    "2," + photo(2) + ",Bob",
                    "3," + photo(3) + ",Cy\"")))
        .contains("quote on line 2");
    assertThat(
            done(
                    "enrol",
                    "--gallery",
                    "g",
                    manifest(
                        "subject,path,address",
                        "1," + photo(1) + ",\"1 High St, Flat 2,",
                        "Leeds\""))
                .get("enrolled")
                .asInt())
        .isOne();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 0.75, 1.25})
  void eyesThatWereMarkedOnACopyOfAnotherSizeAreLocatedAnew(double factor) throws IOException {
    List<String> rows =
        new ArrayList<>(List.of("subject,path,left_eye_x,left_eye_y,right_eye_x,right_eye_y"));
    for (int person = 1; person <= 4; person++) {
      Eyes eyes = (Eyes) SyntheticFiles.truth(person, Modality.PHOTO);
      rows.add(
          person
              + ","
              + SyntheticFiles.probe(person, Modality.PHOTO)
              + ","
              + eyes.leftX() * factor
              + ","
              + eyes.leftY() * factor
              + ","
              + eyes.rightX() * factor
              + ","
              + eyes.rightY() * factor);
    }
    Path manifest = manifest(rows.toArray(String[]::new));

    assertThat(done("enrol", "--gallery", "g", manifest).get("doubtful")).hasSize(4);
    assertThat(each(search(photo(3), "photo").get("candidates"), "subject")).startsWith("3");
    assertThat(done("enrol", "--gallery", "g", manifest).get("already_enrolled").asInt())
        .isEqualTo(4);
  }

  @Test
  void aProbesEyesBesideItsFaceAreKeptButDoubted() {
    enrolEight();
    assertThat(search(photo(1), "photo", "--eyes", "40,60,90,60").get("notes").toString())
        .contains("lie beside the face");
  }

  @Test
  void aHugeNameIsRejected() throws IOException {
    assertThat(
            refused(
                "enrol",
                "--gallery",
                "g",
                manifest("subject,path,name", "1," + photo(1) + "," + "x".repeat(1 << 20))))
        .contains("the limit is 1,000");
  }
}
