package tragus.recognition.method;

import java.util.function.IntFunction;
import tragus.core.sample.Sample;

/**
 * A gallery as training sees it.
 *
 * @param photoOf reads a photo of the person with this place in the gallery, from 0
 */
public record GalleryPhotos(int people, IntFunction<Sample> photoOf) {
  public static final GalleryPhotos NONE =
      new GalleryPhotos(
          0,
          place -> {
            throw new IndexOutOfBoundsException(place);
          });
}
