package tragus.cli.search;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.casework.MeshExport;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.Numbers;
import tragus.cli.base.PrintedComparison;
import tragus.cli.base.ReplaceMixin;
import tragus.core.Destination;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.recognition.method.GapFigures;
import tragus.records.searches.CandidateList;

@Command(
    name = "show",
    description = "Print or export a recorded search's list, as it was at the time.",
    footer = {
      "  tragus show 12",
      "  tragus show 12 --out list.csv",
      "  tragus show 12 --meshes aligned --rank 2"
    })
public final class ShowCommand extends LabCommand {
  @Parameters(paramLabel = "SEARCH", description = "The number of a search or a comparison.")
  private long search;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Export it as FILE.csv or FILE.json, or as a sheet of pictures, FILE.pdf.")
  private @Nullable Path out;

  @Option(names = "--marked", description = "Put only the marked people on the sheet.")
  private boolean marked;

  @Option(
      names = "--meshes",
      paramLabel = "DIR",
      description =
          "Write the probe's ear and a candidate's, aligned, as PLY with the distance at every point.")
  private @Nullable Path meshes;

  @Option(
      names = "--rank",
      converter = Numbers.Count.class,
      paramLabel = "N",
      description = "The candidate for --meshes. Default: the first.")
  private @Nullable Integer rank;

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    if (meshes == null ? rank != null : out != null) {
      throw wrongUsage("--rank goes with --meshes, and --meshes does not go with --out.");
    }
    CandidateList list =
        lab.results().get(search).oneToOne() && out == null
            ? lab.reviews().forReview(search)
            : lab.reviews().shown(search);
    if (meshes != null) {
      return writeMeshes(lab, replace.at(meshes));
    }
    if (list.oneToOne() && out == null) {
      PrintedComparison pair = PrintedComparison.of(lab, list);
      return CommandResult.of(pair, pair.text());
    }
    var printed =
        PrintedList.of(
            lab, list, list.probes().stream().map(probe -> probe.original().fileName()).toList());
    if (out != null) {
      lab.reviews().export(search, replace.at(out), marked);
    }
    return CommandResult.of(
        printed, out != null ? "Wrote " + out + "." : printed.text() + "\n" + CandidateList.CAVEAT);
  }

  record WrittenMeshes(List<String> meshes, double gapMm, double agreeing) {}

  private CommandResult writeMeshes(Lab lab, Destination folder) {
    MeshExport.Written written =
        lab.meshExport().write(search, Objects.requireNonNullElse(rank, 1), folder);
    List<String> files = written.files().stream().map(Path::toString).toList();
    GapFigures figures = written.figures();
    return CommandResult.of(
        new WrittenMeshes(files, figures.millimetres(), figures.agreeing()),
        String.join(
            "\n",
            "Wrote " + String.join(" and ", files) + ".",
            figures.inWords(),
            figures.usualInWords()));
  }
}
