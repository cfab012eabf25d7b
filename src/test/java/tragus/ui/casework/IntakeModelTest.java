package tragus.ui.casework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tragus.SyntheticFiles;
import tragus.casework.Admission;
import tragus.casework.Cases;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.records.cases.Act;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Step;
import tragus.records.searches.Suitability;
import tragus.samples.Samples;
import tragus.search.Probe;

class IntakeModelTest extends CaseworkFixture {
  private final Probe probe =
      Probe.of(Source.of(SyntheticFiles.probe(2, Modality.SKETCH), Modality.SKETCH));
  private IntakeModel model;
  private Admission admission;

  @BeforeEach
  void showAProbeInACase() {
    lab.cases().open(Cases.Intake.of(CASE, "Ana"));
    admission = lab.admission();
    model = new IntakeModel(lab, desk);
    desk.caseId().set(CASE);
    model.show(probe);
  }

  @Test
  void noSearchInACaseBeforeTheDecision() {
    assertThat(admission.admit(null, probe)).isEqualTo(probe);
    assertThatThrownBy(() -> admission.admit(CASE, probe)).hasMessageContaining("fit to use");
    model.record();
    assertThat(model.job.problem().get()).startsWith("Choose what it is");
    model.form.kind.set(ProbeKind.COMPOSITE);
    model.record();
    assertThat(model.job.problem().get()).startsWith("Decide");

    model.form.kind.set(ProbeKind.COMPOSITE);
    decide(Suitability.LIMITED, "Coarse");

    Exhibit exhibit = model.received.get().exhibit();
    assertThat(exhibit.kind()).isEqualTo(ProbeKind.COMPOSITE);
    assertThat(model.deciding.get()).isFalse();
    assertThat(admission.admit(CASE, probe).exhibit()).isEqualTo(exhibit.id());
  }

  @Test
  void unsuitableNeedsAReasonAndTheFileIsReceivedOnce() {
    decide(Suitability.UNSUITABLE, "");
    assertThat(model.job.problem().get()).contains("Say why");
    assertThat(lab.cases().file(CASE).exhibits()).isEmpty();

    decide(Suitability.UNSUITABLE, "Too faint");
    decide(Suitability.LIMITED, "Better after levels");
    CaseFile file = lab.cases().file(CASE);
    assertThat(file.exhibits()).hasSize(1);
    assertThat(file.acts(Act.Assessed.class)).hasSize(2);
  }

  @Test
  void stepsAreRecordedOnceAndReplayFromTheExhibit() {
    decide(Suitability.SUITABLE, "");
    var prepared = new Probe(probe.source(), List.of(new Step.Mirror(), new Step.Gamma(1.2)), null);
    admission.admit(CASE, prepared);
    admission.admit(CASE, prepared);

    assertThat(lab.cases().file(CASE).acts(Act.Prepared.class)).hasSize(1);
    Probe stored = lab.cases().probe(model.received.get().exhibit());
    assertThat(Samples.open(stored.source(), stored.steps()).raster().values())
        .isEqualTo(Samples.open(prepared.source(), prepared.steps()).raster().values());
  }

  @Test
  void anExhibitIsSearchedOnlyInItsOwnCase() {
    decide(Suitability.SUITABLE, "");
    Probe stored = lab.cases().probe(model.received.get().exhibit());
    assertThatThrownBy(() -> admission.admit(null, stored)).hasMessageContaining("of case " + CASE);
  }

  @Test
  void anEarOnTheOtherSideThanDeclaredIsRefused() {
    Source left =
        Source.of(SyntheticFiles.probe(5, Modality.EAR), Modality.EAR)
            .withLandmarks(SyntheticFiles.truth(5, Modality.EAR));
    model.show(Probe.of(left));
    model.form.kind.set(ProbeKind.RIGHT_EAR);
    decide(Suitability.SUITABLE, "");
    assertThatThrownBy(() -> admission.admit(CASE, Probe.of(left)))
        .hasMessageContaining("received as a right ear");
  }

  private void decide(Suitability suitability, String reason) {
    if (model.form.kind.get() == null) {
      model.form.kind.set(ProbeKind.VIEWED_SKETCH);
    }
    model.suitability.set(suitability);
    model.reason.set(reason);
    model.record();
  }
}
