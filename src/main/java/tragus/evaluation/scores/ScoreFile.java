package tragus.evaluation.scores;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.evaluation.metrics.ScoreTable;

/**
 * Scores as read from a file.
 *
 * @param format for the report, in words
 * @param rejected the rows that could not be used, each named by its line
 */
public record ScoreFile(ScoreTable table, String format, List<Rejection> rejected) {
  /**
   * Tells the format by the content.
   *
   * @param mask for a matrix; if null, the file beside it that ends in {@code .mask}
   */
  public static ScoreFile read(
      Path file, @Nullable Path mask, Charset encoding, Progress progress) {
    if (OpenBrMatrix.recognises(file)) {
      return OpenBrScores.read(file, mask, progress);
    }
    if (mask != null) {
      throw new Problem(file + ": This is no OpenBR matrix, so it takes no mask.");
    }
    return BobReader.read(file, encoding, progress);
  }
}
