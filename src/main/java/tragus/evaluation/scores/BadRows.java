package tragus.evaluation.scores;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tragus.core.Problem;
import tragus.core.Rejection;

/** The rows of one file that could not be used. */
final class BadRows {
  /** Past this many, they are counted instead of listed. */
  private static final int LISTED = 1000;

  private final Path file;
  private final List<Rejection> listed = new ArrayList<>();
  private long count;

  BadRows(Path file) {
    this.file = file;
  }

  void add(String place, String reason) {
    if (count++ < LISTED) {
      listed.add(new Rejection(file.toString(), place + ": " + reason));
    }
  }

  List<Rejection> all() {
    List<Rejection> all = new ArrayList<>(listed);
    if (count > LISTED) {
      all.add(new Rejection(file.toString(), (count - LISTED) + " more rows could not be used."));
    }
    return all;
  }

  /** For a file with no good row at all. */
  Problem nothingRead(String expected) {
    return new Problem(
        file + ": " + expected + (listed.isEmpty() ? "" : " " + listed.getFirst().reason()));
  }
}
