package tragus.store.workspace;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;

/** Merges, splits and moves until it is killed, and prints each change once it is committed. */
final class UpkeepWorkload {
  private UpkeepWorkload() {}

  /**
   * Takes a workspace whose gallery "faces" has the subject "keeper", and as its third argument a
   * prefix for its reasons.
   */
  public static void main(String[] arguments) {
    try (Lab lab = Lab.open(Path.of(arguments[0]))) {
      for (int round = 0; round < 1000; round++) {
        String reason = arguments[2] + "-" + round;
        Optional<String> other =
            Arrays.stream(lab.galleries().matching("faces", "", false))
                .mapToObj(number -> lab.galleries().person("faces", number).orElseThrow().subject())
                .filter(subject -> !subject.equals("keeper"))
                .findFirst();
        List<EnrolledImage> kept =
            lab.galleries().images("faces", lab.galleries().person("faces", "keeper").number());
        if (other.isEmpty()) {
          lab.upkeep()
              .split(
                  "faces",
                  "keeper",
                  List.of(kept.getFirst().id()),
                  reason,
                  Map.of(),
                  reason,
                  Progress.NONE);
        } else if (kept.size() > 2) {
          lab.upkeep()
              .move("faces", "keeper", kept.getFirst().id(), other.get(), reason, Progress.NONE);
        } else {
          lab.upkeep().merge("faces", "keeper", other.get(), reason, Progress.NONE);
        }
        System.out.println(reason);
      }
    }
  }
}
