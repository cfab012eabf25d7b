package tragus.evaluation.scores;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.evaluation.metrics.ScoreTable;

/**
 * A matrix and its mask as a table of people. Columns that are mates of one probe show one person,
 * who gets the best of their scores.
 */
final class OpenBrScores {
  /** OpenBR marks a failed comparison with the end of the range of a float. */
  static final float LARGEST = 3e38f;

  private final OpenBrMatrix scores;
  private final OpenBrMatrix mask;
  private final Path maskFile;
  private final BadRows bad;
  private final List<String> people = new ArrayList<>();
  private final int[] personOfColumn;

  private OpenBrScores(Path file, Path maskFile) {
    this.maskFile = maskFile;
    scores = OpenBrMatrix.read(file);
    mask = OpenBrMatrix.read(maskFile);
    if (scores.isMask()) {
      throw new Problem(
          file + ": This is a mask. Give the matrix of scores, and this as its mask.");
    }
    if (!mask.isMask() || mask.rows() != scores.rows() || mask.columns() != scores.columns()) {
      throw new Problem(
          "%s: This is not the mask of %s, which needs one of %s by %s bytes."
              .formatted(maskFile, file, scores.rows(), scores.columns()));
    }
    bad = new BadRows(file);
    personOfColumn = groupColumns();
  }

  static ScoreFile read(Path file, @Nullable Path mask, Progress progress) {
    Path maskFile = mask == null ? maskBeside(file) : mask;
    var reader = new OpenBrScores(file, maskFile);
    List<ScoreTable.Probe> probes = new ArrayList<>();
    for (int row = 0; row < reader.mask.rows(); row++) {
      progress.report("Reading " + file.getFileName(), row, reader.mask.rows());
      reader.probe(row).ifPresent(probes::add);
    }
    if (probes.isEmpty()) {
      throw new Problem(maskFile + ": The mask ignores every comparison.");
    }
    return new ScoreFile(
        new ScoreTable(reader.people, probes),
        "OpenBR, with " + maskFile.getFileName(),
        reader.bad.all());
  }

  private static Path maskBeside(Path file) {
    String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    Path beside = file.resolveSibling(stem + ".mask");
    if (!Files.exists(beside)) {
      throw new Problem(
              file + ": A matrix needs its mask. Name it, or put it beside as " + stem + ".mask.")
          .orInACommand("--mask names it.");
    }
    return beside;
  }

  private int[] groupColumns() {
    int[] leader = IntStream.range(0, mask.columns()).toArray();
    for (int row = 0; row < mask.rows(); row++) {
      int first = -1;
      for (int column = 0; column < leader.length; column++) {
        if (mask.mark(row, column) == OpenBrMatrix.MATE) {
          first = first < 0 ? column : first;
          int one = root(leader, first);
          int other = root(leader, column);
          leader[Math.max(one, other)] = Math.min(one, other);
        }
      }
    }
    int[] person = new int[leader.length];
    for (int column = 0; column < leader.length; column++) {
      if (leader[column] == column) {
        person[column] = people.size();
        people.add("column-" + (column + 1));
      } else {
        person[column] = person[leader[column]];
      }
    }
    return person;
  }

  private static int root(int[] leader, int column) {
    int root = column;
    while (leader[root] != root) {
      leader[root] = leader[leader[root]];
      root = leader[root];
    }
    return root;
  }

  private Optional<ScoreTable.Probe> probe(int row) {
    String name = "row-" + (row + 1);
    float[] best = ScoreTable.Probe.failed(name, name, Map.of(), people.size()).scores();
    var strangers = new BitSet();
    int mate = -1;
    int missing = 0;
    for (int column = 0; column < personOfColumn.length; column++) {
      int person = personOfColumn[column];
      switch (mask.mark(row, column)) {
        case OpenBrMatrix.IGNORED -> {
          continue;
        }
        case OpenBrMatrix.MATE -> mate = person;
        case OpenBrMatrix.STRANGER -> strangers.set(person);
        default -> throw badMask(row, "holds a value that is none of 0xff, 0x7f and 0");
      }
      float score = scores.score(row, column);
      if (!(Math.abs(score) <= LARGEST)) {
        missing++;
      } else if (!(best[person] >= score)) {
        best[person] = score;
      }
    }
    if (mate >= 0 && strangers.get(mate)) {
      throw badMask(row, "parts two columns that another row gives to one person");
    }
    if (missing > 0) {
      bad.add("Row " + (row + 1), missing + " of its comparisons have no score.");
    }
    return mate < 0 && strangers.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new ScoreTable.Probe(mate < 0 ? name : people.get(mate), name, Map.of(), best));
  }

  private Problem badMask(int row, String fault) {
    return new Problem(maskFile + ": Row " + (row + 1) + " " + fault + ". Make the mask again.");
  }
}
