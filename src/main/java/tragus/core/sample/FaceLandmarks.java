package tragus.core.sample;

import org.jspecify.annotations.Nullable;

/** Where a face lies: always its eyes, and sometimes its nose and mouth too. */
public sealed interface FaceLandmarks extends Landmarks permits Eyes, FivePoints {
  Eyes eyes();

  /** Null if only the eyes are known. */
  default @Nullable FivePoints points() {
    return this instanceof FivePoints points ? points : null;
  }

  /** About the pixels between the eyes, were the face seen from the front. */
  double size();

  @Override
  FaceLandmarks inImageOrder();

  /** The eyes by which the head is shown upright and at one size, however far it is turned. */
  Eyes frame();
}
