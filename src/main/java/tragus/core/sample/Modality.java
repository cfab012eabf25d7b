package tragus.core.sample;

import java.util.List;
import java.util.stream.Stream;
import tragus.core.Spelled;

/** How a sample was captured. */
public enum Modality implements Spelled {
  PHOTO,
  SKETCH,
  THERMAL,
  NIR,
  EAR;

  /** The modalities that a gallery can hold. */
  public static List<Modality> references() {
    return Stream.of(values()).map(Modality::reference).distinct().toList();
  }

  /** What a gallery must hold to be searched with a probe of this modality. */
  public Modality reference() {
    return switch (this) {
      case PHOTO, SKETCH, THERMAL, NIR -> PHOTO;
      case EAR -> EAR;
    };
  }

  /** Whether its files are range scans, as opposed to pictures. */
  public boolean isRange() {
    return switch (this) {
      case PHOTO, SKETCH, THERMAL, NIR -> false;
      case EAR -> true;
    };
  }
}
