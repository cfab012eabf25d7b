package tragus.released;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tragus.Cli;
import tragus.SyntheticFiles;
import tragus.core.sample.Modality;

/** What programs may rely on, a line each: today's commands, options and JSON keys. */
final class Promises {
  private static final Pattern OPTION = Pattern.compile("(?m)^ {2}(?:-\\w, | {4})(--[\\w-]+)");
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^ {2}([a-z][\\w-]*)(?:, [\\w-]+)* {2,}[A-Z]");

  private Promises() {}

  /** It changes the workspace, which must be a copy of a release's. */
  static SortedSet<String> of(Path workspace, Path scratch) throws IOException {
    var lines = new TreeSet<String>();
    addOptions(List.of(), lines);
    Path sketch = SyntheticFiles.probe(3, Modality.SKETCH);
    Path missing = scratch.resolve("missing.png");
    Path scores = Files.writeString(scratch.resolve("scores.txt"), "a a p 2\nb a p 1\n");
    List<List<Object>> uses =
        List.of(
            List.of("list", "galleries"),
            List.of("list", "people", "--gallery", "people"),
            List.of("list", "models"),
            List.of("list", "searches"),
            List.of("list", "cases"),
            List.of("list", "audit"),
            List.of("case", "show", PastRelease.CASE),
            List.of("show", 1),
            List.of("policy"),
            List.of("verify"),
            List.of("search", sketch, missing, "--gallery", "people", "--modality", "sketch"),
            List.of("inspect", sketch, "--modality", "sketch"),
            List.of("inspect", SyntheticFiles.probe(2, Modality.EAR)),
            List.of("evaluate", "scores", scores),
            List.of("enrol", "--gallery", "more", SyntheticFiles.photos(1), missing),
            List.of("erase", SyntheticFiles.subject(1), "--gallery", "more", "--reason", "Test"));
    for (List<Object> use : uses) {
      addKeys(use.getFirst() + " --json ", Cli.in(workspace, use.toArray()).json(), lines);
    }
    return lines;
  }

  /** A manifest of one new sketch each of twelve people. */
  static Path sketches(Path scratch) throws IOException {
    var rows = new StringBuilder("modality,subject,path\n");
    for (int person = 1; person <= 12; person++) {
      rows.append(
          "sketch,"
              + SyntheticFiles.subject(person)
              + ","
              + SyntheticFiles.probe(person, Modality.SKETCH)
              + "\n");
    }
    return Files.writeString(scratch.resolve("sketches.csv"), rows);
  }

  private static void addOptions(List<String> command, SortedSet<String> lines) {
    String help = Cli.run(Stream.concat(command.stream(), Stream.of("--help")).toArray()).out();
    String name = String.join(" ", command);
    OPTION
        .matcher(help)
        .results()
        .forEach(option -> lines.add((name + " " + option.group(1)).strip()));
    int list = help.indexOf("Commands:");
    if (list >= 0) {
      COMMAND
          .matcher(help.substring(list))
          .results()
          .forEach(
              found -> {
                var longer = new ArrayList<>(command);
                longer.add(found.group(1));
                addOptions(longer, lines);
              });
    }
  }

  private static void addKeys(String path, JsonNode node, SortedSet<String> lines) {
    node.forEachEntry(
        (key, value) -> {
          lines.add(path + "." + key);
          addKeys(path + "." + key, value, lines);
        });
    if (node.isArray()) {
      node.forEach(item -> addKeys(path + "[]", item, lines));
    }
  }
}
