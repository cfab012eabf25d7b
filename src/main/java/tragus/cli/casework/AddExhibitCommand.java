package tragus.cli.casework;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.casework.Cases;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Exhibit;
import tragus.records.searches.ProbeKind;

@Command(
    name = "add",
    description = "Take a file in as an exhibit, unchanged and hashed.",
    footer = "  tragus case add 2026-114 sketch.jpg --kind memory-sketch --made-by \"J. Roe\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class AddExhibitCommand extends LabCommand {
  @Parameters(index = "0", paramLabel = "ID", description = "The case.")
  private String id;

  @Parameters(index = "1", paramLabel = "FILE", description = "An image, a video or a range scan.")
  private Path file;

  @Option(
      names = "--kind",
      required = true,
      paramLabel = "KIND",
      description =
          "memory-sketch, viewed-sketch, composite, sketch, thermal, nir, photo, video, left-ear, right-ear or ear.")
  private ProbeKind kind;

  @Option(
      names = "--detail",
      paramLabel = "TEXT",
      description = "More about it, such as a thermal camera's band.")
  private String detail = "";

  @Option(names = "--made-by", paramLabel = "NAME", description = "Who drew or captured it.")
  private String madeBy = "";

  @Option(names = "--made-on", paramLabel = "WHEN", description = "When.")
  private String madeOn = "";

  @Option(
      names = "--reference",
      paramLabel = "TEXT",
      description = "The submitter's own name or number for it.")
  private String reference = "";

  @Option(names = "--custody", paramLabel = "TEXT", description = "From whom it came, and how.")
  private String custody = "";

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Exhibit exhibit =
        lab.cases()
            .receive(
                id, file, new Cases.Description(kind, detail, madeBy, madeOn, reference, custody));
    return CommandResult.of(
        exhibit,
        "Exhibit " + exhibit.id() + ": " + exhibit.fileName() + ", SHA-256 " + exhibit.sha256());
  }
}
