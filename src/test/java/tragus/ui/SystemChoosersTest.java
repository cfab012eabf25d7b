package tragus.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemChoosersTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"my report, my report.pdf", "case 1.2, case 1.2.pdf", "A.PDF, A.PDF"})
  void aSavedFileEndsInItsExtension(String typed, String saved) {
    assertThat(SystemChoosers.saved("report.pdf", _ -> Optional.of(folder.resolve(typed))))
        .contains(folder.resolve(saved));
  }

  @Test
  void addingTheExtensionNeverReplacesAFileUnasked() throws IOException {
    Files.createFile(folder.resolve("old.pdf"));
    List<String> offered = new ArrayList<>();
    Optional<Path> saved =
        SystemChoosers.saved(
            "report.pdf",
            name -> {
              offered.add(name);
              return offered.size() == 1 ? Optional.of(folder.resolve("old")) : Optional.empty();
            });
    assertThat(offered).containsExactly("report.pdf", "old.pdf");
    assertThat(saved).isEmpty();
  }
}
