package tragus.store.shared;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import tragus.Labs;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.lab.Location;
import tragus.search.Probe;
import tragus.search.SearchRequest;

/** Enrols, searches and reviews until it is killed, and prints each record once it is committed. */
final class BusyDesk {
  private BusyDesk() {}

  /** Takes a workspace with a case "C", a manifest of photos, and a prefix for its subjects. */
  public static void main(String[] arguments) {
    List<Entry> photos = Labs.entries(Path.of(arguments[1]));
    Lab lab = null;
    for (int round = 0;
        ProcessHandle.current().parent().filter(parent -> parent.pid() != 1).isPresent();
        round++) {
      try {
        lab = lab == null ? Location.ofServer(arguments[0], "").open() : lab;
        work(lab, photos.get(round % photos.size()).source(), arguments[2] + "-" + round);
      } catch (Problem problem) {
        System.out.println(
            (problem.code() == Problem.Code.CONNECTION ? "lost " : "fault ")
                + problem.getMessage().replace('\n', ' '));
        LockSupport.parkNanos(500_000_000);
      }
    }
  }

  private static void work(Lab lab, Source photo, String subject) {
    lab.enrolment()
        .enrol("faces", List.of(new Entry(subject, photo, Map.of())), Progress.NONE)
        .rejected()
        .forEach(
            rejection -> {
              throw new Problem(Problem.Code.INTERNAL, rejection.toString());
            });
    System.out.println("person " + subject);
    long search =
        lab.search()
            .run(
                List.of(Probe.of(photo)),
                SearchRequest.of("faces", Modality.PHOTO).inCase("C"),
                Progress.NONE)
            .id();
    System.out.println("search " + search + " " + lab.actor().name());
    lab.reviews().save(search, List.of(), Map.of(), true);
    System.out.println("review " + search);
  }
}
