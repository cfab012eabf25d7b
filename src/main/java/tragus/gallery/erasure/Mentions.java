package tragus.gallery.erasure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.FieldNames;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.Case;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Observation;
import tragus.records.people.Gallery;
import tragus.records.people.Mention;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.store.workspace.Workspace;

/** Finds free text that may name an erased person. Only a reader can tell whether it does. */
record Mentions(Workspace workspace, List<ErasedPerson> erased) {
  /** Ask after the erasure's own rows are gone. */
  List<Mention> all() {
    List<Mention> found = new ArrayList<>();
    workspace.searches().forEach(list -> found.addAll(inLooseSearch(list)));
    workspace.actions().forEach(action -> found.addAll(inLooseReview(action)));

    for (Case one : workspace.cases().all()) {
      texts(workspace.caseFile(one.caseId()))
          .filter(text -> mayName(text.getValue()))
          .forEach(text -> found.add(Mention.in(text.getKey() + " of case " + one.caseId())));
    }
    workspace.galleries().all().forEach(gallery -> found.addAll(inOthersFields(gallery)));
    workspace.changes().all().stream()
        .filter(
            change ->
                mayName(change.reason()) || mayName(String.join("\n", change.before().values())))
        .forEach(
            change ->
                found.add(
                    Mention.in(
                        "The reason or former details of change "
                            + change.id()
                            + ", to person "
                            + change.person())));
    workspace.erasures().all().stream()
        .filter(receipt -> mayName(receipt.reason()))
        .forEach(receipt -> found.add(Mention.in("The reason on erasure receipt " + receipt.id())));
    return found.stream().distinct().toList();
  }

  /** All that people typed or named in a case, each with its place. */
  static Stream<Map.Entry<String, String>> texts(CaseFile file) {
    Case details = file.details();
    return Stream.of(
            Stream.of(
                Map.entry(
                    "The particulars",
                    String.join(
                        "\n", details.requester(), details.offence(), details.authority()))),
            file.exhibits().stream()
                .map(
                    one ->
                        Map.entry(
                            "The file name or details of exhibit " + one.id(),
                            one.fileName() + "\n" + one.detail())),
            file.searches().stream()
                .map(
                    list ->
                        Map.entry(
                            "The filter of search " + list.id(),
                            String.join(
                                "\n",
                                list.filter().fields().values().stream()
                                    .flatMap(List::stream)
                                    .toList()))),
            file.actions().stream().map(Mentions::text))
        .flatMap(each -> each);
  }

  private static Map.Entry<String, String> text(Action action) {
    return switch (action.act()) {
      case Act.Noted note -> Map.entry("The note of " + action.made().toLocalDate(), note.text());
      case Act.Assessed assessed ->
          Map.entry("An assessment of exhibit " + assessed.exhibit(), assessed.reason());
      case Act.Reclassified change ->
          Map.entry("A correction of exhibit " + change.exhibit(), change.reason());
      case Act.Analysed analysis ->
          Map.entry(
              "The analysis of exhibit " + analysis.exhibit(),
              analysis.features().stream()
                  .map(Observation::note)
                  .collect(Collectors.joining("\n")));
      case Act.Handled custody ->
          Map.entry("The custody of exhibit " + custody.exhibit(), custody.entry());
      case Act.Resolved resolved ->
          Map.entry("A resolution on search " + action.search(), resolved.reasons());
      case Act.Reviewed review ->
          Map.entry(
              "A note in the review of search " + action.search(),
              String.join("\n", review.notes().values()));
      case Act.Opined given ->
          Map.entry(
              "An opinion on search " + action.search(),
              given.reasons()
                  + "\n"
                  + given.justification()
                  + given.marks().stream()
                      .map(mark -> "\n" + mark.label())
                      .collect(Collectors.joining())
                  + given.checklist().stream()
                      .map(line -> "\n" + line.note())
                      .collect(Collectors.joining()));
      default -> Map.entry("", "");
    };
  }

  private List<Mention> inLooseSearch(CandidateList list) {
    return IntStream.range(0, list.files().size())
        .filter(
            i ->
                list.caseId() == null
                    && !list.files().get(i).original().erased()
                    && mayName(list.files().get(i).original().fileName()))
        .mapToObj(
            i ->
                new Mention(
                    "The file name of "
                        + (list.files().size() == 1 ? "the probe" : "probe " + (i + 1))
                        + " of search "
                        + list.id(),
                    list.id(),
                    i,
                    null))
        .toList();
  }

  private List<Mention> inLooseReview(Action action) {
    if (action.caseId() != null
        || action.search() == null
        || !(action.act() instanceof Act.Reviewed review)) {
      return List.of();
    }
    long search = action.search();
    return review.notes().entrySet().stream()
        .filter(note -> mayName(note.getValue()))
        .map(
            note ->
                new Mention(
                    "The note on rank "
                        + workspace
                            .search(search)
                            .candidate(note.getKey())
                            .map(Candidate::rank)
                            .orElse(0)
                        + " in the review of search "
                        + search,
                    search,
                    null,
                    note.getKey()))
        .toList();
  }

  /** Such as "known associates". Namesakes are other people, and are left out. */
  private List<Mention> inOthersFields(Gallery gallery) {
    var people = workspace.people(gallery);
    return erased.stream()
        .map(traces -> traces.person().name())
        .filter(name -> !name.isBlank())
        .distinct()
        .flatMap(name -> Arrays.stream(people.matching(name, false)).boxed())
        .flatMap(number -> people.numbered(number).stream())
        .filter(
            other ->
                other.fields().entrySet().stream()
                    .anyMatch(
                        field ->
                            !field.getKey().equals(FieldNames.NAME)
                                && erased.stream()
                                    .anyMatch(traces -> traces.isNamedIn(field.getValue()))))
        .map(
            other ->
                Mention.in(
                    "The details of person "
                        + other.number()
                        + " in the gallery "
                        + gallery.name()))
        .toList();
  }

  private boolean mayName(String text) {
    return erased.stream().anyMatch(traces -> traces.mayBeNamedIn(text));
  }
}
