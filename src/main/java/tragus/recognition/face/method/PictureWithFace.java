package tragus.recognition.face.method;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.sample.Eyes;
import tragus.core.sample.Located;
import tragus.core.sample.Raster;
import tragus.core.sample.Source;
import tragus.io.MissingHints;
import tragus.io.MissingHints.Hint;
import tragus.io.image.ImageFile;
import tragus.recognition.face.detect.EyeLocator;
import tragus.recognition.face.detect.UprightTurn;

/**
 * Chooses among the pages of a TIFF or the pictures of a PDF: the one with a face, or else the user
 * does.
 */
final class PictureWithFace {
  /** Each costs a search for faces. */
  private static final int MOST_LOOKED_AT = 30;

  /** A picture with this many times the pixels of the next is the subject, and the rest logos. */
  private static final int DOMINANCE = 5;

  private record Look(int number, long pixels, boolean face, boolean certain) {}

  private PictureWithFace() {}

  /** Its number, from 1. */
  static int in(ImageFile file, Source source) {
    if (file.count() > MOST_LOOKED_AT) {
      throw ask("The file holds " + file.count() + " pictures, too many to look through.");
    }
    List<Look> looks =
        Parallel.map(
            IntStream.rangeClosed(1, file.count()).boxed().toList(),
            number -> look(file, number, source));
    List<Look> faces =
        looks.stream().anyMatch(Look::certain)
            ? looks.stream().filter(Look::certain).toList()
            : looks.stream().filter(Look::face).toList();
    if (faces.size() == 1
        || (source.landmarks() != null && !faces.isEmpty() && faces.getFirst().number == 1)) {
      return faces.getFirst().number;
    }
    if (!faces.isEmpty()) {
      throw ask(
          "Pictures "
              + faces.stream()
                  .map(look -> String.valueOf(look.number))
                  .collect(Collectors.joining(" and "))
              + " of the file each show a face.");
    }
    List<Look> bySize =
        looks.stream().sorted(Comparator.comparingLong(Look::pixels).reversed()).toList();
    if (bySize.get(0).pixels >= DOMINANCE * bySize.get(1).pixels) {
      return bySize.getFirst().number;
    }
    if (source.landmarks() != null) {
      return 1;
    }
    throw ask("The file holds " + file.count() + " pictures, and no face was found in any.");
  }

  /** No network helps, since the file must open alike wherever it goes. */
  private static Look look(ImageFile file, int number, Source source) {
    Raster image = file.numbered(number).grey(source.modality()).content();
    List<Located<Eyes>> faces = EyeLocator.find(image);
    boolean certain =
        faces.stream().anyMatch(face -> !face.doubtful())
            || UprightTurn.of(image, false).isPresent();
    return new Look(number, image.values().length, certain || !faces.isEmpty(), certain);
  }

  private static Problem ask(String why) {
    return MissingHints.ask(why, Set.of(Hint.PICTURE));
  }
}
