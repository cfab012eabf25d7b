package tragus.report.casework;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.AlignedPair;
import tragus.recognition.method.GapFigures;
import tragus.recognition.method.Views;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Examined;
import tragus.records.cases.Review;
import tragus.records.people.Original;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.report.pdf.CaptionedPicture;
import tragus.report.pdf.Document;
import tragus.report.pdf.Swatch;
import tragus.search.ListNotes;

/** A page or more for each chosen candidate: beside the probe, with the opinions in full. */
record ComparisonPages(Document page, Dossier dossier, Plates plates) {

  void write(Progress progress) {
    CaseFile file = dossier.file();
    List<Examined> all =
        file.searches().stream().flatMap(list -> Examined.in(file, list).stream()).toList();
    for (int i = 0; i < all.size(); i++) {
      progress.report("Drawing comparisons", i, all.size());
      write(all.get(i));
    }
  }

  private void write(Examined examined) {
    CandidateList list = examined.list();
    Original reference = plates.illustrations().scored(list, examined.candidate());
    // At the head of a page, so that no picture can be taken for another candidate's.
    page.newPage();
    page.heading("Comparison: " + Wording.person(examined));
    SearchedProbe closest = plates.illustrations().closest(list, reference);
    sideBySide(examined, closest, reference);
    page.facts(facts(examined, reference));
    new OpinionPages(page, dossier.file()).write(examined);
    examined.opinions().forEach(new ChartPages(page, plates.illustrations(), examined)::write);
    seen(examined, reference);
  }

  private void sideBySide(Examined examined, SearchedProbe closest, Original reference) {
    CandidateList list = examined.list();
    List<CaptionedPicture> shown = new ArrayList<>();
    list.probes().forEach(probe -> shown.add(plates.probe(probe)));
    shown.add(
        plates.candidate(
            list, examined.candidate(), "Candidate: " + examined.candidate().subject()));
    Optional<Views.Gap> gap =
        dossier.file().withholdsScore(list)
            ? Optional.empty()
            : plates.illustrations().gap(closest.original(), reference);
    if (gap.isEmpty()) {
      page.pictures(shown, Math.min(shown.size(), 3), 235);
    } else {
      String whose =
          list.probes().size() == 1 ? "" : ": " + Wording.probe(closest).toLowerCase(Locale.ROOT);
      shown.add(Plates.gap(gap.get(), "Gap once aligned" + whose));
      page.pictures(shown, Math.min(shown.size(), 4), 230);
      page.legend(Plates.gapScale());
      GapFigures figures = gap.get().figures();
      page.note(figures.inWords() + " " + figures.usualInWords() + " " + AlignedPair.NOT_COMPARED);
    }
  }

  private SequencedMap<String, String> facts(Examined examined, Original reference) {
    CandidateList list = examined.list();
    Candidate candidate = examined.candidate();
    Review review = dossier.file().review(list.id());
    boolean withheld = dossier.file().withholdsScore(list);
    return new Facts()
        .add("Found by", Wording.foundBy(examined))
        .add(
            "Score",
            withheld
                ? "Withheld until an opinion is locked"
                : Wording.score(candidate)
                    + (list.oneToOne() ? ", which" : ", which orders the list and")
                    + " is not a probability")
        .add(
            "Likelihood ratio",
            withheld ? "" : dossier.standing(list).ratioInWords(list, candidate.score()))
        .add("Born", list.reference() != null ? "" : Wording.stated(candidate.birthDate()))
        .add(
            Wording.capitalised(Methods.text(list.method().modality()).reference()) + " taken",
            list.reference() != null ? "" : Wording.stated(candidate.photoDate()))
        .add("The probe", String.join("\n", ListNotes.onProbes(list)))
        .add("Candidate's file", reference.fileName() + "\nSHA-256 " + reference.sha256())
        .add(
            "Review",
            review.saved() != null && !review.marked().contains(candidate.person())
                ? "Not marked in the latest review of the list."
                : "")
        .add("Review", review.notes().getOrDefault(candidate.person(), ""))
        .add("Aids used", aids(list, candidate))
        .lines();
  }

  private String aids(CandidateList list, Candidate candidate) {
    Map<Act.Aid, Integer> uses = new EnumMap<>(Act.Aid.class);
    for (Action action : dossier.file().actionsOn(list.id())) {
      if (action.act() instanceof Act.UsedAid used && used.person() == candidate.person()) {
        uses.merge(used.aid(), 1, Integer::sum);
      }
    }
    return uses.isEmpty()
        ? "None"
        : Wording.capitalised(
                uses.entrySet().stream()
                    .map(
                        use ->
                            use.getKey().spelling()
                                + " ("
                                + Wording.count(use.getValue(), "time", "times")
                                + ")")
                    .collect(Collectors.joining(", ")))
            + ". Laying one picture over another can bias toward \"same\".";
  }

  private void seen(Examined examined, Original reference) {
    CandidateList list = examined.list();
    Preset preset = list.method().preset();
    List<CaptionedPicture> shown = new ArrayList<>();
    list.probes()
        .forEach(
            probe ->
                shown.addAll(
                    plates.stages(Wording.probe(probe), probe.original(), probe.steps(), preset)));
    shown.addAll(plates.stages("Candidate", reference, list.referenceSteps(), preset));
    page.keepRoom(shown.size() > 4 ? 350 : 220);
    page.subheading(
        "What the program saw in the probe and in "
            + (list.reference() == null ? "subject " : "")
            + examined.candidate().subject());
    page.note(
        "These pictures show stages of the program's work. They are no basis for an opinion."
            + Methods.text(list.method().modality()).aboutStages(preset));
    page.pictures(shown, 4, shown.size() > 4 ? 130 : 140);
    List<Swatch> key = Plates.key(list.method().modality());
    if (!key.isEmpty()) {
      page.legend(key);
    }
  }
}
