package tragus.cli.evaluate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.cli.base.ReplaceMixin;
import tragus.cli.base.TextTable;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.scores.ScoreFormat;
import tragus.report.evaluation.ResultsFolder;

/** What the measuring commands share: how findings are printed and written. */
abstract class MeasuringCommand extends BaseCommand {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      order = 900,
      description = "Write a short PDF, the tables, the curves and the scores into this folder.")
  private @Nullable Path out;

  @Option(
      names = "--scores-as",
      paramLabel = "FORMAT",
      split = ",",
      order = 901,
      description =
          "openbr, bob-4, bob-5 or bob-csv. Default: openbr, and bob-4 up to 500,000 scores.")
  private List<ScoreFormat> formats = new ArrayList<>();

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  abstract Findings measure(Progress progress);

  /** Keys to print beside those of every evaluation. */
  Map<String, Object> moreJson() {
    return Map.of();
  }

  @Override
  protected final CommandResult run(Progress progress) {
    if (out == null && !formats.isEmpty()) {
      throw wrongUsage("--scores-as needs --out, the folder to write them in.");
    }
    if (out != null) {
      requireWritable(out);
      ResultsFolder.requireFree(replace.at(out));
    }
    Findings findings = measure(progress);
    String text = text(findings);
    if (out != null) {
      ResultsFolder.write(findings, replace.at(out), formats, progress);
      text += "\nThe report is " + out.resolve("report.pdf") + ".";
    }
    Map<String, @Nullable Object> json = FindingsJson.of(findings);
    json.putAll(moreJson());
    return CommandResult.of(json, text).rejecting(findings.evaluation().rejected(), true);
  }

  /** A misspelt choice is wrong usage, and is better found before the files are read. */
  final List<String> chosen(String option, List<String> given, List<String> choices) {
    List<String> spelled = given.stream().map(one -> one.strip().toLowerCase(Locale.ROOT)).toList();
    for (String one : spelled) {
      if (!choices.contains(one)) {
        throw wrongUsage(
            option + ": \"" + one + "\" is not one of: " + String.join(", ", choices) + ".");
      }
    }
    return spelled;
  }

  /** Checked first, so that an hour's work is not lost at its end. */
  private static void requireWritable(Path folder) {
    Path nearest = folder.toAbsolutePath();
    while (!Files.exists(nearest) && nearest.getParent() != null) {
      nearest = nearest.getParent();
    }
    if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
      throw new Problem(
          Problem.Code.STORAGE,
          "Cannot write in %s: %s is %s. Name another folder."
              .formatted(folder, nearest, Files.isDirectory(nearest) ? "read-only" : "a file"));
    }
  }

  private static String text(Findings findings) {
    var facts = new TextTable("", "");
    findings.facts().forEach((label, value) -> facts.add(label, value));
    var text = new StringBuilder(findings.evaluation().title()).append(facts);
    for (ResultTable table : findings.tables()) {
      var lines = new TextTable(table.headings().toArray(String[]::new));
      table.text().forEach(row -> lines.add(row.toArray()));
      text.append('\n').append(table.title()).append('\n').append(lines);
    }
    return text.toString();
  }
}
