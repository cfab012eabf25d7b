package tragus.service.casework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.Modality;
import tragus.core.Preset;
import tragus.core.Progress;
import tragus.service.Lab;
import tragus.service.Training;
import tragus.store.Folders;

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
              new Training.Request(Modality.SKETCH, null, "p-rs", Preset.PAPER, null),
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
        "DELETE FROM audit WHERE number = 1 | lacks entry 1",
        "DELETE FROM audit WHERE number = 5; DELETE FROM document WHERE kind = 'action' | 5 were written",
        "DELETE FROM document WHERE kind = 'search' | search 1 is in the audit trail but is missing",
        "INSERT INTO document SELECT kind, 2, body FROM document WHERE kind = 'action' | action 2"
      })
  void removedAndAddedRowsAreNamed(String sql, String named) throws SQLException {
    try (var connection =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("workspace.db"));
        var statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    }

    assertThat(problems()).singleElement().asString().contains(named);
  }
}
