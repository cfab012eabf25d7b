package tragus.core.sample;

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

  /** A face in a grey image that runs from 0 (black) to 1 (white). */
  record Face(Modality modality, Raster image, Eyes landmarks) implements Sample {}

  /** An ear in a range scan as it was read, before any cleaning. */
  record Ear(RangeScan scan, EarPose landmarks) implements Sample {
    @Override
    public Modality modality() {
      return Modality.EAR;
    }
  }
}
