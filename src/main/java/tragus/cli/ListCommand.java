package tragus.cli;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.Numbers;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.evaluation.metrics.Unit;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Step;

@Command(
    name = "list",
    description = "List what the workspace holds, and what in it awaits someone.",
    footer = {
      "  tragus list galleries",
      "  tragus list people --gallery mugshots --matching müller",
      "  tragus list duplicates --gallery mugshots",
      "  tragus list alerts",
      "  tragus list audit --limit 20"
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class ListCommand extends LabCommand {
  enum Kind implements Spelled {
    GALLERIES,
    PEOPLE,
    MODELS,
    NETWORKS,
    VALIDATIONS,
    SEARCHES,
    COMPARISONS,
    WAITING,
    CASES,
    AUDIT,
    DUPLICATES,
    QUEUE,
    DUE,
    WATCHES,
    ALERTS,
    LINKS
  }

  @Parameters(
      paramLabel = "WHAT",
      description = {
        "galleries, people, models, networks, validations, searches, comparisons, waiting (for a second examiner), cases or audit.",
        "Of a gallery: duplicates (subjects who may be one person), queue (rejected and doubtful files) or due (for a review of their retention).",
        "Of unsolved searches: watches, alerts or links (probes that may show one person)."
      })
  private Kind kind;

  @Option(
      names = "--gallery",
      paramLabel = "NAME",
      description = "The gallery whose people, duplicates or queue to list.")
  private @Nullable String gallery;

  @Option(
      names = "--matching",
      paramLabel = "TEXT",
      description = "Only people whose subject or fields hold this text.")
  private String matching = "";

  @Option(
      names = "--doubtful",
      description = "Only people with an image that was enrolled with doubt.")
  private boolean doubtful;

  @Option(
      names = "--limit",
      converter = Numbers.Count.class,
      paramLabel = "N",
      description = "The most to list. Default: 100, or 1,000 duplicates or alerts.")
  private @Nullable Integer most;

  @Option(
      names = "--by",
      paramLabel = "DATE",
      description = "List those who are due by this day. Default: today.")
  private LocalDate by = LocalDate.now(ZoneId.systemDefault());

  private record Search(
      long id,
      OffsetDateTime made,
      String probe,
      String gallery,
      String method,
      @Nullable String caseId) {
    static Search of(CandidateList list) {
      return new Search(
          list.id(),
          list.made(),
          list.files().stream()
              .map(
                  probe ->
                      probe.original().fileName()
                          + Step.Frame.in(probe.steps())
                              .map(frame -> " #" + frame.number())
                              .orElse(""))
              .collect(Collectors.joining(" + ")),
          list.gallery().name(),
          list.method().description(),
          list.caseId());
    }
  }

  @Override
  protected boolean startsWorkspaces() {
    return true;
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    CommandResult listed = listed(lab, progress);
    // A mistyped folder becomes a new workspace, which must not pass for the one that was meant.
    return lab.hasRecords()
        ? listed
        : listed.warning(
            List.of("Nothing has been recorded yet in the workspace " + lab.name() + "."));
  }

  private CommandResult listed(Lab lab, Progress progress) {
    int limit = most != null ? most : kind == Kind.DUPLICATES || kind == Kind.ALERTS ? 1000 : 100;
    var awaiting = new Listings(lab, limit, progress);
    return switch (kind) {
      case DUPLICATES -> awaiting.duplicates(gallery());
      case QUEUE -> awaiting.queue(gallery());
      case DUE -> awaiting.due(gallery, by);
      case WATCHES -> awaiting.watches();
      case ALERTS -> awaiting.alerts(gallery);
      case LINKS -> awaiting.links();
      case GALLERIES ->
          listing(
              lab.galleries().all(),
              "Gallery,People,Photos,Scans,Doubtful,Revision,",
              g ->
                  List.of(
                      g.name(),
                      g.people(),
                      g.photos(),
                      g.scans(),
                      g.doubtful(),
                      g.revision(),
                      g.synthetic() ? "synthetic" : ""));
      case PEOPLE -> people(lab, gallery(), limit);
      case MODELS ->
          listing(
              lab.models().all(),
              "Model,Probe,Preset,Methods,Learned from,Made,",
              m ->
                  List.of(
                      m.name(),
                      m.probe().spelling(),
                      m.preset().spelling(),
                      String.join(" ", m.methods()),
                      m.learnedFrom(),
                      m.made(),
                      (m.synthetic() ? "synthetic " : "")
                          + (lab.models().holdsErased(m)
                              ? "holds an erased person: train it again"
                              : "")));
      case NETWORKS ->
          listing(
              lab.networks().all(),
              "Network,Role,Status,SHA-256",
              n -> List.of(n.network(), n.role().spelling(), n.status(), n.sha256()));
      case VALIDATIONS ->
          listing(
              lab.validations().all(),
              "Validation,Made,Probe,Method,People,Rank 1,Rank 50,Threshold,",
              v ->
                  List.of(
                      v.id(),
                      v.made(),
                      v.kind().spelling(),
                      v.method().description(),
                      v.people(),
                      Unit.RATE.format(v.first().rate()),
                      Unit.RATE.format(v.listed().rate()),
                      v.threshold().score(),
                      v.synthetic() ? "synthetic" : ""));
      case WAITING ->
          listing(
              lab.opinions().queue(),
              "Case,Search,Letter,Needs,Examined by,Since",
              w ->
                  List.of(
                      w.caseId(),
                      w.search(),
                      w.letter(),
                      w.need(),
                      String.join(" and ", w.examiners()),
                      w.since()));
      case SEARCHES, COMPARISONS ->
          listing(
              lab.results().newest(limit, kind == Kind.COMPARISONS).stream()
                  .map(Search::of)
                  .toList(),
              (kind == Kind.SEARCHES ? "Search" : "Comparison") + ",Made,Probe,Gallery,Method,Case",
              s ->
                  List.of(
                      s.id(),
                      s.made(),
                      s.probe(),
                      s.gallery(),
                      s.method(),
                      Objects.requireNonNullElse(s.caseId(), "")));
      case CASES ->
          listing(
              lab.cases().all(),
              "Case,Opened,Examiner,Offence",
              c -> List.of(c.caseId(), c.opened(), c.examiner(), c.offence()));
      case AUDIT ->
          listing(
              lab.verification().auditTrail(0, limit),
              "Entry,Time,By,Action,Detail,Hash",
              e ->
                  List.of(
                      e.number(),
                      e.time(),
                      e.actor(),
                      e.action(),
                      e.detail(),
                      e.hash().substring(0, Math.min(12, e.hash().length()))));
    };
  }

  private String gallery() {
    if (gallery == null) {
      throw wrongUsage("Name the gallery with --gallery.");
    }
    return gallery;
  }

  private CommandResult people(Lab lab, String name, int limit) {
    int[] numbers = lab.galleries().matching(name, matching, doubtful);
    CommandResult listed =
        listing(
            Arrays.stream(numbers)
                .limit(limit)
                .boxed()
                .flatMap(number -> lab.galleries().person(name, number).stream())
                .toList(),
            "Subject,Name,Images",
            p -> List.of(p.subject(), p.name(), lab.galleries().images(name, p.number()).size()));
    return numbers.length <= limit
        ? listed
        : listed.warning(
            List.of(
                "These are the first "
                    + limit
                    + " of "
                    + numbers.length
                    + ". Raise --limit for more."));
  }

  private <T> CommandResult listing(List<T> items, String headings, Function<T, List<?>> cells) {
    return Listings.table(kind.spelling(), items, headings, cells);
  }
}
