package tragus.gallery.enrolment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tragus.Labs.SKETCHES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.Cancelled;
import tragus.core.Progress;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.gallery.templates.WorkShares;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;
import tragus.records.people.GallerySummary;
import tragus.records.searches.CandidateList;
import tragus.store.files.Folders;

class EnrolmentTest {
  @TempDir Path folder;

  @Test
  void aCancelledEnrolmentResumesWithoutDuplicates() {
    int round = WorkShares.round(Modality.PHOTO);
    Entry photo = Labs.photos(1).getFirst();
    List<Entry> entries =
        IntStream.range(0, round + 20)
            .mapToObj(i -> new Entry("s" + i, photo.source(), Map.of()))
            .toList();
    try (Lab lab = Lab.open(folder)) {
      assertThatThrownBy(
              () ->
                  lab.enrolment()
                      .enrol(
                          "g",
                          entries,
                          (_, done, _) -> {
                            if (done > round + 5) {
                              throw new Cancelled();
                            }
                          }))
          .isInstanceOf(Cancelled.class);

      Enrolment.Enrolled resumed = lab.enrolment().enrol("g", entries, Progress.NONE);

      assertThat(resumed.already()).isEqualTo(round);
      assertThat(resumed.enrolled()).isEqualTo(20);
      assertThat(lab.galleries().all())
          .extracting(GallerySummary::photos)
          .containsExactly(round + 20);
    }
  }

  @Test
  void aFileListedTwiceIsEnrolledOnceAndNewFieldsAreKept() {
    Entry photo = Labs.photos(1).getFirst();
    try (Lab lab = Lab.open(folder)) {
      assertThat(lab.enrolment().enrol("g", List.of(photo, photo), Progress.NONE))
          .returns(1, Enrolment.Enrolled::enrolled)
          .returns(1, Enrolment.Enrolled::already);
      lab.enrolment()
          .enrol("g", List.of(Labs.with(photo, Map.of("name", "O'Hara \"100%\""))), Progress.NONE);

      assertThat(lab.galleries().images("g", 0)).hasSize(1);
      assertThat(lab.galleries().matching("g", "hara \"100%", false)).containsExactly(0);
      assertThat(lab.galleries().matching("g", "name", false)).isEmpty();
      assertThat(lab.galleries().matching("g", "_", false)).isEmpty();
    }
  }

  @Test
  void nothingStaysOfARejectedFile(@TempDir Path files) throws IOException {
    Path cut =
        Files.write(
            files.resolve("cut.jpg"),
            Arrays.copyOf(Labs.bytes(Labs.photos(1).getFirst().source().path()), 900));
    try (Lab lab = Lab.open(folder)) {
      var done = lab.enrolment().enrol("g", Labs.entries(cut), Progress.NONE);

      assertThat(done.rejected()).hasSize(1);
      assertThat(lab.galleries().all()).isEmpty();
      assertThat(Folders.filesIn(folder.resolve("evidence"))).isEmpty();
    }
  }

  @Test
  void eyesGivenFromThePersonsOwnLeftAreTheSameEyes() {
    Entry photo = Labs.photos(1).getFirst();
    var eyes = (Eyes) photo.source().landmarks();
    var swapped =
        photo
            .source()
            .withLandmarks(new Eyes(eyes.rightX(), eyes.rightY(), eyes.leftX(), eyes.leftY()));
    List<Entry> entries = List.of(new Entry("a", swapped, Map.of()));
    try (Lab lab = Lab.open(folder)) {
      lab.enrolment().enrol("g", entries, Progress.NONE);

      assertThat(lab.galleries().images("g", 0).getFirst().original().landmarks()).isEqualTo(eyes);
      assertThat(lab.enrolment().enrol("g", entries, Progress.NONE).enrolled()).isZero();
    }
  }

  @Test
  void correctedLandmarksChangeNewListsAndLeaveOldOnesAlone() {
    try (Lab lab = Labs.withFaces(folder, 4)) {
      CandidateList before = Labs.search(lab, 1, SKETCHES);
      EnrolledImage image = lab.galleries().images("faces", 0).getFirst();
      var moved = new Eyes(60, 60, 120, 70);

      lab.galleries().place("faces", image, moved, Progress.NONE);
      CandidateList after = Labs.search(lab, 1, SKETCHES);

      assertThat(after.candidate(0).orElseThrow().score())
          .isLessThan(before.candidate(0).orElseThrow().score());
      assertThat(lab.results().images(after, after.candidate(0).orElseThrow()))
          .extracting(each -> each.original().landmarks())
          .containsExactly(moved);
      assertThat(lab.results().get(before.id())).isEqualTo(before);
      assertThat(lab.results().images(before, before.candidate(0).orElseThrow()))
          .containsExactly(image);
      assertThat(Labs.subjects(after)).containsOnlyOnce(SyntheticFiles.subject(1));
    }
  }
}
