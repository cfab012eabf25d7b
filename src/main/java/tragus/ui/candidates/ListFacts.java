package tragus.ui.candidates;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tragus.evaluation.metrics.Proportion;
import tragus.evaluation.metrics.Unit;
import tragus.evaluation.validation.Validation;
import tragus.evaluation.validation.ValidationVerdict;
import tragus.recognition.method.Quality;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedGallery;
import tragus.search.ListNotes;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Notice;
import tragus.ui.words.DisplayText;

/** What stands beside a list: how far it can be trusted, and how it was made. */
final class ListFacts {
  private ListFacts() {}

  static List<Node> of(ShownList shown) {
    if (shown.list().oneToOne() && !shown.secondLook()) {
      VBox pair =
          Controls.section(
              "Comparison " + shown.list().id(),
              Controls.fact("Method", shown.list().method().description()));
      ListNotes.of(shown.list()).forEach(note -> pair.getChildren().add(Controls.muted(note)));
      return List.of(pair);
    }
    return List.of(
        shown.secondLook()
            ? secondLook()
            : shown.blind() ? blind() : trust(shown.standing(), shown.list()),
        search(shown.list()));
  }

  private static Node secondLook() {
    return Controls.section(
        "Second opinion",
        Controls.muted(
            "Another examiner's opinion awaits a second one, so only the pictures are shown. Compare them, and give yours under Examination."),
        Controls.muted(
            "If the first opinion is your own, give your name at the bottom right to see the whole list."));
  }

  /** The verdict is left out too: "someone stands out" would bias the review. */
  private static Node blind() {
    return Controls.section(
        "Blind review",
        Controls.muted(
            "The order is shuffled, and names and scores are hidden. Mark whoever is worth comparing,"
                + " or choose \"None of these\", then save. Most lists hold only wrong people."));
  }

  private static Node trust(ValidationVerdict standing, CandidateList list) {
    boolean standsOut = standing.verdict() == ValidationVerdict.Verdict.STANDS_OUT;
    var section =
        Controls.styled(
            new VBox(
                Controls.styled(
                    new Notice(
                        standsOut ? Notice.Tone.INFO : Notice.Tone.WARNING, standing.headline()),
                    "verdict")),
            "section",
            "facts");
    Validation validation = standing.validation();
    section
        .getChildren()
        .addAll(
            validation == null
                ? List.of(
                    Controls.muted(
                        standing.explanation()
                            + (standing.searched() == 0
                                ? ""
                                : " To measure the error rates, choose Validate on the Models screen.")))
                : rates(validation));
    standing.warnings().forEach(warning -> section.getChildren().add(Controls.muted(warning)));
    for (String note : ListNotes.of(list)) {
      section
          .getChildren()
          .add(Quality.warns(note) ? new Notice(Notice.Tone.WARNING, note) : Controls.muted(note));
    }
    return section;
  }

  private static List<Node> rates(Validation validation) {
    var alerts = validation.threshold().alerts();
    return List.of(
        Controls.fact(
            "Validated among", DisplayText.count(validation.people(), "person", "people")),
        Controls.fact("Right person first", atLeast(validation.first())),
        Controls.fact("In the top 50", atLeast(validation.listed())),
        Controls.fact("Threshold", DisplayText.decimal(validation.threshold().score(), 3)),
        Controls.fact(
            "False alerts",
            Unit.RATE.format(validation.threshold().alertRate())
                + " (at most "
                + Unit.RATE.format(alerts.high())
                + ")"));
  }

  private static String atLeast(Proportion hits) {
    return Unit.RATE.format(hits.rate()) + " (at least " + Unit.RATE.format(hits.low()) + ")";
  }

  private static Node search(CandidateList list) {
    SearchedGallery gallery = list.gallery();
    List<Node> facts = new ArrayList<>();
    facts.add(Controls.fact("Gallery", gallery.name() + ", revision " + gallery.revision()));
    facts.add(Controls.fact("Compared", DisplayText.count(gallery.compared(), "person", "people")));
    if (gallery.notCompared() > 0) {
      facts.add(Controls.fact("Not compared", DisplayText.number(gallery.notCompared())));
    }
    if (!list.filter().keepsEveryone()) {
      facts.add(Controls.fact("Filters", String.join("; ", list.filter().description())));
      facts.add(Controls.fact("Filtered out", DisplayText.number(gallery.filteredOut())));
    }
    facts.add(Controls.fact("Method", list.method().description()));
    facts.add(Controls.fact("Case", list.caseId() == null ? "None" : list.caseId()));
    facts.add(Controls.fact("Searched", DisplayText.time(list.made().toInstant())));
    facts.add(
        Controls.muted(
            "A score orders the list: higher is more alike, below zero too. It is no probability, and means nothing under another method."));
    return Controls.styled(
        Controls.section("Search " + list.id(), facts.toArray(Node[]::new)), "facts");
  }
}
