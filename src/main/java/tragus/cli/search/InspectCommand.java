package tragus.cli.search;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.cli.base.PlacementMixin;
import tragus.cli.base.ReplaceMixin;
import tragus.cli.base.TextTable;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.EarPose;
import tragus.core.sample.FaceLandmarks;
import tragus.core.sample.HeadPose;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Side;
import tragus.core.sample.Source;
import tragus.io.range.RangeFile;
import tragus.lab.Lab;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Quality;
import tragus.records.searches.Step;
import tragus.samples.Inspected;
import tragus.samples.Samples;

@Command(
    name = "inspect",
    description = {
      "Show what the matcher would see in a file.",
      "A file that opens but has no face or ear is no failure: the output says why."
    },
    footer = {
      "  tragus inspect scan.abs.gz --modality ear --out stages",
      "  tragus inspect sketch.jpg --modality sketch --json",
      "  tragus inspect roi.png --roi --preset paper --json"
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class InspectCommand extends BaseCommand {
  @Parameters(
      paramLabel = "FILE",
      description = "An image, a range scan, or a video, whose tracks are then listed.")
  private Path file;

  @Option(
      names = "--modality",
      paramLabel = "MODALITY",
      description =
          "sketch, thermal, nir, photo or ear. Default: ear for a range file, or else photo.")
  private @Nullable Modality modality;

  @Option(names = "--preset", paramLabel = "P", description = "paper or tuned. Default: tuned.")
  private Preset preset = Preset.TUNED;

  @Option(
      names = "--roi",
      description = "The file is an ear already cut out, from black (far) to white (near).")
  private boolean roi;

  @Option(names = "--out", paramLabel = "DIR", description = "Write each stage there as a PNG.")
  private @Nullable Path out;

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Mixin PlacementMixin placement = new PlacementMixin();

  private record Printed(
      int width,
      int height,
      @Nullable List<Double> eyes,
      @Nullable HeadPose pose,
      @Nullable PrintedEar ear,
      boolean doubtful,
      List<List<Double>> faces,
      List<Quality> quality,
      List<String> problems,
      List<String> notes,
      List<String> files,
      List<@Nullable Float> lhst) {}

  private record PrintedEar(double column, double row, Side side, double degrees) {}

  @Override
  protected CommandResult run(Progress progress) {
    // It needs no workspace, and makes none. Where there is one, its detector finds the faces.
    try (Lab lab = workspace().exists() ? workspace().open() : null) {
      NetworkShelf networks = lab == null ? NetworkShelf.NONE : lab.models();
      List<Step> steps = placement.steps(file);
      var clip = Source.of(file, Objects.requireNonNullElse(modality, Modality.PHOTO));
      return Samples.isWholeClip(clip, steps)
          ? PrintedClip.of(clip, networks, progress)
          : result(inspected(steps, networks));
    }
  }

  private CommandResult result(Inspected seen) {
    List<String> files =
        out == null
            ? List.of()
            : seen.writePictures(replace.at(out)).stream().map(Path::toString).toList();
    List<List<Double>> faces =
        seen.found().stream()
            .filter(FaceLandmarks.class::isInstance)
            .map(face -> ((FaceLandmarks) face).eyes())
            .map(eyes -> List.of(eyes.leftX(), eyes.leftY(), eyes.rightX(), eyes.rightY()))
            .toList();
    PrintedEar ear =
        !seen.found().isEmpty() && seen.found().getFirst() instanceof EarPose pose
            ? new PrintedEar(pose.column(), pose.row(), pose.side(), pose.degrees())
            : null;
    List<@Nullable Float> lhst = new ArrayList<>();
    for (float share : seen.lhst()) {
      lhst.add(Float.isNaN(share) ? null : share);
    }
    var printed =
        new Printed(
            seen.capture().raster().width(),
            seen.capture().raster().height(),
            faces.isEmpty() ? null : faces.getFirst(),
            seen.pose(),
            ear,
            seen.doubtful(),
            faces,
            seen.quality(),
            seen.problems(),
            seen.capture().notes(),
            files,
            lhst);
    return CommandResult.of(printed, text(printed));
  }

  private Inspected inspected(List<Step> steps, NetworkShelf networks) {
    if (roi && modality != null && modality != Modality.EAR) {
      throw wrongUsage("--roi is for ears.");
    }
    Modality kind =
        modality != null ? modality : RangeFile.recognises(file) ? Modality.EAR : Modality.PHOTO;
    try {
      return roi
          ? Inspected.region(file, preset)
          : Inspected.of(
              new Source(file, kind, placement.landmarks(kind, 0, 1), placement.hints()),
              steps,
              preset,
              networks);
    } catch (Problem problem) {
      throw problem.in(file);
    }
  }

  private String text(Printed seen) {
    var table = new TextTable("File", file.toString());
    table.add("Size", seen.width() + " × " + seen.height() + " pixels");
    seen.faces()
        .forEach(
            eyes ->
                table.add(
                    "Eyes", String.format(Locale.ROOT, "%.1f,%.1f,%.1f,%.1f", eyes.toArray())));
    PrintedEar ear = seen.ear();
    if (ear != null) {
      table.add(
          "Ear",
          String.format(
              Locale.ROOT,
              "%s, canal at column %.0f, row %.0f, turned %.0f°",
              ear.side().spelling(),
              ear.column(),
              ear.row(),
              ear.degrees()));
    }
    if (seen.doubtful()) {
      table.add("Located", "with doubt: check it");
    }
    seen.quality()
        .forEach(
            quality ->
                table.add(quality.name(), quality.value() + (quality.poor() ? " (poor)" : "")));
    if (!seen.lhst().isEmpty()) {
      table.add("LHST", seen.lhst().size() + " values; --json prints them");
    }
    seen.notes().forEach(note -> table.add("Note", note));
    seen.problems().forEach(problem -> table.add("Problem", problem));
    seen.files().forEach(written -> table.add("Wrote", written));
    return table.toString();
  }
}
