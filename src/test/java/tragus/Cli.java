package tragus;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tragus.cli.TragusCommand;
import tragus.core.Problem;

/** One run of the command line in this process, with no display. */
public record Cli(int status, String out, String err) {
  public static Cli run(Object... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        TragusCommand.execute(
            Arrays.stream(arguments).map(Object::toString).toArray(String[]::new),
            _ -> {
              throw new Problem("There is no display.");
            },
            new PrintWriter(out, true),
            new PrintWriter(err, true));
    return new Cli(status, out.toString(), err.toString());
  }

  /** With {@code -w} and {@code --json}. */
  public static Cli in(Path workspace, Object... arguments) {
    return run(
        Stream.concat(Arrays.stream(arguments), Stream.of("-w", workspace, "--json")).toArray());
  }

  /** Fails unless standard output is exactly one JSON value. */
  public JsonNode json() {
    return JsonMapper.shared().readTree(out);
  }

  public List<String> subjects(int search) {
    return json()
        .get("searches")
        .get(search)
        .get("candidates")
        .valueStream()
        .map(candidate -> candidate.get("subject").asString())
        .toList();
  }
}
