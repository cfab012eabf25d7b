package tragus.store.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tragus.Cli;
import tragus.CommandFixture;

@DisabledOnOs(OS.WINDOWS)
class PrivateWorkspaceTest extends CommandFixture {
  private static String rights(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  private static void openToAll(Path path) throws IOException {
    Files.setPosixFilePermissions(
        path, PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwxr-xr-x" : "rw-r--r--"));
  }

  @Test
  void aNewAnOlderAndARestoredWorkspaceAreTheirOwnersAlone() throws IOException {
    done("case", "new", "C1", "--examiner", "Ana");
    assertThat(rights(workspace())).isEqualTo("rwx------");

    openToAll(workspace());
    openToAll(workspace().resolve("workspace.db"));
    done("backup", "--out", folder.resolve("b.zip"));
    assertThat(rights(workspace())).isEqualTo("rwx------");
    assertThat(rights(workspace().resolve("workspace.db"))).isEqualTo("rw-------");

    Cli.in(folder.resolve("restored"), "restore", folder.resolve("b.zip"));
    assertThat(rights(folder.resolve("restored"))).isEqualTo("rwx------");
  }

  @Test
  void aFolderWithOtherThingsInItStaysOpenButTheWorkspacesOwnDoNot() throws IOException {
    Path letter = copy(photo(1), "lab/letter.png");
    openToAll(workspace());
    openToAll(letter);
    done("case", "new", "C1", "--examiner", "Ana");
    done("case", "add", "C1", letter, "--kind", "composite");

    assertThat(rights(workspace())).isEqualTo("rwxr-xr-x");
    assertThat(rights(letter)).isEqualTo("rw-r--r--");
    for (String own : List.of("workspace.db", "evidence", "models", "templates", "drafts")) {
      assertThat(rights(workspace().resolve(own))).as(own).endsWith("------");
    }
  }
}
