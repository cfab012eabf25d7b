package tragus.cli.casework;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.PlacementMixin;
import tragus.cli.base.PrintedComparison;
import tragus.core.Progress;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.search.Probe;

@Command(
    name = "compare",
    description = {
      "Score two files or exhibits against each other, or one against an enrolled person.",
      "Nothing is searched or ranked. In a case the score stays hidden until an opinion is locked."
    },
    footer = {
      "  tragus compare cctv.jpg passport.jpg --modality photo",
      "  tragus compare 1 2 --modality photo --case 2026-114",
      "  tragus compare sketch.jpg 004512 --gallery mugshots --modality sketch"
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class CompareCommand extends LabCommand {
  @Parameters(
      index = "0",
      paramLabel = "A",
      description = "The probe: a file, or with --case an exhibit's number.")
  private String first;

  @Parameters(
      index = "1",
      paramLabel = "B",
      description = "A photo or ear scan in the same way, or with --gallery a subject.")
  private String second;

  @Option(
      names = "--modality",
      required = true,
      paramLabel = "MODALITY",
      description = "What A is: sketch, thermal, nir, photo or ear.")
  private Modality modality;

  @Option(
      names = "--other-modality",
      paramLabel = "MODALITY",
      description = "What the file B is. Default: a photo, or for ears a scan.")
  private @Nullable Modality otherModality;

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description = "What a sketch is: viewed-sketch, memory-sketch or composite.")
  private @Nullable ProbeKind kind;

  @Option(
      names = "--gallery",
      paramLabel = "NAME",
      description = "The gallery in which B is a subject.")
  private @Nullable String gallery;

  @Option(
      names = "--case",
      paramLabel = "ID",
      description = "Record it in this case, and take files in as exhibits.")
  private @Nullable String caseId;

  /** Steps and landmarks are A's. Given twice, eyes are A's and then B's. */
  @Mixin PlacementMixin placement = new PlacementMixin();

  @Override
  protected boolean startsWorkspaces() {
    return caseId == null && gallery == null;
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Probe probe =
        exhibit(lab, first)
            .orElseGet(
                () ->
                    new Probe(
                        new Source(
                            Path.of(first),
                            modality,
                            placement.landmarks(modality, 0, placement.hasEyesForEach(2) ? 2 : 1),
                            placement.hints()),
                        placement.steps(Path.of(first)),
                        null,
                        kind));
    if (probe.exhibit() != null && (placement.isGiven() || probe.source().modality() != modality)) {
      throw wrongUsage(
          "Exhibit "
              + first
              + " is compared as it was last prepared, and its modality is "
              + probe.source().modality().spelling()
              + ". \"tragus case prepare\" takes its landmarks and steps.");
    }
    CandidateList pair =
        gallery != null
            ? lab.oneToOne().withPerson(probe, gallery, second, caseId)
            : lab.oneToOne()
                .ofFiles(probe, exhibit(lab, second).orElseGet(this::secondFile), caseId);
    PrintedComparison printed = PrintedComparison.of(lab, pair);
    return CommandResult.of(printed, printed.text());
  }

  private Probe secondFile() {
    Landmarks eyes = placement.hasEyesForEach(2) ? placement.landmarks(modality, 1, 2) : null;
    return Probe.of(
        new Source(
            Path.of(second),
            Objects.requireNonNullElse(otherModality, modality.reference()),
            eyes,
            placement.hints().withPicture(null)));
  }

  private Optional<Probe> exhibit(Lab lab, String given) {
    if (caseId == null || !given.matches("\\d{1,18}") || Files.exists(Path.of(given))) {
      return Optional.empty();
    }
    Probe probe = lab.cases().probe(lab.cases().exhibit(Long.parseLong(given)));
    lab.admission().requireWithin(caseId, probe);
    return Optional.of(probe);
  }
}
