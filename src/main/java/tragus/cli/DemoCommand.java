package tragus.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.cli.base.ExaminerMixin;
import tragus.cli.search.PrintedList;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.demo.Demo;
import tragus.demo.synthetic.SampleSet;
import tragus.lab.Lab;
import tragus.lab.Location;
import tragus.records.searches.CandidateList;

@Command(
    name = "demo",
    description = {
      "Build a workspace of invented people, and open it.",
      "It has galleries of faces and ears, two models, validations, an alert, a duplicate and a worked case. The first run takes half a minute; later ones reuse it.",
      "Without -w it gets a folder of its own, apart from your workspace."
    },
    footer = {
      "  tragus demo",
      "  tragus demo --no-window -w /tmp/demo",
      "  tragus demo --samples samples"
    })
final class DemoCommand extends BaseCommand {
  @Option(names = "--no-window", description = "Print an ear search and a sketch search instead.")
  private boolean noWindow;

  @Option(
      names = "--samples",
      paramLabel = "DIR",
      description = "Build no workspace; write the sample files into this folder.")
  private @Nullable Path samples;

  @Mixin ExaminerMixin examiner = new ExaminerMixin();

  private record Printed(
      String workspace, String probes, String caseId, List<PrintedList> searches, String caveat) {}

  @Override
  protected CommandResult run(Progress progress) {
    if (samples != null) {
      SampleSet.write(samples, progress);
      return CommandResult.of(
          Map.of("samples", samples.toString()), "Wrote synthetic samples to " + samples + ".");
    }
    Demo.Tour tour =
        Demo.build(
            Optional.ofNullable(namedWorkspace())
                .map(Location::folder)
                .orElseGet(Demo::defaultFolder),
            examiner.actor(),
            progress);
    if (noWindow) {
      return printed(tour);
    }
    try {
      showWindow(Location.of(tour.folder()));
      return CommandResult.of(Map.of("workspace", tour.folder().toString()), "");
    } catch (Problem noDisplay) {
      return printed(tour)
          .warning(List.of(noDisplay.getMessage(), "The demo's searches were printed instead."));
    }
  }

  private static CommandResult printed(Demo.Tour tour) {
    List<PrintedList> lists;
    try (Lab lab = Lab.open(tour.folder())) {
      lists =
          Stream.of(tour.ear(), tour.sketch())
              .map(list -> lab.reviews().unblinded(list.id()))
              .map(
                  list ->
                      PrintedList.of(
                          lab, list, List.of(tour.probe(list.method().modality()).toString())))
              .toList();
    }
    String text =
        lists.stream().map(PrintedList::text).collect(Collectors.joining("\n", "", "\n"))
            + CandidateList.CAVEAT
            + "\n\n"
            + guide(tour);
    return CommandResult.of(
        new Printed(
            tour.folder().toString(),
            tour.probes().toString(),
            tour.caseId(),
            lists,
            CandidateList.CAVEAT),
        text);
  }

  private static String guide(Demo.Tour tour) {
    return """
        Both probes show %s, an invented person: %s in the ear list, and %s in the sketch list.
        They are the exhibits of case %s. To search with another probe:
          tragus search "%s" --gallery faces --modality nir -w "%s"
        """
        .formatted(
            tour.suspect(),
            place(tour.ear(), tour.suspect()),
            place(tour.sketch(), tour.suspect()),
            tour.caseId(),
            tour.probe(Modality.NIR),
            tour.folder());
  }

  private static String place(CandidateList list, String subject) {
    return list.candidates().stream()
        .filter(candidate -> candidate.subject().equals(subject))
        .map(candidate -> "rank " + candidate.rank())
        .findFirst()
        .orElse("not");
  }
}
