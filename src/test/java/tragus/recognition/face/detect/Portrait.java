package tragus.recognition.face.detect;

import java.util.random.RandomGenerator;
import tragus.core.sample.Eyes;
import tragus.core.sample.Raster;
import tragus.vision.Filters;

/** A picture with known eyes, and the things that happen to pictures. */
record Portrait(Raster image, Eyes eyes) {
  /** The worse eye's distance from the truth, as a share of the eye distance. */
  double error(Eyes found) {
    return Math.max(
            Math.hypot(found.leftX() - eyes.leftX(), found.leftY() - eyes.leftY()),
            Math.hypot(found.rightX() - eyes.rightX(), found.rightY() - eyes.rightY()))
        / eyes.distance();
  }

  /** Shifted by up to a tenth of its size, scaled by 0.7 to 1.4 and turned by up to 20 degrees. */
  Portrait jostled(RandomGenerator random) {
    var centre =
        new Offset(
            image.width() * random.nextDouble(0.4, 0.6),
            image.height() * random.nextDouble(0.4, 0.6));
    var place =
        new FaceAxes(
            centre, Math.toRadians(random.nextDouble(-20, 20)), random.nextDouble(0.7, 1.4));
    return placed(place, image.width(), image.height(), (x, y) -> between(place, x, y));
  }

  /** Laid on a background, with its middle at the frame's origin and its pixels at its unit. */
  Portrait on(Raster background, FaceAxes place) {
    Portrait smooth =
        place.unit() < 0.7 ? new Portrait(Filters.gaussian(image, 0.4 / place.unit()), eyes) : this;
    double reach = place.unit() * (image.width() + image.height()) / 2;
    return placed(
        place,
        background.width(),
        background.height(),
        (x, y) -> {
          if (place.origin().distanceTo(new Offset(x, y)) > reach) {
            return background.at(x, y);
          }
          Offset source = place.local(new Offset(x, y)).plus(middle());
          return image.contains(source.x(), source.y())
              ? smooth.between(place, x, y)
              : background.at(x, y);
        });
  }

  /** A square around the face, {@code side} eye distances wide. */
  Portrait cropped(double side) {
    int pixels = (int) (side * eyes.distance());
    int left = (int) ((eyes.leftX() + eyes.rightX() - pixels) / 2);
    int top = (int) (eyes.leftY() - pixels / 4.0);
    return new Portrait(
        Raster.of(pixels, pixels, (x, y) -> image.between(left + x, top + y)),
        new Eyes(
            eyes.leftX() - left, eyes.leftY() - top, eyes.rightX() - left, eyes.rightY() - top));
  }

  /** With a blot on or near one eye, out of focus, or dim and grainy. */
  Portrait damaged(RandomGenerator random) {
    double unit = eyes.distance();
    return new Portrait(
        switch (random.nextInt(3)) {
          case 0 ->
              blotted(
                  (random.nextBoolean() ? left() : right())
                      .plus(
                          new Offset(random.nextGaussian(), random.nextGaussian())
                              .times(0.12 * unit)),
                  unit * random.nextDouble(0.12, 0.3),
                  random.nextDouble());
          case 1 -> Filters.gaussian(image, unit * random.nextDouble(0.05, 0.14));
          default -> {
            double grain = random.nextDouble(0.04, 0.12);
            yield image.map(
                grey -> Math.clamp(0.25 + 0.4 * grey + grain * random.nextGaussian(), 0, 1));
          }
        },
        eyes);
  }

  Raster blotted(Offset centre, double radius, double grey) {
    return Raster.of(
        image.width(),
        image.height(),
        (x, y) -> centre.distanceTo(new Offset(x, y)) < radius ? grey : image.at(x, y));
  }

  Offset left() {
    return new Offset(eyes.leftX(), eyes.leftY());
  }

  Offset right() {
    return new Offset(eyes.rightX(), eyes.rightY());
  }

  private Portrait placed(FaceAxes place, int width, int height, Raster.Field field) {
    return new Portrait(
        Raster.of(width, height, field),
        FaceAxes.through(
                place.inPicture(left().minus(middle())), place.inPicture(right().minus(middle())))
            .eyes());
  }

  private double between(FaceAxes place, int x, int y) {
    Offset source = place.local(new Offset(x, y)).plus(middle());
    return image.between(source.x(), source.y());
  }

  private Offset middle() {
    return new Offset(image.width() / 2.0, image.height() / 2.0);
  }
}
