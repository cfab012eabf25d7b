package tragus.records.people;

import tragus.core.sample.Modality;

/**
 * What a gallery holds.
 *
 * @param doubtful images whose located landmarks a person should look at
 */
public record GallerySummary(
    String name,
    long revision,
    int people,
    int photos,
    int scans,
    int doubtful,
    boolean synthetic) {
  /** How many images a probe of this modality would be compared with. */
  public int imagesFor(Modality probe) {
    return switch (probe) {
      case PHOTO, SKETCH, THERMAL, NIR -> photos;
      case EAR -> scans;
    };
  }
}
