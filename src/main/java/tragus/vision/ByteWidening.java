package tragus.vision;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

/**
 * Turns signed bytes into floats, a block at a time on one thread. OpenCV does so at full speed
 * from the first block, where a Java loop waits for the compiler.
 */
public final class ByteWidening implements AutoCloseable {
  private final Mats mats = new Mats();
  private final Arena arena = Arena.ofConfined();
  private final MemorySegment bytes;
  private final MemorySegment floats;
  private final int step;
  private final Mat mask;
  private final Mat from;
  private final Mat to;

  /**
   * @param step a power of two; each byte becomes the middle of the step in which it lies
   */
  public ByteWidening(int mostBytes, int step) {
    this.step = step;
    mask = mats.own(new Mat(1, 1, CvType.CV_8S, Scalar.all(-step)));
    bytes = arena.allocate(mostBytes, 64);
    floats = arena.allocate((long) mostBytes * Float.BYTES, 64);
    from = mats.own(new Mat(1, mostBytes, CvType.CV_8S, bytes.asByteBuffer()));
    to = mats.own(new Mat(1, mostBytes, CvType.CV_32F, floats.asByteBuffer()));
  }

  /** The floats last until the next block. */
  public MemorySegment of(MemorySegment block) {
    bytes.copyFrom(block);
    if (step > 1) {
      Core.bitwise_and(from, mask, from);
    }
    from.convertTo(to, CvType.CV_32F, 1, step >> 1);
    return floats;
  }

  @Override
  public void close() {
    mats.close();
    arena.close();
  }
}
