package tragus.recognition.face.fusion;

import tragus.recognition.face.align.GenericHead;
import tragus.recognition.face.features.ProbeFacts;

/** How much of a score comes from the embedder. */
final class NetworkWeight {
  /** With this many pairs an adapted embedder has its full weight. */
  private static final double AMPLE_PAIRS = 300;

  /** The yaw in degrees at which the other method's weight has fallen to 1/e. */
  private static final double TURNED = 40;

  // Below the first size in pixels an embedder has lost half its weight; above the second, none.
  private static final double TINY = 16;
  private static final double AMPLE_SIZE = 40;

  private NetworkWeight() {}

  /**
   * From 0 to 1. An embedder knows photos, in any pose but not when they are blurred. Strokes know
   * sketches and bear blur, but only from the front.
   */
  static float share(ProbeFacts probe, int adaptedPairs) {
    double adapted = Math.min(1, adaptedPairs / AMPLE_PAIRS);
    double network =
        switch (probe.modality()) {
          case PHOTO -> 2.5;
          case NIR -> 1.5 + adapted;
          case SKETCH -> 0.5 + 0.5 * adapted;
          default -> 0.3 + 0.4 * adapted;
        };
    double tiny = 0.6;
    network *= tiny + (1 - tiny) * Math.clamp((probe.size() - TINY) / (AMPLE_SIZE - TINY), 0, 1);
    return (float) (network / (network + GenericHead.bell(probe.yaw() / TURNED)));
  }
}
