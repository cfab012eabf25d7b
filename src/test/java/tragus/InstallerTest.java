package tragus;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstallerTest {
  private static final Pattern JVM_OPTION = Pattern.compile("(?<=\\s)-X\\S+|-D\\w+\\.[\\w.]+=");

  @ParameterizedTest
  @ValueSource(strings = {"installer/image.options", "tragus.cmd"})
  void everyWayToStartGivesJavaTheLaunchersOptions(String file) throws IOException {
    assertThat(options(file)).isNotEmpty().containsExactlyInAnyOrderElementsOf(options("tragus"));
  }

  private static List<String> options(String file) throws IOException {
    return JVM_OPTION
        .matcher(Files.readString(Path.of(file)))
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
