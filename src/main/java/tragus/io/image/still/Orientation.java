package tragus.io.image.still;

import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import tragus.core.Problem;
import tragus.core.sample.Raster;

/** What turns stored pixels upright: swapping rows with columns first, then reversing either. */
public record Orientation(boolean transposed, boolean mirrored, boolean upsideDown) {
  public static final Orientation UPRIGHT = new Orientation(false, false, false);

  public static Orientation clockwise(int degrees) {
    return switch (degrees) {
      case 0 -> UPRIGHT;
      case 90 -> ofTag(6);
      case 180 -> ofTag(3);
      case 270 -> ofTag(8);
      default -> throw new Problem("A picture can be turned by 0, 90, 180 or 270 degrees.");
    };
  }

  static Orientation of(Metadata metadata) {
    ExifIFD0Directory exif = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
    Integer tag = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
    return ofTag(tag == null ? 1 : tag);
  }

  static Orientation ofTag(int tag) {
    return switch (tag) {
      case 2 -> new Orientation(false, true, false);
      case 3 -> new Orientation(false, true, true);
      case 4 -> new Orientation(false, false, true);
      case 5 -> new Orientation(true, false, false);
      case 6 -> new Orientation(true, true, false);
      case 7 -> new Orientation(true, true, true);
      case 8 -> new Orientation(true, false, true);
      default -> UPRIGHT;
    };
  }

  public Raster upright(Raster stored) {
    // A record's equals is linked at first use, which a short command notices.
    if (!transposed && !mirrored && !upsideDown) {
      return stored;
    }
    int width = transposed ? stored.height() : stored.width();
    int height = transposed ? stored.width() : stored.height();
    return Raster.of(
        width,
        height,
        (column, row) -> {
          int x = mirrored ? width - 1 - column : column;
          int y = upsideDown ? height - 1 - row : row;
          return transposed ? stored.at(y, x) : stored.at(x, y);
        });
  }
}
