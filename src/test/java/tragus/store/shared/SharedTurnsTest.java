package tragus.store.shared;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tragus.Labs;
import tragus.casework.watch.Watches;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.gallery.templates.WorkShares;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.models.GalleryShelf;
import tragus.models.Retirement;
import tragus.records.people.Model;
import tragus.store.workspace.Workspace;

/** No desk's long task holds up the others. */
@Tag("slow")
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SharedTurnsTest extends SharedFixture {
  @Test
  void othersEnrolAndEraseWhileAnExaminersSearchTrainsAModelWhichIsThenNotKept() {
    List<Entry> photos = Labs.photos(8);
    List<Entry> crowd =
        IntStream.range(0, 100)
            .mapToObj(i -> new Entry("p" + i, photos.get(i % 8).source(), Map.of()))
            .toList();
    try (Lab enzo = open("enzo");
        Lab ana = open("ana")) {
      enzo.enrolment().enrol("g", crowd, Progress.NONE);
      var readings = new AtomicInteger();
      Progress interrupted =
          (stage, done, total) -> {
            if (stage.contains("Reading enrolled photos")
                && done == total
                && readings.incrementAndGet() == 1) {
              enzo.enrolment().enrol("other", photos.subList(0, 1), Progress.NONE);
              enzo.erasure().erase("g", "p7", "Order", Progress.NONE);
              server.asSuperuser(
                  database,
                  "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'ana' AND datname = current_database() AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')");
            }
          };

      // It starts again without them, and they were the hundredth.
      assertThatThrownBy(
              () ->
                  new GalleryShelf(ana.workspace(), ana.models(), "g", interrupted)
                      .selfTrained(Modality.PHOTO, 100))
          .hasMessageContaining("at least 100 people");

      assertThat(readings).hasValue(2);
      assertThat(ana.models().all()).isEmpty();
    }
  }

  @Test
  void anExaminersDeskStoresAndRetiresSelfTrainedModelsAndNoOthers() {
    doneBy("enzo", "enrol", "--gallery", "g", photo(1));
    try (Lab enzo = open("enzo");
        Lab ana = open("ana")) {
      Model own = ana.workspace().models().add("", _ -> model("a", 0));
      new Retirement(ana.workspace()).retire(own, "The gallery has outgrown it");

      assertThatThrownBy(() -> ana.workspace().models().add("", _ -> model("b", 12)))
          .hasMessageContaining("Only an enroller");
      Model labs = enzo.workspace().models().add("", _ -> model("b", 12));
      assertThatThrownBy(() -> new Retirement(ana.workspace()).retire(labs, ""))
          .hasMessageContaining("Only an enroller");
      assertThat(ana.models().all()).containsExactly(labs);
    }
  }

  private static Model model(String digit, int pairs) {
    return new Model(
        digit.repeat(64),
        digit,
        Modality.SKETCH,
        Preset.TUNED,
        List.of("fused"),
        pairs,
        false,
        true,
        OffsetDateTime.parse("2026-03-14T10:00:00Z"),
        new Model.FromGallery(1, "g", 100, digit));
  }

  @Test
  void oneDeskAtATimeTakesOnATask() {
    try (Lab ana = open("ana");
        Lab ben = open("ben")) {
      Function<String, Optional<String>> bens =
          task -> ben.workspace().store().unlessUnderWay(task, () -> "done");
      assertThat(
              ana.workspace()
                  .store()
                  .unlessUnderWay("one", () -> List.of(bens.apply("one"), bens.apply("another"))))
          .contains(List.of(Optional.empty(), Optional.of("done")));
      assertThat(bens.apply("one")).contains("done");
    }
  }

  @Test
  void aLongEnrolmentLetsAnotherDeskIn() {
    List<Entry> photos = Labs.photos(8);
    List<Entry> batch =
        IntStream.rangeClosed(0, WorkShares.round(Modality.PHOTO))
            .mapToObj(i -> new Entry("p" + i, photos.get(i % 7).source(), Map.of()))
            .toList();
    try (Lab enzo = open("enzo");
        Lab adam = open("adam")) {
      var waiting = new CompletableFuture<Boolean>();
      var begun = new CompletableFuture<Boolean>();
      CompletableFuture<?> single =
          begun.thenRunAsync(
              () ->
                  adam.enrolment()
                      .enrol("g", photos.subList(7, 8), (_, _, _) -> waiting.complete(true)));
      enzo.enrolment()
          .enrol(
              "g",
              batch,
              (_, _, _) -> {
                begun.complete(true);
                waiting.join();
              });
      single.join();

      assertThat(
              server
                  .psql(
                      "enzo",
                      database,
                      "SELECT actor FROM audit WHERE action = 'gallery' ORDER BY number")
                  .text()
                  .lines())
          .containsExactly("enzo", "adam", "enzo");
      Workspace workspace = enzo.workspace();
      assertThat(workspace.derived(workspace.gallery("g")).templateFiles(Modality.PHOTO))
          .isNotEmpty()
          .allMatch(file -> file.rows() == batch.size() + 1);
      assertThat(adam.verification().verify(Progress.NONE).problems()).isEmpty();
      assertThat(
              doneBy("adam", searchWords(photo(8), "photo", "--method", "direct"))
                  .findValue("candidates"))
          .isEqualTo(
              doneBy("owner", searchWords(photo(8), "photo", "--method", "direct"))
                  .findValue("candidates"));
    }
  }

  @Test
  void othersEnrolWhileANewDeskMakesItsTemplatesForTheOpenSearches() {
    searchInACase();
    doneBy("ana", "watch", 1);
    try (Lab enzo = open("enzo");
        Lab ben = open("ben")) {
      var free = new AtomicBoolean();
      Watches.Checked checked =
          ben.watches()
              .checkIfFree(
                  (stage, done, _) -> {
                    if (stage.equals("Making templates") && done == 1) {
                      enzo.workspace().ifWriterLockFree(() -> free.set(true));
                    }
                  });
      assertThat(free).isTrue();
      assertThat(checked.problems()).isEmpty();
    }
  }
}
