package tragus.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.io.manifest.Entry;
import tragus.recognition.installed.Methods;
import tragus.records.cases.Act;
import tragus.records.searches.CandidateList;
import tragus.ui.DeskFixture;
import tragus.ui.candidates.ReviewModel;

class CompareModelTest extends DeskFixture {
  private CandidateList list;
  private ReviewModel review;
  private CompareModel model;

  @BeforeEach
  void compareTheFirst() {
    enrolFaces(8);
    var another =
        new Entry(SyntheticFiles.subject(3), Labs.probe(3, Modality.PHOTO).source(), Map.of());
    lab.enrolment().enrol("faces", List.of(another), Progress.NONE);
    list = Labs.search(lab, 3, Labs.SKETCHES);
    review = new ReviewModel(lab, desk.tasks());
    review.open(list.id());
    model = new CompareModel(lab, desk.tasks(), review);
    model.step(1);
  }

  @Test
  void allOfAPersonsImagesAreOfferedAndTheScoredOneShowsInColour() {
    assertThat(model.images.get()).hasSize(2);
    assertThat(model.image.get().id()).isEqualTo(list.candidates().getFirst().image());
    assertThat(
            Arrays.stream(model.candidate.get().plate().picture().argb())
                .anyMatch(argb -> (argb >> 16 & 255) > (argb & 255) + 20))
        .isTrue();
    assertThat(model.matcher.get().agreement().similarity())
        .hasSize(Methods.views(Modality.SKETCH).grid().cells());
  }

  @Test
  void anAidIsLoggedAndEndsWithItsCandidate() {
    model.use(Act.Aid.WIPE);
    assertThat(model.aid.get()).isEqualTo(Act.Aid.WIPE);
    assertThat(lab.verification().auditTrail(0, 1).getFirst().detail()).contains("wipe");
    model.step(1);
    assertThat(model.aid.get()).isNull();
  }

  @Test
  void aBlindReviewHasNoMatchersView() {
    lab.reviews().beginBlind(list.id());
    review.refresh();
    model.step(1);
    assertThat(model.candidate.get()).isNotNull();
    assertThat(model.matcher.get()).isNull();
  }
}
