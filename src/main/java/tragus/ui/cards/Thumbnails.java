package tragus.ui.cards;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.util.Subscription;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;
import tragus.ui.jobs.Fetcher;
import tragus.ui.jobs.Tasks;
import tragus.ui.kit.Images;
import tragus.vision.Picture;

/** Small pictures, read in the background. One that cannot be read leaves its place empty. */
public final class Thumbnails<K> {
  private final Fetcher<K, Optional<Image>> fetcher;

  /** An image of a gallery. */
  public record Enrolled(String gallery, EnrolledImage image) {}

  public Thumbnails(Tasks tasks, Function<K, Picture> read) {
    fetcher =
        new Fetcher<>(tasks, key -> Optional.of(Images.of(read.apply(key))), _ -> Optional.empty());
  }

  public static Thumbnails<Enrolled> ofGalleries(Lab lab, Tasks tasks) {
    return new Thumbnails<>(tasks, key -> lab.galleries().thumbnail(key.gallery, key.image));
  }

  public Subscription request(K key, Consumer<Image> taker) {
    return fetcher.request(key, image -> image.ifPresent(taker));
  }

  /** A view of this height, which fills once the picture has been read. */
  public ImageView view(K key, double height) {
    var view = new ImageView();
    view.setFitHeight(height);
    view.setPreserveRatio(true);
    request(key, view::setImage);
    return view;
  }

  public void clear() {
    fetcher.clear();
  }
}
