package tragus.report.casework;

import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;
import tragus.core.Progress;
import tragus.evaluation.validation.ValidationVerdict;
import tragus.recognition.installed.Methods;
import tragus.records.cases.Act;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Examined;
import tragus.records.people.Original;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedGallery;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;
import tragus.report.pdf.CaptionedPicture;
import tragus.report.pdf.Document;
import tragus.report.pdf.Swatch;
import tragus.search.SearchHistory;

/** Every search of the case, whatever came of it. A list under blind review shows nobody. */
record SearchPages(Document page, Dossier dossier, Plates plates) {
  private static final int HIGHEST_SHOWN = 5;

  void write(Progress progress) {
    List<CandidateList> searches = dossier.file().searches();
    for (int i = 0; i < searches.size(); i++) {
      progress.report("Describing searches", i, searches.size());
      write(searches.get(i));
    }
  }

  private void write(CandidateList list) {
    CaseFile file = dossier.file();
    page.keepRoom(190);
    page.heading(Wording.capitalised(list.title()) + " · " + Wording.outcome(file, list));
    page.facts(list.oneToOne() ? factsOfPair(list) : facts(list));
    if (file.review(list.id()).blind()) {
      page.warning(
          "This list is under blind review. Its names, pictures, ranks and scores, and any opinions on it, are withheld until the decisions are saved.");
      return;
    }
    if (Headline.unreviewed(file, list)) {
      highest(list);
    }
    if (Examined.in(file, list).isEmpty()) {
      seen(list);
    }
  }

  private SequencedMap<String, String> factsOfPair(CandidateList list) {
    var facts =
        new Facts()
            .add(
                "Compared by",
                list.examiner()
                    + ", "
                    + Wording.time(list.made())
                    + ", with Tragus "
                    + list.version());
    describe(list.files(), facts);
    facts.add(
        "Compared with",
        list.reference() != null
            ? ""
            : Wording.person(list.candidates().getFirst())
                + " of "
                + list.gallery().name()
                + ", revision "
                + list.gallery().revision());
    facts.add("Method", list.method().description());
    Methods.text(list.method().modality()).notes(list).forEach(note -> facts.add("Method", note));
    list.notes().forEach(note -> facts.add("Note", note));
    return facts.lines();
  }

  private SequencedMap<String, String> facts(CandidateList list) {
    SearchedGallery gallery = list.gallery();
    boolean automatic =
        dossier.file().actionsOn(list.id()).stream()
            .anyMatch(one -> one.act() instanceof Act.Alerted);
    var facts =
        new Facts()
            .add(
                "Searched by",
                (automatic ? "Tragus itself, at the desk of " : "")
                    + list.examiner()
                    + ", "
                    + Wording.time(list.made())
                    + ", with Tragus "
                    + list.version());
    describe(list.probes(), facts);
    facts.add(
        "Gallery",
        gallery.name()
            + ", revision "
            + gallery.revision()
            + ": "
            + Wording.people(gallery.people()));
    facts.add(
        "Filters",
        list.filter().keepsEveryone()
            ? "None"
            : String.join("; ", list.filter().description())
                + ". They dropped "
                + Wording.people(gallery.filteredOut())
                + ", and kept those whose value is unknown or unclear."
                + gallery.droppedInWords());
    facts.add(
        "Compared",
        Wording.people(gallery.compared())
            + ", of whom "
            + list.candidates().size()
            + " were listed"
            + (gallery.notCompared() == 0
                ? ""
                : "; " + Wording.people(gallery.notCompared()) + " could not be compared"));
    facts.add("Method", list.method().description());
    Methods.text(list.method().modality()).notes(list).forEach(note -> facts.add("Method", note));
    if (!dossier.file().review(list.id()).blind()) {
      ValidationVerdict standing = dossier.standing(list);
      facts.add("Scores", standing.headline() + ".");
      list.notes().forEach(note -> facts.add("Gallery", note));
      standing.warnings().forEach(warning -> facts.add("Scores", warning));
      SearchHistory.story(list, dossier.file().actionsOn(list.id()))
          .forEach(line -> facts.add("History", line));
      dossier.amendments(list).forEach(amendment -> facts.add("Changed since", amendment.words()));
    }
    var reviews = new ReviewHistory(dossier, list);
    reviews.lines().forEach(line -> facts.add("Review", line));
    Examined.in(dossier.file(), list)
        .forEach(
            one ->
                facts.add(
                    "Chosen",
                    Wording.person(one.candidate())
                        + ", rank "
                        + one.candidate().rank()
                        + (reviews.passedOverBlind(one.candidate())
                            ? "; not marked in the blind review"
                            : "")));
    return facts.lines();
  }

  /** A clip's frames share most of their notes, which are given once. */
  private void describe(List<SearchedProbe> probes, Facts facts) {
    boolean several = probes.size() > 1;
    List<String> shared =
        probes.getFirst().notes().stream()
            .filter(note -> several && probes.stream().allMatch(one -> one.notes().contains(note)))
            .toList();
    shared.forEach(note -> facts.add("Every probe", note));
    probes.forEach(probe -> describe(probe, facts, several, shared));
  }

  private void describe(SearchedProbe probe, Facts facts, boolean several, List<String> said) {
    String of =
        several
            ? Step.Frame.in(probe.steps())
                .map(frame -> ", frame " + frame.number())
                .orElse(", exhibit " + probe.exhibit())
            : "";
    facts.add(
        "Probe" + of,
        Wording.probe(probe)
            + (Step.mirror(probe.steps()) ? ", MIRRORED" : "")
            + "; suitability at the time: "
            + probe.suitability().label());
    probe.notes().stream()
        .filter(note -> !said.contains(note))
        .forEach(note -> facts.add("Probe" + of, note));
    facts.add("Preparation" + of, probe.steps().isEmpty() ? "" : Wording.steps(probe.steps()));
    facts.add("Landmarks" + of, landmarks(probe.original()));
    facts.add("Quality" + of, String.join("; ", plates.illustrations().quality(probe)));
  }

  private static String landmarks(Original original) {
    String place = Methods.text(original.modality()).describe(original.landmarks());
    return place + (original.doubtful() ? "; this position is in doubt" : "");
  }

  private void highest(CandidateList list) {
    List<CaptionedPicture> shown = new ArrayList<>(List.of(plates.probe(list.probes().getFirst())));
    list.candidates().stream()
        .limit(HIGHEST_SHOWN)
        .map(
            one ->
                plates.candidate(
                    list,
                    one,
                    "Rank "
                        + one.rank()
                        + "\n"
                        + one.subject()
                        + "\n"
                        + Wording.clipped(one.name())))
        .forEach(shown::add);
    page.keepRoom(200);
    page.warning(
        "Nobody has reviewed the list of search "
            + list.id()
            + ". These are the highest scores, picked by the program alone. Some people always come first, even when the person sought is not in the gallery.");
    page.pictures(shown, HIGHEST_SHOWN + 1, 110);
  }

  /** Where a candidate was chosen, these pictures stand in the comparison instead. */
  private void seen(CandidateList list) {
    page.keepRoom(160);
    page.subheading("What the program saw in the probe");
    for (SearchedProbe probe : list.probes()) {
      page.pictures(
          plates.stages(
              Wording.probe(probe), probe.original(), probe.steps(), list.method().preset()),
          4,
          105);
    }
    List<Swatch> key = Plates.key(list.method().modality());
    if (!key.isEmpty()) {
      page.legend(key);
    }
  }
}
