package tragus.recognition.face.training;

import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.features.Description;
import tragus.recognition.method.GalleryPhotos;

/**
 * The enrolled photos that a model learns from. There are never more than a fixed number, so
 * training takes no longer for a larger gallery.
 *
 * @param people whose photo each is, by their places in the gallery
 */
public record GallerySample(List<Integer> people, List<Description> photos) {
  public static final GallerySample NONE = new GallerySample(List.of(), List.of());

  /** With fewer people a model is no better than none, and its sums would say much of each. */
  public static final int FEWEST_PEOPLE = 100;

  public static final int MOST_PEOPLE = 750;

  /**
   * Reads one photo each of at most so many people, spread evenly through a gallery. Someone whose
   * photo cannot be read is left out.
   */
  public static GallerySample of(GalleryPhotos gallery, int atMost, Progress progress) {
    int people = gallery.people();
    int count = Math.min(people, atMost);
    var recipe = Recipe.of(Preset.TUNED, null, null);
    var read = new ConcurrentHashMap<Integer, Description>();
    Parallel.forEach(
        count,
        "Reading enrolled photos",
        progress,
        i -> {
          int person = (int) ((long) i * people / count);
          try {
            read.put(person, recipe.describe((Sample.Face) gallery.photoOf().apply(person)));
          } catch (Problem problem) {
            // One damaged original must not stop every search. Verification reports it.
            var _ = problem.ofOneItem();
          }
        });
    var inOrder = new TreeMap<>(read);
    return new GallerySample(List.copyOf(inOrder.keySet()), List.copyOf(inOrder.values()));
  }
}
