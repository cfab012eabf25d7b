package tragus.casework.reporting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tragus.SyntheticLab.EXAMINER;
import static tragus.SyntheticLab.SECOND;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.SyntheticLab;
import tragus.casework.Cases;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.evaluation.metrics.Calibration;
import tragus.evaluation.metrics.Curve;
import tragus.evaluation.metrics.Proportion;
import tragus.evaluation.validation.Validation;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.records.cases.Act;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Decisions;
import tragus.records.cases.Exhibit;
import tragus.records.people.Gallery;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Suitability;
import tragus.report.pdf.PdfText;

@Tag("slow")
class ReportsTest {
  private static final String CASE = "C-1";

  @TempDir Path folder;
  private Lab lab;
  private Path file;

  @BeforeEach
  void open() {
    lab = Lab.open(folder.resolve("lab"));
    file = folder.resolve("report.pdf");
  }

  @AfterEach
  void close() {
    lab.close();
  }

  @Test
  void anIssuedReportIsFrozenUntilSomethingChanges() throws IOException {
    SyntheticLab.open(lab, CASE, 2, ProbeKind.COMPOSITE);
    Reports.Written first = issue(false);
    byte[] bytes = Files.readAllBytes(file);
    lab.disclosure()
        .write(CASE, Destination.of(folder.resolve("bundle.zip")), false, Progress.NONE);
    lab.cases().open(Cases.Intake.of("another", EXAMINER));
    Files.delete(file);

    assertThat(issue(false).fresh()).isFalse();
    assertThat(file).hasBinaryContent(bytes);

    lab.cases().note(CASE, "New information.");
    assertThat(issue(false).version()).isEqualTo(2);
    assertThat(text()).contains("version 2", "New information.", first.sha256());

    lab.reports().copy(issued().getFirst(), Destination.of(file));
    assertThat(file).hasBinaryContent(bytes);
  }

  @Test
  void aChangeWhileTheReportIsDrawnIsInIt() throws IOException {
    SyntheticLab.open(lab, CASE, 2, ProbeKind.COMPOSITE);
    Progress interfering =
        (_, _, _) -> {
          if (lab.cases().file(CASE).acts(Act.Noted.class).findAny().isEmpty()) {
            lab.cases().note(CASE, "Written meanwhile.");
          }
        };
    lab.reports().issue(CASE, false, Destination.of(file), interfering);
    assertThat(text()).contains("Written meanwhile.");
    assertThat(issued()).hasSize(1);
  }

  @Test
  void aFileThatCannotBeWrittenIssuesNothing() {
    lab.cases().open(Cases.Intake.of(CASE, EXAMINER));
    assertThatThrownBy(
            () -> lab.reports().issue(CASE, false, Destination.of(folder), Progress.NONE))
        .isInstanceOf(Problem.class)
        .hasMessageContaining("folder");
    assertThat(issued()).isEmpty();
  }

  @Test
  void aChangedOriginalStopsTheReport() throws IOException {
    Exhibit exhibit = SyntheticLab.open(lab, CASE, 2, ProbeKind.COMPOSITE);
    Files.write(lab.workspace().evidence().checked(exhibit.sha256()), new byte[] {1});
    assertThatThrownBy(() -> issue(false)).hasMessageContaining("has been changed");
    assertThat(file).doesNotExist();
  }

  @Test
  void anUnsuitableExhibitIsAResult() throws IOException {
    lab.cases()
        .assess(
            SyntheticLab.open(lab, CASE, 2, ProbeKind.COMPOSITE),
            Suitability.UNSUITABLE,
            "The face is hidden");
    issue(false);
    assertThat(PdfText.pages(Files.readAllBytes(file)).getFirst())
        .contains("No search was made", "found unsuitable", "The face is hidden");
  }

  @Test
  void aListThatNobodyReviewedIsLabelledSoAndNamesNobodyOnTheFirstPage() throws IOException {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    String last = list.candidates().getLast().subject();
    issue(false);
    List<String> pages = PdfText.pages(Files.readAllBytes(file));
    assertThat(pages).allMatch(page -> page.contains("UNVERIFIED"));
    assertThat(pages.getFirst())
        .contains("No lead yet", "Not reviewed")
        .doesNotContain(list.candidates().getFirst().subject());
    assertThat(text())
        .contains(
            "Nobody has reviewed the list of search " + list.id(),
            list.candidates().getFirst().subject(),
            "Not assessed")
        .doesNotContain(last);

    assertThat(issue(true).version()).isEqualTo(2);
    assertThat(text()).contains("The whole list", last);
  }

  @Test
  void aFruitlessSearchIsReportedWithoutNames() throws IOException {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 20);
    lab.reviews().save(list.id(), List.of(), Map.of(), true);
    issue(false);
    assertThat(text())
        .contains("No lead was found", "Reviewed: none of these", "That clears nobody");
    list.candidates().forEach(one -> assertThat(text()).doesNotContain(one.subject()));
  }

  @Test
  void anOpenBlindReviewStaysBlind() {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    int first = list.candidates().getFirst().person();
    lab.reviews().save(list.id(), List.of(first), Map.of(), false);
    lab.opinions()
        .give(EXAMINER, list.id(), first, List.of(), Conclusion.LIMITED_SAME, "Telltale reasons");
    lab.reviews().beginBlind(list.id());

    assertThat(issue(true).warnings()).anyMatch(warning -> warning.contains("blind review"));
    String text = text();
    assertThat(text).contains("under blind review").doesNotContain("Telltale", "Rank");
    list.candidates()
        .forEach(
            one ->
                assertThat(text)
                    .doesNotContain(
                        one.subject(), String.format(Locale.ROOT, "%.4f", one.score())));
  }

  @Test
  void aBlindReviewIsReportedAsUnseenOnlyIfItBeganWithTheSearch() {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    lab.reviews().beginBlindUnseen(list.id());
    lab.reviews().save(list.id(), List.of(), Map.of(), true);
    issue(false);
    assertThat(text()).contains("begun with the search").doesNotContain("begun after the search");

    lab.reviews().beginBlind(list.id());
    lab.reviews().save(list.id(), List.of(), Map.of(), true);
    issue(false);
    assertThat(text()).contains("begun after the search");
  }

  @Test
  void aBlindReviewIsQualifiedIfAnOpenListOfTheSamePictureCameFirst() {
    SyntheticLab.enrol(lab, Modality.SKETCH);
    Exhibit exhibit = SyntheticLab.open(lab, CASE, 2, ProbeKind.VIEWED_SKETCH);
    CandidateList first = SyntheticLab.search(lab, exhibit);
    lab.reviews().beginBlindUnseen(first.id());
    CandidateList second = SyntheticLab.search(lab, exhibit);
    lab.reviews().beginBlindUnseen(second.id());
    lab.reviews().save(first.id(), List.of(), Map.of(), true);
    issue(false);
    assertThat(text()).doesNotContain("may not have been blind");

    lab.reviews().save(second.id(), List.of(), Map.of(), true);
    issue(false);
    assertThat(text())
        .contains("may not have been blind: ", "had already made search " + first.id());
  }

  @Test
  void theReportGivesEachDecisionAndWhoWasPassedOverBlind() {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    List<Integer> people = list.candidates().stream().map(Candidate::person).toList();
    lab.reviews().beginBlindUnseen(list.id());
    lab.reviews().save(list.id(), List.of(people.get(2), people.get(4)), Map.of(), false);
    lab.reviews().save(list.id(), List.of(), Map.of(), true);
    lab.reviews().save(list.id(), List.of(people.get(0), people.get(2)), Map.of(), false);

    issue(false);

    assertThat(text())
        .containsSubsequence(
            "2 marked (ranks 3, 5), with names and scores hidden",
            "None of these, with names and scores in view",
            "2 marked (ranks 1, 3), with names and scores in view")
        .contains("rank 1; not marked in the blind review")
        .doesNotContain("rank 3; not marked");
  }

  @Test
  void aBlindReviewerIsCreditedWithTheirOwnMarksAlone() {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    List<Integer> people = list.candidates().stream().map(Candidate::person).toList();
    lab.reviews().save(list.id(), List.of(people.get(0)), Map.of(), false);
    lab.reviews().beginBlind(list.id());
    for (int rank : List.of(2, 3)) {
      lab.as(new Actor("Reviewer " + rank))
          .reviews()
          .saveBlind(list.id(), Decisions.NONE.marking(people.get(rank - 1), true));
    }

    issue(false);

    assertThat(text())
        .containsSubsequence(
            "1 marked (rank 2), with names and scores hidden, beside 1 marked by others (rank 1)",
            "1 marked (rank 3), with names and scores hidden, beside 2",
            "had already been revealed")
        .containsOnlyOnce("been revealed")
        .contains("rank 1; not marked in the blind review")
        .doesNotContain("rank 2; not marked", "rank 3; not marked");
  }

  @Test
  void aSecondBlindSaveDoesNotHideTheFirst() {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    lab.reviews().beginBlindUnseen(list.id());
    for (Candidate one : list.candidates().subList(1, 3)) {
      lab.reviews().saveBlind(list.id(), Decisions.NONE.marking(one.person(), true));
    }

    issue(false);

    assertThat(text()).containsSubsequence("(rank 2)", "(rank 3)", "had already been revealed");
  }

  @Test
  void theAuditTrailDoesNotTellWhomAnOpinionOrAnAidConcerns() {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    List<String> details = new ArrayList<>();
    for (Candidate one : list.candidates().subList(0, 2)) {
      lab.reviews().logAid(list.id(), one.person(), Act.Aid.OVERLAY);
      details.add(lab.workspace().audit().head().orElseThrow().detail());
      lab.opinions()
          .give(EXAMINER, list.id(), one.person(), List.of(), Conclusion.LIMITED_SAME, "Alike.");
      details.add(lab.workspace().audit().head().orElseThrow().detail());
    }

    assertThat(details.subList(2, 4)).isEqualTo(details.subList(0, 2));
  }

  @Test
  void onePersonWhomTwoSearchesFoundIsOneCandidate() {
    SyntheticLab.enrol(lab, Modality.SKETCH);
    Exhibit exhibit = SyntheticLab.open(lab, CASE, 2, ProbeKind.VIEWED_SKETCH);
    for (int searches = 0; searches < 2; searches++) {
      CandidateList list = SyntheticLab.search(lab, exhibit);
      int first = list.candidates().getFirst().person();
      lab.opinions()
          .give(EXAMINER, list.id(), first, List.of(), Conclusion.MODERATE_SAME, "Alike.");
    }

    issue(false);

    assertThat(text()).contains("1 lead for", "For 1 candidate, the comparison supports");
  }

  @Test
  void aReportIssuedBetweenTwoOpinionsIsDisclosed() {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    int first = list.candidates().getFirst().person();
    lab.opinions().give(EXAMINER, list.id(), first, List.of(), Conclusion.MODERATE_SAME, "Alike.");
    issue(false);
    assertThat(text()).contains("UNVERIFIED: no second examiner");

    lab.opinions()
        .give(SECOND, list.id(), first, List.of(), Conclusion.LIMITED_SAME, "Somewhat alike.");
    issue(false);
    assertThat(text())
        .contains("disagree on the strength", "issued between the two opinions")
        .doesNotContain("UNVERIFIED");
  }

  @Test
  void aValidationBringsItsRatesItsCurveAndABoundedRatio() {
    CandidateList list = SyntheticLab.sketchSearch(lab, CASE, 2);
    lab.reviews().save(list.id(), List.of(list.candidates().getFirst().person()), Map.of(), false);
    issue(false);
    assertThat(text()).contains("not validated").doesNotContain("times as probable");

    validate(list, false);
    assertThat(issue(false).version()).isEqualTo(2);
    assertThat(text())
        .as("a calibration on real people, and a synthetic search")
        .contains("Right person by rank")
        .doesNotContain("times as probable");

    validate(list, true);
    issue(false);
    assertThat(text())
        .contains(
            "60.0% (30 of 50",
            "about 10 times as probable", "no stronger ratio", "picked from 8 people")
        .doesNotContain("not validated");
  }

  private void validate(CandidateList list, boolean synthetic) {
    var cmc = new Curve(new double[] {1, 2}, new double[] {0.6, 0.9}, new double[2]);
    var threshold = new Validation.Threshold(0.1f, new Proportion(2, 50), new Proportion(25, 50));
    var evidence = new Validation.Evidence(new Calibration(1, 100, -1, 1), 0.4, 0.3);
    Gallery gallery = lab.galleries().named(list.gallery().name());
    lab.workspace()
        .documents("validation", Validation.class)
        .add(
            "Validated",
            id ->
                new Validation(
                    id,
                    list.made(),
                    list.method(),
                    ProbeKind.VIEWED_SKETCH,
                    gallery,
                    "pairs.csv",
                    synthetic,
                    8,
                    0,
                    new Proportion(30, 50),
                    new Proportion(45, 50),
                    cmc,
                    threshold,
                    evidence));
  }

  private Reports.Written issue(boolean fullLists) {
    return lab.reports().issue(CASE, fullLists, Destination.of(file), Progress.NONE);
  }

  private List<Act.Issued> issued() {
    return lab.cases().file(CASE).acts(Act.Issued.class).toList();
  }

  private String text() {
    try {
      return PdfText.of(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
