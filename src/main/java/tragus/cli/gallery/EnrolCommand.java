package tragus.cli.gallery;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.ListingMixin;
import tragus.cli.base.TextTable;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.gallery.enrolment.Enrolment;
import tragus.gallery.enrolment.EnrolmentPlan;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.lab.FollowUp;
import tragus.lab.Lab;

@Command(
    name = "enrol",
    aliases = "enroll",
    description = {
      "Add photos or ear scans to a gallery.",
      "A bad file is named and the rest go on. Run it again to resume: files that a person already has are passed over."
    },
    footer = {
      "  tragus enrol --gallery mugshots photos.csv",
      "  tragus enrol --gallery mugshots pairs.csv --modality photo",
      "  tragus enrol --gallery ears scans/"
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class EnrolCommand extends LabCommand {
  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description =
          "A manifest, a folder with a subfolder or file name for each subject, or files.")
  private List<Path> inputs;

  @Option(
      names = "--gallery",
      required = true,
      paramLabel = "NAME",
      description = "Created if it is new.")
  private String gallery;

  @Option(
      names = "--modality",
      paramLabel = "MODALITY",
      description = "photo or ear: picks those rows of a manifest, or declares what the files are.")
  private @Nullable Modality modality;

  @Option(
      names = "--preset",
      paramLabel = "P",
      description = "Whose ear templates to make now: paper or tuned. Default: tuned.")
  private Preset preset = Preset.TUNED;

  @Option(
      names = "--dry-run",
      description = "Only say who would be new and who would gain an image.")
  private boolean dryRun;

  @Mixin ListingMixin listing = new ListingMixin();

  private record Printed(
      String gallery,
      int enrolled,
      int alreadyEnrolled,
      int people,
      List<Enrolment.Changed> changed,
      List<String> doubtful,
      List<String> notes,
      List<Rejection> rejected,
      List<PrintedDuplicate> duplicates) {}

  private record Planned(String subject, String path, EnrolmentPlan.Effect effect, String note) {}

  @Override
  protected boolean startsWorkspaces() {
    return true;
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    if (modality != null && modality != modality.reference()) {
      throw new Problem(
          "A gallery holds photos and ear scans. Use "
              + modality.spelling()
              + " images to train and to search.");
    }
    Batch<Entry> listed = Batch.joined(inputs.stream().map(this::listed).toList());
    if (listed.done().isEmpty() && listed.rejected().isEmpty()) {
      throw new Problem(
              "There is nothing to enrol"
                  + (modality == null ? "." : " of the modality " + modality.spelling() + "."))
          .in(inputs.getFirst());
    }
    if (dryRun) {
      return planned(lab.enrolment().plan(gallery, listed.done(), progress), listed.rejected());
    }
    long before = lab.galleries().revision(gallery);
    Enrolment.Enrolled done =
        lab.enrolment().enrol(gallery, listed.done(), preset, progress).after(listed.rejected());
    FollowUp followUp = lab.followUp(gallery, before, progress);
    List<Rejection> rejected = done.rejected();
    String text =
        "Enrolled "
            + done.enrolled()
            + " in \""
            + gallery
            + "\""
            + (done.already() > 0 ? "; " + done.already() + " already there" : "")
            + "; "
            + done.people()
            + (done.people() == 1 ? " person" : " people")
            + (rejected.isEmpty() ? "" : "; " + rejected.size() + " rejected")
            + "."
            + done.changed().stream()
                .map(change -> "\n" + change.inWords())
                .collect(Collectors.joining());
    return CommandResult.of(
            new Printed(
                gallery,
                done.enrolled(),
                done.already(),
                done.people(),
                done.changed(),
                done.doubtful(),
                done.notes(),
                rejected,
                followUp.duplicates().stream().map(PrintedDuplicate::of).toList()),
            text)
        .warning(done.notes())
        .warning(followUp.inWords())
        .warning(
            done.doubtful().stream()
                .map(
                    path ->
                        "Check "
                            + path
                            + " in the window, under Galleries: where its eyes or ear lie, or whom it shows, is in doubt.")
                .toList())
        .rejecting(rejected, done.enrolled() + done.already() > 0);
  }

  private static CommandResult planned(List<EnrolmentPlan> plans, List<Rejection> rejected) {
    List<Planned> rows =
        plans.stream()
            .map(
                plan ->
                    new Planned(
                        plan.entry().subject(),
                        plan.entry().source().path().toString(),
                        plan.effect(),
                        plan.why()))
            .toList();
    var table = new TextTable("Subject", "File", "Effect", "");
    rows.forEach(row -> table.add(row.subject, row.path, row.effect.label(), row.note));
    return CommandResult.of(
            Map.of("plan", rows, "rejected", rejected),
            table + "\n" + EnrolmentPlan.summary(plans) + ". Nothing was stored.")
        .rejecting(rejected, !plans.isEmpty());
  }

  /** Of several inputs, one that cannot be read is a rejection like any other. */
  private Batch<Entry> listed(Path input) {
    try {
      return Listing.of(input, listing.options(modality));
    } catch (Problem problem) {
      return new Batch<>(
          List.of(),
          List.of(new Rejection(input.toString(), problem.getMessage().replace(input + ": ", ""))));
    }
  }
}
