package tragus.cli.lab;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tragus.casework.reporting.Letterheads;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.TextTable;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Letterhead;

@Command(
    name = "details",
    description = "Show or set what the lab puts on its reports. An empty text removes a detail.",
    footer = {
      "  tragus lab details --name \"County Forensic Laboratory\" --logo logo.png",
      "  tragus lab details --qualifications \"A. Osei=MSc; facial examiner since 2015\""
    })
final class DetailsCommand extends LabCommand {
  @Option(
      names = "--name",
      paramLabel = "TEXT",
      description = "The lab's name, and its address if you wish.")
  private @Nullable String name;

  @Option(names = "--logo", paramLabel = "FILE", description = "A picture for the first page.")
  private @Nullable String logo;

  @Option(names = "--declaration", paramLabel = "TEXT", description = "What the examiners sign.")
  private @Nullable String declaration;

  @Option(
      names = "--qualifications",
      paramLabel = "NAME=TEXT",
      description = "An examiner's, for their signature block.")
  private Map<String, String> qualifications = new LinkedHashMap<>();

  private record Printed(
      String name, boolean logo, String declaration, Map<String, String> qualifications) {}

  @Override
  protected boolean startsWorkspaces() {
    return true;
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Letterhead before = lab.letterheads().current();
    Map<String, String> all = new HashMap<>(before.qualifications());
    all.putAll(qualifications);
    Letterhead now =
        lab.letterheads()
            .set(
                new Letterhead(
                    Objects.requireNonNullElse(name, before.name()),
                    logo == null
                        ? before.logo()
                        : logo.isEmpty() ? "" : Letterheads.logo(Path.of(logo)),
                    Objects.requireNonNullElse(declaration, before.declaration()),
                    all));
    var table = new TextTable("Name", now.name());
    table.add("Logo", now.logo().isEmpty() ? "none" : "set");
    table.add("Declaration", now.declaration());
    now.qualifications().forEach(table::add);
    return CommandResult.of(
        new Printed(now.name(), !now.logo().isEmpty(), now.declaration(), now.qualifications()),
        table.toString());
  }
}
