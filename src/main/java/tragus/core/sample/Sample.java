package tragus.core.sample;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A capture with its landmarks: all that a matcher needs. */
public sealed interface Sample {
  Modality modality();

  Landmarks landmarks();

  /** How many pixels it holds in memory. */
  default int pixels() {
    return switch (this) {
      case Face face -> face.image().values().length;
      case Ear ear -> ear.scan().z().values().length;
    };
  }

  /**
   * A face in a grey image that runs from 0 (black) to 1 (white).
   *
   * @param colour reads the same image in colour, if there is one; only an embedder asks
   */
  record Face(
      Modality modality,
      Raster image,
      FaceLandmarks landmarks,
      Supplier<Optional<ColourImage>> colour)
      implements Sample {
    public Face(Modality modality, Raster image, FaceLandmarks landmarks) {
      this(modality, image, landmarks, Optional::empty);
    }

    public Eyes eyes() {
      return landmarks.eyes();
    }

    /** Null if only the eyes are known. */
    public @Nullable FivePoints points() {
      return landmarks.points();
    }
  }

  /** An ear in a range scan as it was read, before any cleaning. */
  record Ear(RangeScan scan, EarPose landmarks) implements Sample {
    @Override
    public Modality modality() {
      return Modality.EAR;
    }
  }
}
