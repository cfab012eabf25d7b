package tragus.cli.casework;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.casework.reporting.Reports;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.ReplaceMixin;
import tragus.core.Progress;
import tragus.crypto.Signer;
import tragus.lab.Lab;

/** {@code tragus report}. */
@Command(
    name = "report",
    description = {
      "Write a case's lead report as a PDF.",
      "An issued report is frozen: with nothing changed you get the same file again, and any change makes a new version."
    },
    footer = {
      "  tragus report --case 2026-114 --out report.pdf",
      "  tragus report --case 2026-114 --out report.pdf --full-list"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the required options
public final class ReportCommand extends LabCommand {
  @Option(names = "--case", required = true, paramLabel = "ID", description = "The case's number.")
  private String caseId;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.pdf",
      description = "The file to write.")
  private Path out;

  @Option(names = "--full-list", description = "Add each search's whole ranked list, with names.")
  private boolean fullList;

  @Option(names = "--draft", description = "Write it stamped DRAFT, without issuing a version.")
  private boolean draft;

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  private record Result(
      String file,
      int version,
      String sha256,
      boolean newVersion,
      @Nullable Signer signer,
      List<String> warnings) {}

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    List<String> warnings = new ArrayList<>(lab.watches().checkIfFree(progress).problems());
    if (draft) {
      lab.reports().writeDraft(caseId, fullList, replace.at(out), progress);
      return CommandResult.of(
              Map.of("file", out.toString(), "draft", true),
              "Wrote a draft to " + out + ". Nothing was issued.")
          .warning(warnings);
    }
    Reports.Written report = lab.reports().issue(caseId, fullList, replace.at(out), progress);
    warnings.addAll(report.warnings());
    String text =
        (report.fresh() ? "Issued version " : "Nothing has changed since version ")
            + report.version()
            + (report.fresh() ? " as " : ", which is copied to ")
            + out
            + "\nSHA-256 "
            + report.sha256()
            + "\n"
            + Signer.statement(report.signer());
    return CommandResult.of(
            new Result(
                out.toString(),
                report.version(),
                report.sha256(),
                report.fresh(),
                report.signer(),
                warnings),
            text)
        .warning(warnings);
  }
}
