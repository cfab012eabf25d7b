package tragus.cli.search;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.Numbers;
import tragus.cli.base.PlacementMixin;
import tragus.core.Batch;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Source;
import tragus.io.video.Clip;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.search.Probe;
import tragus.search.Search;
import tragus.search.SearchRequest;

@Command(
    name = "search",
    description = {
      "Rank a gallery's people by likeness to a probe.",
      "Every search is recorded. A list is a set of leads: it always names someone, and most lists from real sketches hold only wrong people."
    },
    footer = {
      "  tragus search sketch.jpg --gallery mugshots --modality sketch",
      "  tragus search left.abs.gz --gallery ears --modality ear --case 2026-114",
      "  tragus search a.jpg b.jpg --combine --gallery mugshots --modality sketch",
      "  tragus search door.mp4 --gallery mugshots --modality photo --track 2",
      "  tragus search t.tif --gallery staff --modality thermal --eyes 210,188,290,190"
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class SearchCommand extends LabCommand {
  @Parameters(
      paramLabel = "PROBE",
      arity = "0..*",
      description =
          "Images or range scans: one search for each. A video gives one for each person's track.")
  private List<String> files = new ArrayList<>();

  @Option(
      names = "--gallery",
      required = true,
      paramLabel = "NAME",
      description = "The gallery to search.")
  private String gallery;

  @Option(
      names = "--modality",
      required = true,
      paramLabel = "MODALITY",
      description = "sketch, thermal, nir, photo or ear.")
  private Modality modality;

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description =
          "What a sketch is: viewed-sketch, memory-sketch or composite. It decides which validation applies.")
  private @Nullable ProbeKind kind;

  @Option(
      names = "--model",
      paramLabel = "NAME",
      description =
          "Default: the newest for the modality, or else one that the gallery trains itself.")
  private @Nullable String model;

  @Option(
      names = "--method",
      paramLabel = "M",
      description =
          "Faces: fused, p-rs, d-rs, direct. Ears: fused, icp, lc-ksvd, src, nearest. Default: the best for the modality and the gallery.")
  private @Nullable String method;

  @Option(
      names = "--preset",
      paramLabel = "P",
      description = "paper or tuned. Default: the model's, or else tuned.")
  private @Nullable Preset preset;

  @Option(
      names = "--top",
      converter = Numbers.Count.class,
      paramLabel = "N",
      description = "How many people to list. Default: 50.")
  private int top = SearchRequest.USUAL_TOP;

  @Option(names = "--combine", description = "The probes show one suspect: search them as one.")
  private boolean combine;

  @Option(
      names = "--track",
      paramLabel = "N",
      description =
          "Search only this track of a video, as \"tragus inspect\" numbers them. Repeat it for several.")
  private List<Integer> tracks = new ArrayList<>();

  @Option(names = "--any-side", description = "Compare a left ear with right ones too, mirrored.")
  private boolean anySide;

  @Option(
      names = "--case",
      paramLabel = "ID",
      description = "Record the search in this case, and take the probes in as exhibits.")
  private @Nullable String caseId;

  @Option(
      names = "--exhibit",
      paramLabel = "N",
      description = "Search with an exhibit of the case, as it was last prepared.")
  private List<Long> exhibits = new ArrayList<>();

  @Option(
      names = "--blind",
      description =
          "Begin a blind review in place of printing the list. Go on with \"tragus review\".")
  private boolean blind;

  @Mixin FilterMixin filters = new FilterMixin();
  @Mixin PlacementMixin placement = new PlacementMixin();

  private record Printed(List<PrintedList> searches, List<Rejection> rejected, String caveat) {}

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    List<Probe> probes = new ArrayList<>();
    var asGiven = new IdentityHashMap<Probe, String>();
    for (String file : files) {
      probes.add(
          new Probe(
              new Source(
                  Path.of(file),
                  modality,
                  placement.landmarks(modality, probes.size(), files.size()),
                  placement.hints()),
              placement.steps(Path.of(file)),
              null,
              kind));
      asGiven.put(probes.getLast(), file);
    }
    for (long id : exhibits) {
      probes.add(lab.cases().probe(lab.cases().exhibit(id)));
      lab.admission().requireWithin(caseId, probes.getLast());
      asGiven.put(probes.getLast(), "exhibit " + id);
    }
    var filter =
        filters.filter(
            caseId == null ? null : lab.cases().get(caseId).offenceDate(),
            () -> lab.galleries().fieldNames(gallery));
    var request =
        new SearchRequest(gallery, modality, model, method, preset, anySide, filter, top, caseId);
    if (!tracks.isEmpty()
        && probes.stream().noneMatch(probe -> Clip.isOne(probe.source().path()))) {
      throw wrongUsage("--track is for videos.");
    }
    var clips = new TrackedClips(asGiven, tracks);
    List<List<Probe>> groups =
        probes.stream()
            .flatMap(probe -> clips.searches(probe, combine, lab.models(), progress).stream())
            .toList();
    if (combine) {
      groups =
          clips.rejected.isEmpty()
              ? List.of(groups.stream().flatMap(List::stream).toList())
              : List.of();
    }
    Batch<Search.Answer> batch =
        Batch.joined(
            List.of(
                new Batch<>(List.of(), clips.rejected),
                lab.search().runEach(groups, request, progress)));

    if (blind) {
      return withheld(lab, batch);
    }
    List<PrintedList> lists =
        batch.done().stream()
            .map(
                answer ->
                    PrintedList.of(
                        lab, answer.list(), answer.probes().stream().map(asGiven::get).toList()))
            .toList();
    String text =
        lists.isEmpty()
            ? ""
            : lists.stream()
                .map(PrintedList::text)
                .collect(Collectors.joining("\n", "", "\n" + CandidateList.CAVEAT));
    return CommandResult.of(new Printed(lists, batch.rejected(), CandidateList.CAVEAT), text)
        .rejecting(batch.rejected(), !lists.isEmpty());
  }

  private static CommandResult withheld(Lab lab, Batch<Search.Answer> batch) {
    record Blind(long id, boolean blind) {}
    record Withheld(List<Blind> searches, List<Rejection> rejected) {}
    List<Blind> searches =
        batch.done().stream()
            .map(answer -> answer.list().id())
            .map(id -> new Blind(id, lab.reviews().beginBlindUnseen(id).blind()))
            .toList();
    String text =
        searches.stream()
            .map(
                one ->
                    "Search %d is under blind review. \"tragus review %<d --blind DIR\" writes its pictures."
                        .formatted(one.id()))
            .collect(Collectors.joining("\n"));
    return CommandResult.of(new Withheld(searches, batch.rejected()), text)
        .rejecting(batch.rejected(), !searches.isEmpty());
  }

  @Override
  protected void checkUsage() {
    requireMethod(method, modality);
    if (files.isEmpty() && exhibits.isEmpty()) {
      throw wrongUsage("Name at least one probe.");
    }
    if (!exhibits.isEmpty() && caseId == null) {
      throw wrongUsage("--exhibit needs --case.");
    }
    if (files.isEmpty() && placement.isGiven()) {
      throw wrongUsage(
          "An exhibit is searched as it was last prepared. Give its landmarks, steps or range options to \"tragus case prepare\" first.");
    }
  }
}
