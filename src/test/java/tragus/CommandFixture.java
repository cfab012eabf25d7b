package tragus;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tragus.audit.CheckResult;
import tragus.casework.disclosure.BundleCheck;
import tragus.core.Progress;

/** A folder with a workspace in it, and short ways to work there from the command line. */
public abstract class CommandFixture {
  @TempDir protected Path folder;

  protected Path workspace() {
    return folder.resolve("lab");
  }

  protected Cli run(Object... arguments) {
    return Cli.in(workspace(), arguments);
  }

  /** Fails unless the command succeeds. */
  protected JsonNode done(Object... arguments) {
    Cli run = run(arguments);
    assertThat(run.status()).as(run.err()).isZero();
    return run.json();
  }

  /** The error of a command that must be refused. */
  protected String refused(Object... arguments) {
    Cli run = run(arguments);
    assertThat(run.status()).as(run.out()).isEqualTo(1);
    return run.err();
  }

  /** The person's enrolled photo, from 1 to 8. */
  protected static Path photo(int person) {
    return Labs.photos(8).get(person - 1).source().path();
  }

  protected Path copy(Path file, String name) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.copy(file, folder.resolve(name));
  }

  protected Path manifest(String... lines) throws IOException {
    return Files.write(Files.createTempFile(folder, "manifest", ".csv"), List.of(lines));
  }

  protected void enrolEight() {
    done("enrol", "--gallery", "g", SyntheticFiles.photos(8));
  }

  protected Object[] searchWords(Path probe, String modality, Object... more) {
    return Stream.concat(
            Stream.of("search", probe, "--gallery", "g", "--modality", modality), Stream.of(more))
        .toArray();
  }

  protected JsonNode search(Path probe, String modality, Object... more) {
    return done(searchWords(probe, modality, more)).get("searches").get(0);
  }

  protected static List<String> each(JsonNode array, String key) {
    return array.valueStream().map(item -> item.get(key).asString()).toList();
  }

  /** Fails unless every list in the bundle is computed again from the bundle alone. */
  protected static void assertReplays(Path bundle) {
    CheckResult result = BundleCheck.verify(bundle, Progress.NONE);
    assertThat(result.problems()).isEmpty();
    assertThat(result.notes())
        .filteredOn(
            note -> note.matches("(Search|Comparison) .*") && !note.contains("outside the case"))
        .isNotEmpty()
        .allMatch(note -> note.contains("were replayed and agree"));
  }

  protected void anaOpines(long search, int rank) {
    done(
        "opinion",
        search,
        "--rank",
        rank,
        "--examiner",
        "Ana",
        "--conclusion",
        "limited-same",
        "--reasons",
        "Nose");
  }
}
