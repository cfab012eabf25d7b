package tragus.cli.search;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tragus.cli.base.CommandResult;
import tragus.cli.base.PrintedNetwork;
import tragus.cli.base.TextTable;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.evaluation.validation.ValidationVerdict;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedGallery;
import tragus.records.searches.Step;
import tragus.search.ListNotes;

/**
 * A candidate list as commands print it.
 *
 * @param probe the first probe's path as it was given
 * @param notes what must be known to read the list, its measured error rates first
 */
public record PrintedList(
    long id,
    String probe,
    List<String> probes,
    List<PrintedFrame> frames,
    OffsetDateTime made,
    @Nullable String caseId,
    Modality modality,
    String method,
    Preset preset,
    @Nullable String model,
    boolean selfTrained,
    List<PrintedNetwork> networks,
    SearchedGallery gallery,
    boolean synthetic,
    ValidationVerdict.Verdict verdict,
    @Nullable Float threshold,
    List<String> notes,
    List<Place> candidates) {

  /** A frame that was searched with, and the hash of its video. */
  public record PrintedFrame(int number, double seconds, String sha256) {}

  /** One person of the list. */
  public record Place(
      int rank,
      String subject,
      String name,
      float score,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) String novelty) {}

  /** One recorded search, as {@code search} would print it. */
  public static CommandResult result(Lab lab, CandidateList list) {
    var printed =
        of(lab, list, list.probes().stream().map(probe -> probe.original().fileName()).toList());
    return CommandResult.of(
        Map.of("searches", List.of(printed), "caveat", CandidateList.CAVEAT),
        printed.text() + "\n" + CandidateList.CAVEAT);
  }

  public static PrintedList of(Lab lab, CandidateList list, List<String> probes) {
    var standing = lab.validations().standing(list);
    var validation = standing.validation();
    List<String> notes = new ArrayList<>();
    notes.add(standing.headline() + ". " + standing.explanation());
    notes.addAll(standing.warnings());
    notes.addAll(ListNotes.of(list));
    notes.addAll(lab.history().story(list));
    lab.history().amendments(list).forEach(amendment -> notes.add(amendment.words()));
    lab.history()
        .galleryChange(list)
        .ifPresent(
            change ->
                notes.add(
                    change + " \"tragus again " + list.id() + "\" searches it as it is now."));
    Map<Integer, String> newcomers = lab.history().newcomers(list);
    return new PrintedList(
        list.id(),
        probes.getFirst(),
        probes,
        list.probes().stream()
            .flatMap(
                probe ->
                    Step.Frame.in(probe.steps())
                        .map(
                            frame ->
                                new PrintedFrame(
                                    frame.number(), frame.seconds(), probe.original().sha256()))
                        .stream())
            .toList(),
        list.made(),
        list.caseId(),
        list.method().modality(),
        list.method().name(),
        list.method().preset(),
        list.method().modelName(),
        list.method().selfTrained(),
        list.method().networks().stream().map(PrintedNetwork::of).toList(),
        list.gallery(),
        list.synthetic(),
        standing.verdict(),
        validation == null ? null : validation.threshold().score(),
        notes,
        list.candidates().stream()
            .map(
                one ->
                    new Place(
                        one.rank(),
                        one.subject(),
                        one.name(),
                        one.score(),
                        newcomers.getOrDefault(one.person(), "")))
            .toList());
  }

  public String text() {
    boolean named = candidates.stream().anyMatch(place -> !place.name().isEmpty());
    var table = new TextTable("Rank", "Score", "Subject", named ? "Name" : "", "");
    candidates.forEach(
        place ->
            table.add(
                String.format(Locale.ROOT, "%4d", place.rank()),
                String.format(Locale.ROOT, "%7.4f", place.score()),
                place.subject(),
                place.name(),
                place.novelty()));
    return "Search "
        + id
        + ": "
        + String.join(" + ", frames.isEmpty() ? probes : probes.stream().distinct().toList())
        + " among "
        + gallery.compared()
        + " people of \""
        + gallery.name()
        + "\"\n"
        + "Method "
        + method
        + ", preset "
        + preset.spelling()
        + (model == null ? "" : ", model " + model)
        + "\n\n"
        + (candidates.isEmpty() ? "Nobody could be compared.\n" : table)
        + "\n"
        + notes.stream().map(note -> note + "\n").collect(Collectors.joining());
  }
}
