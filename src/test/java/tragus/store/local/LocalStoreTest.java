package tragus.store.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Labs;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.store.FileStore;
import tragus.store.Store;
import tragus.store.StoreContract;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;
import tragus.store.workspace.Workspace;

class LocalStoreTest extends StoreContract {
  @TempDir Path folder;

  @Override
  protected Store open() {
    return LocalStore.open(folder);
  }

  @Test
  void aLaterFormatIsRefusedByName() {
    try (var database = SqliteDatabase.writable(folder.resolve("workspace.db"))) {
      database.script("PRAGMA user_version = 99");
    }
    assertThatThrownBy(() -> Workspace.open(folder, Actor.account()))
        .hasMessageContaining("workspace format 99");
  }

  @Test
  void aFileThatIsNoDatabaseIsRefusedAndKept() throws IOException {
    Path file = Files.writeString(folder.resolve("workspace.db"), "my own notes ".repeat(50));

    assertThatThrownBy(() -> Workspace.open(folder, Actor.account()))
        .hasMessageContaining("not a Tragus workspace");
    assertThat(file).content().startsWith("my own notes");
  }

  @Test
  void aFolderWhoseNameLooksLikeAnAddressIsAFolder() {
    Path odd = folder.resolve("Müller 김?mode=memory#1 %20");
    try (Workspace workspace = Workspace.open(odd, Actor.account())) {
      workspace.galleries().revise("g");
    }
    assertThat(odd.resolve("workspace.db")).isNotEmptyFile();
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
        .hasMessageContaining("No space left")
        .hasMessageContaining("free some space");

    assertThat(Folders.filesIn(folder)).containsExactly(file);
    assertThat(file).hasContent("old");
  }

  @Test
  void aFileThatNoRowCameToNameIsGoneAtTheNextStart() {
    Path orphan;
    List<Path> named;
    try (Lab lab = Labs.withFaces(folder, 2)) {
      named = Folders.filesIn(folder.resolve("evidence"));
      FileStore evidence = lab.workspace().evidence();
      orphan = evidence.checked(evidence.keep(out -> out.write(7)));
      evidence.keep(out -> Files.copy(named.getFirst(), out));
      lab.workspace().modelFiles().keep(out -> out.write(8));
      lab.workspace()
          .withWriterLock(
              Progress.NONE,
              () -> {
                Lab.open(folder).close();
                return assertThat(orphan).as("its task may yet commit").exists();
              });
    }
    Lab.open(folder).close();
    assertThat(Folders.filesIn(folder.resolve("evidence"))).hasSize(2).isEqualTo(named);
    assertThat(Folders.filesIn(folder.resolve("models"))).isEmpty();
  }

  @Test
  void everyCommitIsSyncedAndDeletedRowsAreOverwritten() {
    try (var database = SqliteDatabase.writable(folder.resolve("workspace.db"))) {
      assertThat(database.number("PRAGMA synchronous")).isEqualTo(2);
      assertThat(database.number("PRAGMA secure_delete")).isOne();
      assertThat(database.first("PRAGMA journal_mode", row -> row.getString(1))).contains("wal");
    }
  }

  @Test
  void aLostDatabaseIsNotReplacedByAnEmptyOne() throws IOException {
    try (Workspace workspace = Workspace.open(folder, Actor.account())) {
      workspace.evidence().keep(out -> out.write(1));
    }
    Path database = Files.write(folder.resolve("workspace.db"), new byte[0]);
    assertThatThrownBy(() -> Workspace.open(folder, Actor.account()))
        .hasMessageContaining("workspace.db is missing or empty");

    Files.delete(database);
    assertThatThrownBy(() -> Workspace.open(folder, Actor.account()))
        .hasMessageContaining("workspace.db is missing or empty");
    assertThat(database).doesNotExist();
  }

  @Test
  void clearingUpSparesTheUsersOwnFilesInFoldersOfTheSameNames() throws IOException {
    List<Path> own =
        Stream.of(
                "evidence/cctv.jpg",
                "evidence/incoming/sketch.jpg",
                "evidence/" + "a".repeat(64),
                "models/net.zip")
            .map(folder::resolve)
            .toList();
    for (Path file : own) {
      Files.createDirectories(file.resolveSibling(""));
      Files.writeString(file, "mine");
    }
    try (Workspace workspace = Workspace.open(folder, Actor.account())) {
      for (FileStore files : List.of(workspace.evidence(), workspace.modelFiles())) {
        Path unneeded = files.checked(files.keep(out -> out.write(1)));
        files.retain(Set.of());
        assertThat(unneeded).doesNotExist();
        files.sweep(_ -> false);
      }
    }
    assertThat(own).allSatisfy(file -> assertThat(file).hasContent("mine"));
  }
}
