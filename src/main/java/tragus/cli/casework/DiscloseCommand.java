package tragus.cli.casework;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tragus.cli.LabCommand;
import tragus.cli.Outcome;
import tragus.core.Progress;
import tragus.service.Lab;

/** Writes a case's disclosure bundle. */
@Command(
    name = "disclose",
    description = {
      "Write a case's disclosure bundle.",
      "It holds the originals, every search, note and opinion, and their hashes. \"tragus verify BUNDLE.zip\" checks and replays it on any machine."
    },
    footer = {
      "  tragus disclose --case 2026-114 --out 2026-114.zip",
      "  tragus disclose --case 2026-114 --out 2026-114.zip --with-model"
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class DiscloseCommand extends LabCommand {
  @Option(names = "--case", required = true, paramLabel = "ID", description = "The case.")
  private String caseId;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.zip",
      description = "Where to write it.")
  private Path out;

  @Option(
      names = {"--with-model", "--include-model"},
      description =
          "Include the face models. They hold their training faces, but face scores cannot be replayed without them.")
  private boolean withModel;

  private record Printed(String bundle, String sha256, boolean withModel) {}

  @Override
  protected Outcome run(Lab lab, Progress progress) {
    String sha256 = lab.disclosure().write(caseId, out, withModel, progress);
    boolean leftOut =
        !withModel
            && lab.cases().file(caseId).searches().stream()
                .anyMatch(list -> list.method().model() != null);
    return Outcome.of(
            new Printed(out.toString(), sha256, withModel), "Wrote " + out + ", SHA-256 " + sha256)
        .warning(
            leftOut
                ? List.of(
                    "The face model was left out, so its scores cannot be replayed. --with-model includes it, with its training faces.")
                : List.of());
  }
}
