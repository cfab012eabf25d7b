package tragus.vision;

import org.opencv.core.Core;

/** What the processor can do, as OpenCV finds it. */
public final class Processor {
  private static final int AVX_512F = 13;

  private Processor() {}

  public static boolean hasAvx512() {
    OpenCv.load();
    return Core.checkHardwareSupport(AVX_512F);
  }
}
