package tragus.face.eyes;

import java.util.Comparator;
import java.util.List;
import tragus.core.Eyes;
import tragus.core.Located;
import tragus.core.Raster;
import tragus.imaging.Cascade;
import tragus.imaging.Cascade.Hit;
import tragus.imaging.Filters;

/** Finds the eyes of every face in a picture. Any thread may call it. */
public final class EyeLocator {
  private static final int WORKING_SIZE = 400;

  private EyeLocator() {}

  /** One pair of eyes for each face, the most prominent first; empty if there is no face. */
  public static List<Located<Eyes>> find(Raster image) {
    double scale = Math.min(1, WORKING_SIZE / (double) Math.max(image.width(), image.height()));
    Raster small =
        Filters.resized(
            image,
            Math.max(1, (int) (image.width() * scale)),
            Math.max(1, (int) (image.height() * scale)));
    int margin = Math.min(small.width(), small.height()) / 6;
    Raster padded =
        Raster.of(
            small.width() + 2 * margin,
            small.height() + 2 * margin,
            (x, y) -> small.between(x - margin, y - margin));
    return Cascade.FACE.find(padded, Math.max(24, margin), 2 * WORKING_SIZE).stream()
        .sorted(Comparator.comparingDouble(face -> -face.size() * face.votes()))
        .map(
            face ->
                eyesOf(
                    image,
                    new Hit(
                        (face.x() - margin) / scale,
                        (face.y() - margin) / scale,
                        face.size() / scale,
                        face.votes())))
        .toList();
  }

  private static Located<Eyes> eyesOf(Raster image, Hit face) {
    Hit left =
        eyeNear(image, face.x() - 0.19 * face.size(), face.y() - 0.11 * face.size(), face.size());
    Hit right =
        eyeNear(image, face.x() + 0.19 * face.size(), face.y() - 0.11 * face.size(), face.size());
    int votes = Math.min(left.votes(), right.votes());
    return new Located<>(
        new Eyes(left.x(), left.y(), right.x(), right.y()), votes / (votes + 5.0), votes == 0);
  }

  private static Hit eyeNear(Raster image, double x, double y, double faceSize) {
    double step = faceSize / 140;
    Raster patch =
        Raster.of(
            57,
            57,
            (column, row) -> image.between(x + (column - 28) * step, y + (row - 28) * step));
    return Cascade.EYE.find(patch, 20, 44).stream()
        .max(Comparator.comparingInt(Hit::votes))
        .map(
            eye ->
                new Hit(
                    x + (eye.x() - 28) * step,
                    y + (eye.y() - 28) * step,
                    eye.size() * step,
                    eye.votes()))
        .orElse(new Hit(x, y, 0, 0));
  }
}
