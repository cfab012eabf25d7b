package tragus.report.casework;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.evaluation.metrics.Unit;
import tragus.evaluation.validation.Validation;
import tragus.io.image.ImageFile;
import tragus.recognition.installed.Methods;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.Case;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Examined;
import tragus.records.cases.Exhibit;
import tragus.records.cases.Letterhead;
import tragus.records.cases.Opinion;
import tragus.records.searches.CandidateList;
import tragus.report.pdf.Document;
import tragus.search.ListNotes;
import tragus.search.SearchHistory;

/** The first page, for a reader who may read no other. */
final class Summary {
  /** More would push the case itself off the page. */
  private static final int MOST_CARDS = 2;

  /** The face of someone whom the comparison does not point to has no place on this page. */
  private static final Set<Examined.Result> PICTURED =
      EnumSet.range(Examined.Result.SUPPORTED, Examined.Result.AWAITING);

  private final Document page;
  private final Dossier dossier;
  private final CaseFile file;
  private final Plates plates;

  Summary(Document page, Dossier dossier, Plates plates) {
    this.page = page;
    this.dossier = dossier;
    this.plates = plates;
    file = dossier.file();
  }

  void write(Edition edition) {
    List<Examined> examined =
        file.searches().stream()
            .flatMap(list -> Examined.in(file, list).stream())
            .sorted(Comparator.comparing(Examined::result))
            .toList();
    Letterhead lab = dossier.letterhead();
    if (!lab.name().isEmpty() || !lab.logo().isEmpty()) {
      page.letterhead(
          lab.name(),
          Optional.of(lab.logo())
              .filter(logo -> !logo.isEmpty())
              .map(logo -> ImageFile.picture(Base64.getDecoder().decode(logo))));
    }
    page.title("Lead report: case " + file.details().caseId(), edition.inWords());
    Headline headline = Headline.of(file, examined);
    page.banner(headline.line(), headline.detail());
    warnings();
    List<Examined> pictured =
        examined.stream().filter(one -> PICTURED.contains(one.result())).limit(MOST_CARDS).toList();
    if (pictured.isEmpty()) {
      file.exhibits().stream().limit(MOST_CARDS).forEach(this::card);
    }
    pictured.forEach(one -> card(one, pictured.size() == 1 ? 135 : 96));
    others(examined.subList(pictured.size(), examined.size()));
    searches();
    details();
    page.subheading("How to read this report");
    page.paragraph(
        !file.searches().isEmpty() && file.searches().stream().allMatch(CandidateList::oneToOne)
            ? "An examiner compared the probe, the image or scan in question, with one other, feature by feature. The opinion is the examiner's. The program's score was hidden until it was locked. Different people can look alike, so it needs independent evidence before anyone acts on it."
            : "Tragus ranks the people of a gallery by likeness to a probe, the image or scan in question. It lists people even if the person sought is not in the gallery, and everyone in a list but one, at best, is the wrong person. A lead needs independent evidence before anyone acts on it.");
    if (file.searches().stream().anyMatch(list -> list.method().modality() == Modality.SKETCH)) {
      page.paragraph(Methods.text(Modality.SKETCH).limits(Modality.SKETCH));
    }
  }

  private void warnings() {
    List<String> warnings = new ArrayList<>();
    if (file.synthetic()) {
      warnings.add(
          "Synthetic data: this case uses invented people and says nothing about real ones.");
    }
    if (!file.verified()) {
      warnings.add(
          Opinion.among(file.actions()).isEmpty()
              ? "UNVERIFIED: no examiner has given an opinion on a candidate."
              : "UNVERIFIED: an opinion has not been checked by a second examiner.");
    }
    if (file.searches().stream()
        .anyMatch(
            list -> dossier.standing(list).validation() == null && list.gallery().compared() > 0)) {
      warnings.add(
          "A method used here is not validated for such a use: its error rates in this lab are unknown.");
    }
    file.searches().stream()
        .filter(
            list -> !file.review(list.id()).blind() && !dossier.standing(list).warnings().isEmpty())
        .findFirst()
        .ifPresent(
            list ->
                warnings.add(
                    "The error rates were measured under other conditions: see search "
                        + list.id()
                        + "."));
    List<String> faulty =
        file.searches().stream().filter(ListNotes::doubtsAProbe).map(CandidateList::title).toList();
    if (!faulty.isEmpty()) {
      warnings.add(
          "A probe is poor, turned too far, damaged or doubtfully marked: see "
              + String.join(", ", faulty)
              + ".");
    }
    for (CandidateList list : file.searches()) {
      List<Integer> chosen =
          Examined.in(file, list).stream().map(one -> one.candidate().person()).toList();
      dossier.amendments(list).stream()
          .filter(amendment -> chosen.contains(amendment.person()))
          .forEach(
              amendment ->
                  warnings.add(
                      "Search "
                          + list.id()
                          + ": "
                          + amendment.words()
                          + (amendment.undermines()
                              ? " Do not rely on the name given for it."
                              : "")));
    }
    if (!dossier.elsewhere().isEmpty()) {
      warnings.add(
          "An exhibit's file was also searched outside this case, "
              + (dossier.elsewhere().size() == 1 ? "once" : dossier.elsewhere().size() + " times")
              + ". The report lists those searches.");
    }
    if (!warnings.isEmpty()) {
      page.warning(String.join("\n", warnings));
    }
  }

  private void card(Examined examined, double height) {
    CandidateList list = examined.list();
    var facts = new Facts();
    facts.add("Found by", Wording.foundBy(examined));
    for (Action action : file.actionsOn(list.id())) {
      if (action.act() instanceof Act.Alerted alert) {
        facts.add(
            "Found by",
            "An alert on search "
                + alert.watched()
                + "; chance alone gives about "
                + SearchHistory.expected(alert.byChance()));
      }
    }
    for (Opinion opinion : examined.opinions()) {
      facts.add(
          Wording.role(opinion),
          opinion.given().conclusion().label() + "\n(" + opinion.examiner() + ")");
    }
    facts.add("Status", Wording.verification(examined));
    facts.add(
        "The method", list.oneToOne() ? "" : reliability(dossier.standing(list).validation()));
    Illustrations pictures = plates.illustrations();
    page.card(
        List.of(
            plates.probe(pictures.closest(list, pictures.scored(list, examined.candidate()))),
            plates.candidate(list, examined.candidate(), "Candidate")),
        height,
        Wording.person(examined),
        facts.lines());
  }

  private static String reliability(@Nullable Validation validation) {
    return validation == null
        ? "Not validated"
        : "In tests among "
            + Wording.people(validation.people())
            + (validation.synthetic() ? " (synthetic)" : "")
            + ", it ranked the right person first in "
            + Unit.COUNT.format((double) validation.first().count())
            + " of "
            + Wording.count(validation.first().trials(), "search", "searches")
            + ". Probes unlike those may do far worse.";
  }

  private void card(Exhibit exhibit) {
    Act.Assessed assessed = file.assessment(exhibit.id());
    page.card(
        plates.exhibit(exhibit, List.of()),
        120,
        "Exhibit " + exhibit.id() + ": " + exhibit.kind().label(),
        new Facts()
            .add("File", exhibit.fileName())
            .add("Suitability", Wording.capitalised(assessed.suitability().label()))
            .add("Reason", assessed.reason())
            .lines());
  }

  private void others(List<Examined> examined) {
    if (!examined.isEmpty()) {
      page.table(
          List.of("Also compared", "Search", "Rank", "Opinions"),
          examined.stream()
              .map(
                  one ->
                      List.of(
                          Wording.person(one),
                          String.valueOf(one.list().id()),
                          one.list().oneToOne() ? "None" : String.valueOf(one.candidate().rank()),
                          Stream.concat(
                                  one.opinions().stream()
                                      .map(opinion -> opinion.given().conclusion().label()),
                                  Stream.of(Wording.verification(one)))
                              .collect(Collectors.joining("\n"))))
              .toList());
    }
  }

  private void searches() {
    List<CandidateList> searches =
        file.searches().stream().filter(list -> !list.oneToOne()).toList();
    if (!searches.isEmpty()) {
      page.table(
          List.of("Search", "Probe", "Gallery", "Compared", "Scores", "Outcome"),
          searches.stream()
              .map(
                  list ->
                      List.of(
                          String.valueOf(list.id()),
                          Wording.probes(list),
                          list.gallery().name(),
                          Wording.people(list.gallery().compared()),
                          file.review(list.id()).blind()
                              ? "Withheld"
                              : dossier.standing(list).headline(),
                          Wording.outcome(file, list)))
              .toList());
    }
  }

  private void details() {
    Case details = file.details();
    page.subheading("The case");
    page.facts(
        new Facts()
            .add("Requested by", Wording.stated(details.requester()))
            .add("Offence", Wording.stated(details.offence()))
            .add("Date of the offence", Objects.toString(details.offenceDate(), ""))
            .add("Authority for the search", Wording.stated(details.authority()))
            .add("Examiner", details.examiner())
            .add("Case opened", Wording.time(details.opened()))
            .lines());
  }
}
