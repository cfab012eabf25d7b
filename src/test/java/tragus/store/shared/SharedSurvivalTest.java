package tragus.store.shared;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.casework.Cases;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.lab.Lab;
import tragus.records.audit.UserRole;
import tragus.records.people.Gallery;
import tragus.search.SearchRequest;

/**
 * Desks at work while they and their server are killed. The manual's figure is from -Ddesks=8
 * -Dkills=50 -Dseconds=300.
 */
@Tag("slow")
class SharedSurvivalTest {
  private static final int DESKS = Integer.getInteger("desks", 2);
  private static final int KILLS = Integer.getInteger("kills", 2);
  private static final int SECONDS = Integer.getInteger("seconds", 1);

  @TempDir Path folder;
  private int started;
  private long longestWait;

  @Test
  void nothingCommittedIsLost() throws IOException {
    try (var server = new TestServer(true)) {
      String database = server.lab();
      try (Lab lab = server.at("adam", database).open()) {
        lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
        lab.cases().open(Cases.Intake.of("C", "adam"));
        Labs.search(lab, 1, SearchRequest.of("faces", Modality.PHOTO));
        for (int desk = 0; desk < DESKS; desk++) {
          server.asSuperuser(database, "CREATE USER desk" + desk);
          lab.staff().grant("desk" + desk, UserRole.EXAMINER);
          lab.staff().grant("desk" + desk, UserRole.ENROLLER);
        }
      }

      long start = System.nanoTime();
      work(server, database);
      long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();

      try (Lab lab = server.at("adam", database).open()) {
        assertThat(said("fault")).isEmpty();
        assertThat(said("Exception")).isEmpty();
        Gallery gallery = lab.workspace().gallery("faces");
        assertThat(said("person"))
            .allMatch(line -> lab.workspace().people(gallery).withSubject(line[1]).isPresent());
        assertThat(said("search"))
            .allMatch(
                line -> lab.results().get(Long.parseLong(line[1])).examiner().equals(line[2]));
        assertThat(said("review"))
            .allMatch(line -> lab.reviews().of(Long.parseLong(line[1])).noneOfThese());
        assertThat(lab.verification().verify(Progress.NONE).problems()).isEmpty();
        if (SECONDS > 1) {
          System.out.printf(
              "%d s, with at most %d s to wait for a review: %d models, %d enrolments, %d searches, %d reviews, %d lost connections%n",
              seconds,
              Duration.ofNanos(longestWait).toSeconds(),
              lab.workspace().models().all().size(),
              said("person").size(),
              said("search").size(),
              said("review").size(),
              said("lost").size());
        }
      }
    }
  }

  /** Every third kill is the server's. Each waits until some desk has got through a whole round. */
  private void work(TestServer server, String database) throws IOException {
    var random = new Random(18);
    List<Process> desks = new ArrayList<>();
    try {
      for (int desk = 0; desk < DESKS; desk++) {
        desks.add(start(server, database, desk));
      }
      for (int kill = 0; kill < KILLS; kill++) {
        awaitAReview();
        LockSupport.parkNanos((long) ((0.5 + random.nextDouble()) * SECONDS / KILLS * 1e9));
        if (kill % 3 == 0) {
          server.kill();
          server.start();
        } else {
          int desk = random.nextInt(DESKS);
          desks.get(desk).destroyForcibly().onExit().join();
          desks.set(desk, start(server, database, desk));
        }
      }
      awaitAReview();
    } finally {
      desks.forEach(desk -> desk.destroyForcibly().onExit().join());
    }
  }

  private void awaitAReview() {
    long start = System.nanoTime();
    int before = said("review").size();
    for (int tries = 0; said("review").size() == before; tries++) {
      assertThat(tries)
          .as(
              "No desk gets on: %s",
              said("").stream().map(List::of).toList().reversed().stream().limit(5).toList())
          .isLessThan(900 + 5 * SECONDS);
      LockSupport.parkNanos(200_000_000);
    }
    longestWait = Math.max(longestWait, System.nanoTime() - start);
  }

  private Process start(TestServer server, String database, int desk) throws IOException {
    String run = "run" + started++;
    return TestServer.java(
            folder.resolve("cache"),
            BusyDesk.class,
            server.address("desk" + desk, database),
            SyntheticFiles.photos(8).toString(),
            run)
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve(run + ".txt").toFile())
        .start();
  }

  /** The words of the whole lines that begin so. */
  private List<String[]> said(String start) {
    return IntStream.range(0, started)
        .mapToObj(
            run ->
                new String(
                    Labs.bytes(folder.resolve("run" + run + ".txt")), StandardCharsets.UTF_8))
        .flatMap(text -> text.substring(0, text.lastIndexOf('\n') + 1).lines())
        .filter(line -> line.startsWith(start))
        .map(line -> line.split(" ", -1))
        .toList();
  }
}
