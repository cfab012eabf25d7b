package tragus.recognition.method;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.recognition.Archive;

/**
 * Learns one model.
 *
 * @param <D> a described image, which is far smaller than the image itself
 */
public interface Trainer<D> {
  /**
   * What to train.
   *
   * @param name null for one made of the modality and a number
   * @param method null for all that the preset offers
   */
  record Request(
      Modality probe,
      @Nullable String name,
      @Nullable String method,
      Preset preset,
      @Nullable Path embedder) {
    public static Request of(Modality probe, Preset preset) {
      return new Request(probe, null, null, preset, null);
    }
  }

  /**
   * A model.
   *
   * @param methods those that it can search with, the best first
   * @param enrolled the places of the gallery's people that it learned from
   * @param templates how the names of its templates begin
   */
  record Learned(
      Archive archive,
      List<String> methods,
      int subjects,
      List<Integer> enrolled,
      String templates) {}

  D describe(String subject, Sample sample);

  /** Learns from pairs. Where they are few, the gallery makes up the number. */
  Learned learn(List<D> images, GalleryPhotos gallery, Progress progress);

  /** Learns with no pairs at all. */
  Learned selfTrain(GalleryPhotos gallery, Progress progress);
}
