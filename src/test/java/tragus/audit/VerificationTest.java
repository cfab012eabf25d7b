package tragus.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.casework.Cases;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.lab.Lab;
import tragus.recognition.method.Trainer;
import tragus.store.files.Folders;

@Tag("slow")
class VerificationTest {
  @TempDir Path folder;

  @BeforeEach
  void aWorkspaceThatVerifies() {
    try (Lab lab = Labs.withFaces(folder, 3)) {
      lab.cases().open(Cases.Intake.of("C1", "Ana"));
      Labs.search(lab, 1, Labs.SKETCHES.inCase("C1"));
      lab.cases().note("C1", "Seen at dusk");
    }
    assertThat(problems()).isEmpty();
  }

  private List<String> problems() {
    try (Lab lab = Lab.open(folder)) {
      return lab.verification().verify(Progress.NONE).problems();
    }
  }

  @Test
  void oneByteOfAnyStoredFileIsNamed() throws IOException {
    try (Lab lab = Lab.open(folder)) {
      lab.training()
          .train(
              Labs.entries(SyntheticFiles.pairs(Modality.SKETCH, 20)),
              new Trainer.Request(Modality.SKETCH, null, "p-rs", Preset.PAPER, null),
              Progress.NONE);
    }
    List<Path> files = new ArrayList<>(Folders.filesIn(folder.resolve("evidence")));
    files.addAll(Folders.filesIn(folder.resolve("models")));
    assertThat(files).hasSize(6);

    for (Path file : files) {
      Labs.flipByte(file, 40);
      assertThat(problems()).singleElement().asString().contains(file.getFileName().toString());
      Labs.flipByte(file, 40);
    }
  }

  @ParameterizedTest
  @CsvSource({"Opened case C1, audit entry 2", "Seen at dusk, action 1"})
  void oneByteOfTheDatabaseIsNamed(String text, String named) throws IOException {
    Path database = folder.resolve("workspace.db");
    Labs.flipByte(database, Labs.find(database, text.getBytes(UTF_8)));

    assertThat(problems()).singleElement().asString().contains(named);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "DELETE FROM audit WHERE number = 2; DELETE FROM document WHERE kind = 'case' | lacks entry 2",
        "DELETE FROM audit WHERE number = 5; DELETE FROM document WHERE kind = 'action' | 5 were written",
        "DELETE FROM document WHERE kind = 'search' | search 1 is in the audit trail but is missing",
        "INSERT INTO document SELECT kind, 2, body FROM document WHERE kind = 'action' | action 2",
        "UPDATE person SET fields = json_set(fields, '$.name', 'Al') WHERE number = 1 | person 1 (subject",
        "UPDATE person SET fields = 'not JSON' WHERE number = 1 | person 1 (subject",
        "UPDATE image SET retired = 1 WHERE person = 2 | person 2 (subject",
        "UPDATE image SET sha256 = (SELECT sha256 FROM image WHERE person = 0) WHERE person = 2 | person 2",
        "DELETE FROM image WHERE person = 0; DELETE FROM person WHERE number = 0 | person 0 in",
        "INSERT INTO person VALUES (1, 99999, 'planted', '{}', 0) | subject planted",
        "DELETE FROM image WHERE person = 0; DELETE FROM person WHERE number = 0; DELETE FROM seal WHERE person = 0 | Revision 1",
        "UPDATE gallery SET name = 'other' | Revision 1",
        "UPDATE gallery SET revision = 2 | revisions of the gallery"
      })
  void changedRemovedAndAddedRowsAreNamed(String sql, String named) throws SQLException {
    change(sql);
    assertThat(problems()).singleElement().asString().contains(named);
  }

  @Test
  void aChangedPersonIsNotSealedAgainByTheNextEnrolment() throws SQLException {
    change("UPDATE person SET fields = json_set(fields, '$.name', 'Al') WHERE number = 0");
    try (Lab lab = Lab.open(folder)) {
      var again = List.of(Labs.with(Labs.photos(1).getFirst(), Map.of("sex", "x")));
      Assertions.assertThatThrownBy(() -> lab.enrolment().enrol("faces", again, Progress.NONE))
          .hasMessageContaining("person 0");
      lab.enrolment().enrol("faces", Labs.photos(4).subList(3, 4), Progress.NONE);
    }
    assertThat(problems()).singleElement().asString().contains("person 0");
  }

  @Test
  void swappedTemplatesAreNamed() throws IOException {
    Path file = derived(".rows").getFirst();
    byte[] bytes = Files.readAllBytes(file);
    byte[] swapped = bytes.clone();
    int width = (bytes.length - 64) / 3;
    System.arraycopy(bytes, 64, swapped, 64 + 2 * width, width);
    System.arraycopy(bytes, 64 + 2 * width, swapped, 64, width);
    Files.write(file, swapped);
    assertThat(problems())
        .singleElement()
        .asString()
        .contains(file.toString(), "person 0", "person 2")
        .doesNotContain("person 1");

    Files.delete(file);
    try (Lab lab = Lab.open(folder)) {
      Labs.search(lab, 1, Labs.SKETCHES);
    }
    assertThat(problems()).isEmpty();
  }

  @Test
  void aThumbnailPutInAnothersPlaceIsNamedAndNeverShown() throws IOException {
    try (Lab lab = Lab.open(folder)) {
      var list = lab.results().get(1);
      Supplier<List<int[]>> shown =
          () ->
              list.candidates().stream()
                  .map(one -> lab.results().thumbnail(list, one).argb())
                  .toList();
      List<int[]> right = shown.get();
      List<Path> files = derived(".png");
      Files.copy(files.getFirst(), files.getLast(), StandardCopyOption.REPLACE_EXISTING);
      assertThat(problems()).singleElement().asString().contains(files.getLast().toString());
      assertThat(shown.get()).containsExactlyElementsOf(right);
    }
    assertThat(problems()).isEmpty();
  }

  private List<Path> derived(String ending) {
    return Folders.filesIn(folder.resolve("templates")).stream()
        .filter(file -> file.toString().endsWith(ending))
        .toList();
  }

  private void change(String sql) throws SQLException {
    try (var connection =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("workspace.db"));
        var statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    }
  }
}
