package tragus.recognition.face.method;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.sample.Eyes;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.ScanHints;
import tragus.core.sample.Source;
import tragus.io.OpenedFile;
import tragus.io.image.ImageFile;
import tragus.recognition.face.detect.EyeLocator;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Locator;
import tragus.recognition.method.Reading;
import tragus.records.searches.Step;

/** Opens a picture, and finds or checks the eyes of the faces in it. */
final class FaceReader implements Locator {
  private static final int LEAST_EYE_DISTANCE = 8;

  /** A second face counts as a rival from this share of the first one's size. */
  private static final double RIVAL_SIZE = 0.7;

  /** A face within this share of the width from the middle is whom the picture was taken of. */
  private static final double MIDDLE = 0.1;

  @Override
  public Capture open(Source source, List<Step> steps) {
    OpenedFile<Raster> image =
        steps.reversed().stream()
            .filter(Step.Window.class::isInstance)
            .map(Step.Window.class::cast)
            .findFirst()
            .map(
                window ->
                    new OpenedFile<>(
                        ImageFile.windowed(source.path(), window.low(), window.high()),
                        List.<String>of()))
            .orElseGet(() -> ImageFile.open(source.path(), source.modality()));
    return new Capture.Image(
        source.modality(), Preparation.apply(image.content(), steps), image.notes());
  }

  @Override
  public Reading locate(Capture capture, ScanHints hints) {
    if (capture.modality() == Modality.THERMAL) {
      return Reading.ofNothing(
          this, capture, byHand("The eyes of a thermal image must be placed by hand"));
    }
    return choose(capture, EyeLocator.find(capture.raster()));
  }

  /** Decides whom a picture was taken of, given its faces with the most prominent first. */
  Reading choose(Capture capture, List<Located<Eyes>> faces) {
    if (faces.isEmpty()) {
      return Reading.ofNothing(
          this, capture, byHand("No face was found. If there is one, place its eyes by hand"));
    }
    Eyes first = faces.getFirst().landmarks();
    List<Eyes> rivals =
        faces.stream()
            .skip(1)
            .filter(face -> !face.doubtful())
            .map(Located::landmarks)
            .filter(eyes -> eyes.distance() >= RIVAL_SIZE * first.distance())
            .toList();
    boolean unclear =
        !rivals.isEmpty()
            && (offCentre(first, capture) > MIDDLE
                || rivals.stream().anyMatch(rival -> offCentre(rival, capture) < 2 * MIDDLE));
    return new Reading(
        this,
        capture,
        faces.stream().<Landmarks>map(Located::landmarks).toList(),
        faces.getFirst().doubtful() || !rivals.isEmpty(),
        unclear ? several(first, rivals) : null);
  }

  @Override
  public Reading check(Capture capture, Landmarks given, boolean mend) {
    if (!(given instanceof Eyes listed && capture instanceof Capture.Image image)
        || image.modality() == Modality.THERMAL
        || listed.distance() < 1) {
      return Reading.of(this, capture, given, false);
    }
    Eyes eyes = listed.inImageOrder();
    List<Eyes> missed = GivenEyes.facesMissedBy(eyes, image.raster());
    if (missed.isEmpty()) {
      return Reading.of(this, capture, eyes, false);
    }
    return missed.stream()
        .filter(face -> mend && GivenEyes.areRescaled(eyes, face))
        .findFirst()
        .map(
            face ->
                Reading.of(
                    this,
                    image.noting(
                        "The given eyes belong to a copy of another size, so the eyes were located anew."),
                    face,
                    true))
        .orElseGet(
            () ->
                Reading.of(
                    this,
                    image.noting(
                        "The given eyes lie beside the face that was found in the picture. Check them."),
                    eyes,
                    true));
  }

  @Override
  public Sample sample(Capture capture, Landmarks landmarks) {
    if (!(landmarks instanceof Eyes given)) {
      throw new Problem("A face needs eye positions, not an ear's.");
    }
    Raster image = capture.raster();
    Eyes eyes = given.inImageOrder();
    if (!image.contains(eyes.leftX(), eyes.leftY())
        || !image.contains(eyes.rightX(), eyes.rightY())) {
      throw new Problem(
          "The given eyes lie outside the image, which is "
              + image.width()
              + " × "
              + image.height()
              + " pixels. Give them in pixels of the upright image.");
    }
    if (eyes.distance() < LEAST_EYE_DISTANCE) {
      throw new Problem(
          "The given eyes are less than "
              + LEAST_EYE_DISTANCE
              + " pixels apart. Give them in pixels, or use a larger image.");
    }
    if (isBlankAround(eyes, image)) {
      throw new Problem(
          Problem.Code.NOTHING_LOCATED,
          "There is no face at the given eyes: the image is blank there.");
    }
    return new Sample.Face(capture.modality(), image, eyes);
  }

  @Override
  public boolean distinct(Landmarks one, Landmarks other) {
    return one instanceof Eyes ours
        && other instanceof Eyes theirs
        && Math.hypot(theirs.leftX() - ours.leftX(), theirs.leftY() - ours.leftY())
            > ours.distance();
  }

  private static Problem byHand(String why) {
    return new Problem(
            Problem.Code.NOTHING_LOCATED,
            why + ": in the window, or in the manifest's eye columns.")
        .orInACommand("For a probe, give --eyes.");
  }

  private static Problem several(Eyes first, List<Eyes> rivals) {
    String choices =
        Stream.concat(Stream.of(first), rivals.stream())
            .map(
                eyes ->
                    String.format(
                        Locale.ROOT,
                        "%.0f,%.0f,%.0f,%.0f",
                        eyes.leftX(),
                        eyes.leftY(),
                        eyes.rightX(),
                        eyes.rightY()))
            .collect(Collectors.joining(" or "));
    return new Problem(
        Problem.Code.AMBIGUOUS,
        "The image shows several faces. Pick one by giving its eyes: " + choices + ".");
  }

  private static double offCentre(Eyes eyes, Capture capture) {
    return Math.abs((eyes.leftX() + eyes.rightX()) / 2 / capture.raster().width() - 0.5);
  }

  private static boolean isBlankAround(Eyes eyes, Raster image) {
    double step = eyes.distance() / 16;
    Raster around =
        Raster.of(
            32,
            32,
            (c, r) -> image.between(eyes.leftX() + (c - 8) * step, eyes.leftY() + (r - 8) * step));
    return around.quantile(1) - around.quantile(0) < 1e-4;
  }
}
