package tragus.demo.synthetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.io.image.ImageFile;
import tragus.store.files.Folders;

class SampleSetTest {
  private static final Path SHIPPED = Path.of("samples");

  @TempDir Path folder;

  /** Compares contents, since another zlib or libjpeg may pack the same ones differently. */
  @Test
  @Tag("slow")
  void theShippedSamplesAreWhatTheGeneratorMakesHere() throws IOException {
    SampleSet.write(folder, Progress.NONE);
    List<Path> made = Folders.filesIn(folder).stream().map(folder::relativize).toList();

    assertThat(Folders.filesIn(SHIPPED).stream().map(SHIPPED::relativize))
        .filteredOn(file -> !file.endsWith("README.md"))
        .containsExactlyElementsOf(made);
    for (Path file : made) {
      assertThat(digest(SHIPPED.resolve(file)))
          .as("%s", file)
          .isEqualTo(digest(folder.resolve(file)));
    }
  }

  @Test
  void someoneElsesManifestIsNotOverwritten() throws IOException {
    Path manifest = Files.writeString(folder.resolve("manifest.csv"), "subject,path");

    assertThatThrownBy(() -> SampleSet.writeProbes(folder, Progress.NONE))
        .hasMessageContaining("would be overwritten");
    assertThat(manifest).hasContent("subject,path");
  }

  private static int digest(Path file) throws IOException {
    if (file.toString().endsWith(".jpg")) {
      return Arrays.hashCode(ImageFile.read(file, Modality.PHOTO).values());
    }
    try (var bytes = Files.newInputStream(file);
        var in = file.toString().endsWith(".gz") ? new GZIPInputStream(bytes) : bytes) {
      return Arrays.hashCode(in.readAllBytes());
    }
  }
}
