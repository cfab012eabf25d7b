package tragus.core.sample;

import org.jspecify.annotations.Nullable;

/** Where the face or ear lies in its capture, in pixels. */
public sealed interface Landmarks permits FaceLandmarks, EarPose {
  /** The same place, with points that come in pairs in the picture's own order. */
  default Landmarks inImageOrder() {
    return this;
  }

  /** The person's own side that they lie on; null for landmarks that have none. */
  default @Nullable Side side() {
    return null;
  }
}
