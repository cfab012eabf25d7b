package tragus.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Cli;
import tragus.store.files.Folders;

@Tag("slow")
class RecordingTest {
  @Test
  void aReleasesFixturesAreSmallAndVerify(@TempDir Path parent) throws IOException {
    var release = new PastRelease(parent.resolve("next"));
    release.record();

    assertThat(
            Folders.filesIn(release.folder()).stream()
                .mapToLong(file -> file.toFile().length())
                .sum())
        .isLessThan(16_000_000);
    assertThat(Cli.in(parent.resolve("none"), "verify", release.bundle()).json().get("problems"))
        .isEmpty();
  }
}
