package tragus.casework;

import static org.assertj.core.api.Assertions.assertThat;
import static tragus.SyntheticLab.EXAMINER;
import static tragus.SyntheticLab.SECOND;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.SyntheticFiles;
import tragus.SyntheticLab;
import tragus.audit.CheckResult;
import tragus.casework.disclosure.BundleCheck;
import tragus.core.Destination;
import tragus.core.Progress;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.lab.Lab;
import tragus.recognition.method.Trainer;
import tragus.records.audit.AuditEntry;
import tragus.records.cases.Act;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Exhibit;
import tragus.records.cases.Observation;
import tragus.records.people.Model;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Step;
import tragus.records.searches.Suitability;
import tragus.report.pdf.PdfText;

/** Whole cases, read back from the report and checked from the bundle. */
@Tag("slow")
class IntakeToBundleTest {
  @TempDir Path folder;
  private Lab lab;

  @BeforeEach
  void open() {
    lab = Lab.open(folder.resolve("lab"));
  }

  @AfterEach
  void close() {
    lab.close();
  }

  @Test
  void aSketchCase() throws IOException {
    Model model =
        lab.training()
            .train(
                SyntheticLab.entries(SyntheticFiles.pairs(Modality.SKETCH, 16)),
                Trainer.Request.of(Modality.SKETCH, Preset.TUNED),
                Progress.NONE)
            .model();
    SyntheticLab.enrol(lab, Modality.SKETCH);
    Exhibit exhibit = SyntheticLab.open(lab, "S-1", 3, ProbeKind.MEMORY_SKETCH);
    lab.cases().assess(exhibit, Suitability.LIMITED, "Drawn a day later");
    lab.cases()
        .prepare(
            exhibit,
            new Act.Prepared(
                exhibit.id(),
                List.of(new Step.Gamma(0.9), new Step.Mirror()),
                null,
                FileHints.NONE));
    CandidateList list = SyntheticLab.search(lab, exhibit);
    Candidate chosen = reviewed(list, 3);
    lab.reviews().logAid(list.id(), chosen.person(), Act.Aid.WIPE);
    opine(EXAMINER, list, chosen, "nose", Conclusion.MODERATE_SAME);
    opine(SECOND, list, chosen, "chin and jaw", Conclusion.INCONCLUSIVE);
    lab.cases().note("S-1", "The witness could not be reached again.");
    AuditEntry head = lab.verification().auditTrail(0, 1).getFirst();

    List<String> pages = report("S-1");

    assertThat(pages.getFirst())
        .contains(
            "No agreed lead",
            chosen.subject(),
            "The examiners disagree",
            "MIRRORED",
            "Warrant 26/0311",
            "not validated");
    assertThat(String.join(" ", pages))
        .contains(exhibit.sha256(), model.sha256(), head.hash())
        .contains(
            "Sketch drawn from memory",
            "Limited: Drawn a day later",
            "1. Gamma 0.90",
            "2. Mirror left to right")
        .contains("with names and scores hidden", "Wipe (1 time)", "edges (DoG)")
        .contains(
            Conclusion.MODERATE_SAME.label(),
            "Inconclusive",
            "Nose Similar: seen by Ana Ruiz Not assessed")
        .contains("None is given", "The witness could not be reached again.")
        .doesNotContain("UNVERIFIED");
    assertThat(pages)
        .filteredOn(
            page ->
                page.contains("Probe: exhibit")
                    || page.contains("aligned crop")
                    || page.contains("As prepared"))
        .hasSizeGreaterThan(2)
        .allMatch(page -> page.contains("MIRRORED"));
    assertBundleReplays("S-1");
  }

  @Test
  void anEarCase() throws IOException {
    SyntheticLab.enrol(lab, Modality.EAR);
    Exhibit exhibit = SyntheticLab.open(lab, "E-1", 5, ProbeKind.LEFT_EAR);
    lab.cases().assess(exhibit, Suitability.SUITABLE, "");
    CandidateList list = SyntheticLab.search(lab, exhibit);
    Candidate chosen = reviewed(list, 5);
    opine(EXAMINER, list, chosen, "helix", Conclusion.STRONG_SAME);
    opine(SECOND, list, chosen, "lobe", Conclusion.STRONG_SAME);

    List<String> pages = report("E-1");

    assertThat(chosen.rank()).isEqualTo(1);
    assertThat(pages.getFirst())
        .contains("1 lead for further inquiry", chosen.subject(), "The two examiners agree");
    assertThat(String.join(" ", pages))
        .contains(exhibit.sha256(), "Scan of a left ear", "Missing points", "Gap once aligned")
        .contains("surface types", "Saddle valley", "Helix Similar", "Aids used None")
        .doesNotContain("UNVERIFIED", "MIRRORED", list.candidates().getLast().subject());
    assertBundleReplays("E-1");
  }

  private Candidate reviewed(CandidateList list, int person) {
    Candidate chosen =
        list.candidates().stream()
            .filter(one -> one.subject().equals(SyntheticFiles.subject(person)))
            .findFirst()
            .orElseThrow();
    lab.reviews().beginBlind(list.id());
    lab.reviews().save(list.id(), List.of(chosen.person()), Map.of(), false);
    return chosen;
  }

  private void opine(
      String examiner, CandidateList list, Candidate on, String component, Conclusion conclusion) {
    var seen = new Observation(component, Observation.Finding.SIMILAR, "seen by " + examiner);
    lab.opinions()
        .give(examiner, list.id(), on.person(), List.of(seen), conclusion, "The forms agree.");
  }

  private List<String> report(String caseId) throws IOException {
    Path file = folder.resolve("report.pdf");
    lab.reports().issue(caseId, false, Destination.of(file), Progress.NONE);
    List<String> pages = PdfText.pages(Files.readAllBytes(file));
    for (int page = 0; page < pages.size(); page++) {
      assertThat(pages.get(page))
          .contains(
              CandidateList.CAVEAT, "SYNTHETIC DATA", "Page " + (page + 1) + " of " + pages.size());
    }
    return pages;
  }

  private void assertBundleReplays(String caseId) throws IOException {
    Path bundle = folder.resolve("bundle.zip");
    lab.disclosure().write(caseId, Destination.of(bundle), true, Progress.NONE);
    CheckResult verdict = BundleCheck.verify(bundle, Progress.NONE);
    assertThat(verdict.problems()).isEmpty();
    assertThat(verdict.notes())
        .anyMatch(note -> note.contains("replayed"))
        .noneMatch(note -> note.contains("not replayed"));
    try (var zip = new ZipFile(bundle.toFile())) {
      assertThat(zip.getInputStream(zip.getEntry("reports/report-1.pdf")))
          .hasBinaryContent(Files.readAllBytes(folder.resolve("report.pdf")));
    }
    assertThat(lab.verification().verify(Progress.NONE).problems()).isEmpty();
  }
}
