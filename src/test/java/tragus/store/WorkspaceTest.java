package tragus.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.core.Problem;

class WorkspaceTest {
  @TempDir Path folder;

  @Test
  void aLaterFormatIsRefusedByName() {
    try (var database = new Database(folder.resolve("workspace.db"))) {
      database.script("PRAGMA user_version = 99");
    }
    assertThatThrownBy(() -> Workspace.open(folder)).hasMessageContaining("workspace format 99");
  }

  @Test
  void aFileThatIsNoDatabaseIsRefusedAndKept() throws IOException {
    Path file = Files.writeString(folder.resolve("workspace.db"), "my own notes ".repeat(50));

    assertThatThrownBy(() -> Workspace.open(folder)).hasMessageContaining("not a Tragus workspace");
    assertThat(file).content().startsWith("my own notes");
  }

  @Test
  void aFolderWhoseNameLooksLikeAnAddressIsAFolder() {
    Path odd = folder.resolve("Müller 김?mode=memory#1 %20");
    try (Workspace workspace = Workspace.open(odd)) {
      workspace.galleries().revise("g");
    }
    assertThat(odd.resolve("workspace.db")).isNotEmptyFile();
  }

  @Test
  void aChangeThatFailsTakesItsAuditEntryWithIt() {
    try (Workspace workspace = Workspace.open(folder)) {
      assertThatThrownBy(
              () ->
                  workspace.write(
                      () -> {
                        workspace.documents("note", String.class).add("Ana", "", _ -> "text");
                        throw new Problem("No.");
                      }))
          .hasMessage("No.");

      assertThat(workspace.documents("note", String.class).all()).isEmpty();
      assertThat(workspace.audit().issued()).isZero();
    }
  }

  @Test
  void aWriteThatFailsLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("list.csv"), "old");

    assertThatThrownBy(
            () ->
                WholeFile.write(
                    file,
                    out -> {
                      out.write(new byte[1 << 20]);
                      throw new IOException("No space left on device");
                    }))
        .hasMessageContaining("No space left");

    assertThat(Folders.filesIn(folder)).containsExactly(file);
    assertThat(file).hasContent("old");
  }
}
