package tragus.cli;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.casework.watch.Watches;
import tragus.cli.base.CommandResult;
import tragus.cli.base.TextTable;
import tragus.cli.gallery.PrintedDuplicate;
import tragus.core.Progress;
import tragus.gallery.enrolment.CheckQueue;
import tragus.lab.Lab;
import tragus.records.people.GallerySummary;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.search.SearchHistory;

/** The lists of what awaits someone: in a gallery, and among the unsolved searches. */
record Listings(Lab lab, int limit, Progress progress) {
  private record Due(
      String gallery, String subject, String name, String reviewDate, boolean readable) {}

  private record Queued(
      String subject, String file, boolean enrolled, @Nullable Long image, String reason) {}

  private record Watched(
      long search,
      @Nullable String caseId,
      String gallery,
      String examiner,
      LocalDate until,
      int enrolledSince,
      int alerts,
      double expectedByChance,
      boolean behind) {}

  /** A list under blind review, or on which one owes a second opinion, gives nobody away. */
  private record Raised(
      long search,
      long list,
      OffsetDateTime made,
      @Nullable String caseId,
      String examiner,
      @Nullable String subject,
      @Nullable String name,
      @Nullable Integer rank,
      @Nullable Float score,
      boolean reviewed,
      double expectedByChance) {
    static Raised of(Watches.Alert alert, boolean secondLook) {
      Candidate one = alert.candidate();
      boolean hidden = alert.review().blind() || secondLook;
      return new Raised(
          alert.raised().watched(),
          alert.list().id(),
          alert.list().made(),
          alert.list().caseId(),
          alert.examiner(),
          hidden ? null : one.subject(),
          hidden ? null : one.name(),
          hidden ? null : one.rank(),
          hidden ? null : one.score(),
          alert.reviewed(),
          alert.raised().byChance());
    }
  }

  private record Linked(
      List<Long> searches,
      List<String> cases,
      @Nullable Float score,
      boolean likely,
      boolean linked) {}

  static <T> CommandResult table(
      String key, List<T> items, String headings, Function<T, List<?>> cells) {
    var table = new TextTable(headings.split(",", -1));
    items.forEach(item -> table.add(cells.apply(item).toArray()));
    return CommandResult.of(Map.of(key, items), items.isEmpty() ? "None." : table.toString());
  }

  CommandResult duplicates(String gallery) {
    return limited(
        "duplicates",
        lab.duplicates().all(gallery, progress).stream().map(PrintedDuplicate::of).toList(),
        "Score,Subject,Name,Subject,Name,Kind,",
        d ->
            List.of(
                score(d.score()),
                d.subjects().getFirst(),
                d.names().getFirst(),
                d.subjects().getLast(),
                d.names().getLast(),
                d.modality().spelling(),
                d.likely() ? "likely" : "possible"));
  }

  CommandResult due(@Nullable String gallery, LocalDate by) {
    List<Due> due =
        (gallery == null
                ? lab.galleries().all().stream().map(GallerySummary::name)
                : Stream.of(gallery))
            .flatMap(
                name ->
                    lab.retention().due(name, by).stream()
                        .flatMap(
                            one ->
                                lab.galleries().person(name, one.person()).stream()
                                    .map(
                                        person ->
                                            new Due(
                                                name,
                                                person.subject(),
                                                person.name(),
                                                one.recorded(),
                                                one.date() != null))))
            .toList();
    return limited(
        "due",
        due,
        "Gallery,Subject,Name,Review date,",
        d ->
            List.of(
                d.gallery,
                d.subject,
                d.name,
                d.reviewDate,
                d.readable ? "" : "cannot be read as a date"));
  }

  CommandResult queue(String gallery) {
    List<Queued> items =
        lab.queue().items(gallery).stream()
            .map(
                item ->
                    switch (item) {
                      case CheckQueue.Unplaced unplaced ->
                          new Queued(
                              item.subject(), unplaced.file().path(), false, null, item.why());
                      case CheckQueue.Doubted doubted ->
                          new Queued(
                              item.subject(),
                              item.fileName(),
                              true,
                              doubted.image().id(),
                              item.why());
                    })
            .toList();
    if (items.isEmpty()) {
      lab.galleries().named(gallery); // A mistyped name must not pass for an empty queue.
    }
    return limited(
        "queue",
        items,
        "Subject,File,State,Why",
        q -> List.of(q.subject, q.file, q.enrolled ? "image " + q.image : "rejected", q.reason));
  }

  CommandResult watches() {
    List<String> problems = lab.watches().checkIfFree(progress).problems();
    return limited(
            "watches",
            lab.watches().open().stream()
                .map(
                    one -> {
                      CandidateList list = one.watch().list();
                      return new Watched(
                          list.id(),
                          list.caseId(),
                          list.gallery().name(),
                          one.watch().examiner(),
                          one.watch().until(),
                          one.enrolledSince(),
                          one.alerts(),
                          one.byChance(),
                          one.behind());
                    })
                .toList(),
            "Search,Case,Gallery,For,Until,Enrolled since,Alerts,By chance,",
            w ->
                List.of(
                    w.search,
                    blank(w.caseId),
                    w.gallery,
                    w.examiner,
                    w.until,
                    w.enrolledSince,
                    w.alerts,
                    SearchHistory.expected(w.expectedByChance),
                    w.behind ? "not up to date" : ""))
        .warning(problems);
  }

  CommandResult alerts(@Nullable String gallery) {
    List<String> problems = lab.watches().checkIfFree(progress).problems();
    Predicate<CandidateList> wanted =
        list -> gallery == null || list.gallery().id() == lab.galleries().named(gallery).id();
    List<Raised> all =
        lab.watches().alerts().stream()
            .filter(alert -> wanted.test(alert.list()))
            .map(alert -> Raised.of(alert, lab.opinions().awaitsMe(alert.list())))
            .toList();
    List<Watches.Standing> open =
        lab.watches().open().stream().filter(one -> wanted.test(one.watch().list())).toList();
    double chance = open.stream().mapToDouble(Watches.Standing::byChance).sum();
    CommandResult listed =
        limited(
            "alerts",
            all,
            "Search,List,Case,For,Subject,Name,Rank,Made,",
            a ->
                List.of(
                    a.search,
                    a.list,
                    blank(a.caseId),
                    a.examiner,
                    blank(a.subject),
                    blank(a.name),
                    blank(a.rank),
                    a.made,
                    a.subject == null
                        ? "under blind review"
                        : a.reviewed ? "reviewed" : "to review"));
    return new CommandResult(
            Map.of(
                "alerts",
                all.stream().limit(limit).toList(),
                "expected_by_chance",
                chance,
                "caveat",
                CandidateList.CAVEAT),
            listed.text().stripTrailing()
                + (open.isEmpty()
                    ? ""
                    : "\n\n" + Watches.chanceInWords(open) + "\n" + CandidateList.CAVEAT),
            listed.warnings(),
            listed.status())
        .warning(problems);
  }

  CommandResult links() {
    return limited(
        "links",
        lab.links().find(progress).stream()
            .map(
                link ->
                    new Linked(
                        List.of(link.one().id(), link.other().id()),
                        List.of(blank(link.one().caseId()), blank(link.other().caseId())),
                        link.linked() ? null : link.score(),
                        link.likely(),
                        link.linked()))
            .toList(),
        "Score,Search,Case,Search,Case,",
        l ->
            List.of(
                l.score == null ? "" : score(l.score),
                l.searches.getFirst(),
                l.cases.getFirst(),
                l.searches.getLast(),
                l.cases.getLast(),
                l.linked ? "linked by an examiner" : l.likely ? "likely" : "possible"));
  }

  private <T> CommandResult limited(
      String key, List<T> items, String headings, Function<T, List<?>> cells) {
    return table(key, items.stream().limit(limit).toList(), headings, cells)
        .warning(
            items.size() <= limit
                ? List.of()
                : List.of(
                    "These are the first "
                        + limit
                        + " of "
                        + items.size()
                        + ". Raise --limit for more."));
  }

  private static String blank(@Nullable Object value) {
    return Objects.toString(value, "");
  }

  private static String score(float score) {
    return String.format(Locale.ROOT, "%.4f", score);
  }
}
