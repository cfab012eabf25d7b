package tragus.cli.gallery;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tragus.cli.base.CommandResult;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "set",
    description = {
      "Correct someone's details.",
      "Lists that were made earlier keep what they showed."
    },
    footer = {
      "  tragus person set 004512 --gallery mugshots --field birth_date=1991-04-20 --reason \"Passport seen\"",
      "  tragus person set 004512 --gallery mugshots --field review_date=2031-01-01 --reason \"Five years\""
    })
final class SetPersonCommand extends ChangeCommand {
  @Option(
      names = "--field",
      required = true,
      arity = "1..*",
      paramLabel = "NAME=VALUE",
      description =
          "An empty value removes the field. \"subject\" corrects the subject itself, and \"review_date\" is the date for review.")
  private Map<String, String> fields = new LinkedHashMap<>();

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    List<String> changed = lab.upkeep().correct(gallery, subject, fields, reason, progress);
    return CommandResult.of(
        Map.of("changed", changed),
        changed.isEmpty()
            ? "Their record says that already."
            : "Changed " + String.join(", ", changed) + ".");
  }
}
