package tragus.store.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.recognition.Archive;
import tragus.store.FileStore;
import tragus.store.local.HashedFiles;

class ArchiveFileTest {
  @TempDir Path folder;

  @Test
  void anArchiveComesBackWholeAndAlwaysHasOneHash() {
    Archive archive = Archive.empty();
    archive.settings().put("preset", "paper");
    archive.put("large", IntStream.range(0, 100_001).toArray());
    archive.put("../up", new float[] {1.5f});
    FileStore files = HashedFiles.models(folder);

    String sha256 = files.keep(out -> ArchiveFile.write(archive, out));
    Archive read = ArchiveFile.read(files.checked(sha256));

    assertThat(read.setting("preset")).isEqualTo("paper");
    assertThat(read.array("large").mismatch(archive.array("large"))).isEqualTo(-1);
    assertThat(read.floats("../up")).containsExactly(1.5f);
    assertThat(files.keep(out -> ArchiveFile.write(read, out))).isEqualTo(sha256);
    assertThat(Folders.filesIn(folder)).containsExactly(files.checked(sha256));
  }

  @Test
  void aLaterFormatAndAnInflatingFileAreRefused() throws IOException {
    assertThatThrownBy(() -> ArchiveFile.read(zip("{\"format\": 7}", 0)))
        .hasMessageContaining("model format 7");
    assertThatThrownBy(() -> ArchiveFile.read(zip("{\"format\": 1}", 1 << 24)))
        .hasMessageContaining("claims more data");
  }

  private Path zip(String manifest, int zeros) throws IOException {
    Path file = folder.resolve("model.zip");
    try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("manifest.json"));
      zip.write(manifest.getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("arrays/a"));
      zip.write(new byte[zeros]);
    }
    return file;
  }
}
