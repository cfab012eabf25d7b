package tragus.casework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Cli;
import tragus.Labs;
import tragus.casework.reporting.ReportPictures;
import tragus.core.Destination;
import tragus.lab.Lab;
import tragus.records.audit.AuditEntry;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Review;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Step;
import tragus.records.searches.Suitability;
import tragus.vision.Picture;

class ExaminationTest {
  @TempDir Path folder;
  private Lab lab;
  private CandidateList list;

  @BeforeEach
  void aSearchInACase() {
    lab = Labs.withFaces(folder, 12);
    lab.cases().open(Cases.Intake.of("C1", "José Ruiz"));
    list = Labs.search(lab, 1, Labs.SKETCHES.inCase("C1"));
  }

  @AfterEach
  void close() {
    lab.close();
  }

  @Test
  void aLooseProbeBecomesOneExhibitThatCanBeRuledOut() {
    Labs.search(lab, 1, Labs.SKETCHES.inCase("C1"));
    var exhibits = lab.cases().file("C1").exhibits();
    assertThat(exhibits).hasSize(1);
    assertThat(list.probes().getFirst().suitability()).isEqualTo(Suitability.NOT_ASSESSED);

    lab.cases().assess(exhibits.getFirst(), Suitability.UNSUITABLE, "Drawn from a mask");

    assertThatThrownBy(() -> Labs.search(lab, 1, Labs.SKETCHES.inCase("C1")))
        .hasMessageContaining("unsuitable");
  }

  @Test
  void aBlindReviewShufflesAndHidesUntilDecisionsAreSaved() {
    Review blind = lab.reviews().beginBlind(list.id());

    assertThat(blind.order(list))
        .containsExactlyInAnyOrderElementsOf(list.candidates())
        .isNotEqualTo(list.candidates());
    assertThat(lab.verification().auditTrail(0, 1).getFirst().detail())
        .contains("seed " + blind.began().seed());
    assertThatThrownBy(
            () ->
                lab.reviews().export(list.id(), Destination.of(folder.resolve("list.csv")), false))
        .hasMessageContaining("blind review");

    Review saved = lab.reviews().save(list.id(), List.of(), Map.of(), true);

    assertThat(saved.order(list)).isEqualTo(list.candidates());
    assertThat(saved.saved().blind()).isTrue();
    assertThat(saved.noneOfThese()).isTrue();
  }

  @Test
  void theSecondExaminerIsAnotherAndSeesNothingUntilTheyHaveSpoken() {
    Opinions opinions = lab.opinions();
    opinions.give("José Ruiz", list.id(), 0, List.of(), Conclusion.MODERATE_SAME, "Chin");

    assertThat(opinions.visibleTo("Bea", list.id(), 0)).isEmpty();
    assertThat(lab.verification().auditTrail(0, 99))
        .extracting(AuditEntry::detail)
        .noneMatch(detail -> detail.contains("same") || detail.contains("Chin"));
    assertThatThrownBy(
            () ->
                opinions.give(
                    " jose  RUIZ.", list.id(), 0, List.of(), Conclusion.MODERATE_SAME, "Chin"))
        .hasMessageContaining("another examiner");
    assertThat(lab.cases().file("C1").verified()).isFalse();

    opinions.give("김민준", list.id(), 0, List.of(), Conclusion.LIMITED_DIFFERENT, "Ears");

    assertThat(opinions.visibleTo("Bea", list.id(), 0))
        .extracting(opinion -> opinion.given().conclusion())
        .containsExactly(Conclusion.MODERATE_SAME, Conclusion.LIMITED_DIFFERENT);
    assertThat(opinions.visibleTo("Bea", list.id(), 0).getFirst().given().checklist()).hasSize(19);
    assertThatThrownBy(
            () -> opinions.give("Bea", list.id(), 0, List.of(), Conclusion.INCONCLUSIVE, "Late"))
        .hasMessageContaining("locked");
    assertThat(lab.cases().file("C1").verified()).isTrue();
  }

  @Test
  void aBlindSearchPrintsNobody() {
    var probe = Labs.photos(1).getFirst();
    Cli blind =
        Cli.in(
            folder,
            "search",
            probe.source().path(),
            "--gallery",
            "faces",
            "--modality",
            "photo",
            "--case",
            "C1",
            "--blind");
    assertThat(blind.status()).isZero();
    assertThat(blind.out()).doesNotContain(probe.subject(), "score");
    assertThat(lab.reviews().of(blind.json().at("/searches/0/id").asLong()).blind()).isTrue();
    assertThat(lab.verification().auditTrail(0, 2))
        .allMatch(entry -> entry.detail().endsWith("case C1"));
  }

  @Test
  void aColourExhibitIsReportedInColour() throws java.io.IOException {
    int[] argb = new int[64 * 64];
    Arrays.setAll(argb, pixel -> 0xffc00000 | pixel % 64);
    Path file = Files.write(folder.resolve("red.png"), new Picture(64, 64, argb).png());
    var exhibit = lab.cases().receive("C1", file, Cases.Description.of(ProbeKind.PHOTO));
    var pictures = new ReportPictures(lab.workspace(), lab.cases().file("C1"));
    assertThat(pictures.whole(exhibit, List.of()).orElseThrow().argb()).isEqualTo(argb);
    assertThat(
            pictures
                .whole(exhibit, List.of(new Step.Mirror(), new Step.Crop(0, 0, 2, 1)))
                .orElseThrow()
                .argb())
        .containsExactly(argb[63], argb[62]);
  }
}
