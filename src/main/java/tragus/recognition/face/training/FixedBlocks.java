package tragus.recognition.face.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.numeric.Matrix;

/**
 * Projects faces in blocks of one shape, so that the size of a batch never changes a template. A
 * face's place in its block can still change the last digits.
 */
public final class FixedBlocks {
  private static final int BLOCK = 32;

  private FixedBlocks() {}

  /** For each face, its row of the projection. */
  public static <T> List<float[]> rows(List<T> faces, Function<List<T>, Matrix> projection) {
    List<Matrix> blocks =
        Parallel.map(
            faces.stream().gather(Gatherers.windowFixed(BLOCK)).toList(),
            block -> {
              List<T> full = new ArrayList<>(block);
              full.addAll(Collections.nCopies(BLOCK - block.size(), block.getFirst()));
              return projection.apply(full);
            });
    return IntStream.range(0, faces.size())
        .mapToObj(i -> blocks.get(i / BLOCK).row(i % BLOCK))
        .toList();
  }
}
