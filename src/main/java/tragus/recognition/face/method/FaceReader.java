package tragus.recognition.face.method;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Eyes;
import tragus.core.sample.FaceLandmarks;
import tragus.core.sample.HeadPose;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.recognition.face.detect.Glance;
import tragus.recognition.face.detect.Squash;
import tragus.recognition.face.detect.TurnedHead;
import tragus.recognition.face.detect.UprightTurn;
import tragus.recognition.face.network.FaceNetworks;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Locator;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Reading;
import tragus.recognition.method.Track;
import tragus.records.searches.Step;

/** Opens a picture, and finds or checks the eyes of the faces in it. */
final class FaceReader implements Locator {
  private static final int LEAST_EYE_DISTANCE = 8;

  /** A second face counts as a rival from this share of the first one's size. */
  private static final double RIVAL_SIZE = 0.7;

  /** A face within this share of the width from the middle is whom the picture was taken of. */
  private static final double MIDDLE = 0.1;

  private final FaceNetworks networks;

  FaceReader(FaceNetworks networks) {
    this.networks = networks;
  }

  @Override
  public Locator with(NetworkShelf shelf) {
    return new FaceReader(FaceNetworks.detectorOf(shelf.networks(), shelf));
  }

  @Override
  public Optional<HeadPose> pose(Sample sample) {
    return Optional.of(networks.pose((Sample.Face) sample));
  }

  @Override
  public Capture open(Source source, List<Step> steps) {
    return FaceFile.open(source, steps);
  }

  @Override
  public Track.Followed follow(Source clip, Progress progress) {
    return VideoFaces.follow(clip, networks, progress);
  }

  @Override
  public Reading locate(Source source, List<Step> steps) {
    Reading reading = locate(FaceFile.open(source, steps));
    if (source.modality() == Modality.THERMAL) {
      return reading;
    }
    // Steps that move pixels refer to the picture as it lies.
    boolean turnable = source.hints().turn() == null && steps.stream().noneMatch(Step::moves);
    OptionalInt turn =
        turnable && !showsUprightFace(reading)
            ? UprightTurn.of(reading.capture().raster(), reading.found().isEmpty())
            : OptionalInt.empty();
    return checkedForSquash(
        turn.isEmpty()
            ? reading
            : locate(
                FaceFile.open(
                    source.withHints(reading.capture().hints().withTurn(turn.getAsInt())), steps)));
  }

  private boolean showsUprightFace(Reading reading) {
    if (reading.found().isEmpty()) {
      return false;
    }
    Raster image = reading.capture().raster();
    return reading.doubtful()
        ? Glance.seesClearFaceAt(eyesOf(reading), image)
        : networks.detector() == null || Glance.seesFaceAt(eyesOf(reading), image);
  }

  private static Eyes eyesOf(Reading reading) {
    return ((FaceLandmarks) reading.found().getFirst()).eyes();
  }

  /** It is only flagged, since some faces are narrow and no guess may reshape one. */
  private Reading checkedForSquash(Reading reading) {
    Raster image = reading.capture().raster();
    OptionalDouble widen =
        reading.found().isEmpty() || reading.isProposal()
            ? Squash.in(image)
            : Squash.at(eyesOf(reading), image);
    if (widen.isEmpty()) {
      return reading;
    }
    boolean narrow = widen.getAsDouble() > 1;
    String note =
        "The face looks squashed, as if stored at half its %s. If it is, mend it with the step aspect:%s."
            .formatted(narrow ? "width" : "height", narrow ? "2" : "0.5");
    Problem unclear =
        reading.found().isEmpty()
            ? new Problem(Problem.Code.NOTHING_LOCATED, "No face was found. " + note)
            : reading.unclear();
    return new Reading(
        this,
        ((Capture.Image) reading.capture()).noting(note),
        reading.found(),
        true,
        unclear,
        new Step.Aspect(widen.getAsDouble()));
  }

  private Reading locate(Capture capture) {
    List<Located<FaceLandmarks>> faces =
        networks.locate(capture.raster(), capture.modality()).stream()
            .filter(face -> isUsable(face.landmarks(), capture.raster()))
            .toList();
    if (capture.modality() != Modality.THERMAL) {
      return faces.isEmpty()
          ? profile(capture).orElseGet(() -> choose(capture, faces))
          : choose(capture, faces);
    }
    if (faces.isEmpty()) {
      return Reading.ofNothing(
          this, capture, byHand("The eyes of this thermal image must be placed by hand"));
    }
    // Eyes hardly show in heat, so no search rests on a proposal that nobody has looked at.
    return new Reading(
        this,
        capture,
        faces.stream().<Landmarks>map(face -> face.landmarks().eyes()).toList(),
        true,
        new Problem(
                Problem.Code.NOTHING_LOCATED,
                "The eyes of a thermal image must be confirmed or placed by hand. Tragus proposes "
                    + typed(faces.getFirst().landmarks())
                    + ".")
            .orInACommand("Look at them, then give --eyes."));
  }

  private Optional<Reading> profile(Capture capture) {
    return TurnedHead.in(capture.raster())
        .map(TurnedHead::points)
        .filter(points -> isUsable(points, capture.raster()))
        .map(
            points ->
                new Reading(
                    this,
                    capture,
                    List.of(points),
                    true,
                    new Problem(
                            Problem.Code.NOTHING_LOCATED,
                            "The head seems to be turned to a profile, which Tragus can find and match only with a detector and an embedder network. Add those, or confirm its points in the window.")
                        .orInACommand("For a probe, --profile gives them.")));
  }

  /** Decides whom a picture was taken of, given its faces with the most prominent first. */
  Reading choose(Capture capture, List<Located<FaceLandmarks>> faces) {
    if (faces.isEmpty()) {
      return Reading.ofNothing(
          this,
          capture,
          byHand(
              "No face was found."
                  + (networks.detector() == null
                      ? " A head that is turned, or very small, needs a detector network."
                      : "")
                  + " If there is a face, place its eyes by hand"));
    }
    FaceLandmarks first = faces.getFirst().landmarks();
    List<FaceLandmarks> rivals =
        faces.stream()
            .skip(1)
            .filter(face -> !face.doubtful())
            .map(Located::landmarks)
            .filter(face -> face.size() >= RIVAL_SIZE * first.size())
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
      // A manifest's eyes were placed by people who saw the picture, and its rows may be millions.
      return mend || !isUsable(eyes, image.raster())
          ? Reading.of(this, capture, eyes, false)
          : checkedForSquash(Reading.of(this, capture, eyes, false));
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
    if (!(landmarks instanceof FaceLandmarks given && capture instanceof Capture.Image picture)) {
      throw new Problem("A face needs eye positions, not an ear's.");
    }
    Raster image = capture.raster();
    FaceLandmarks face = given.inImageOrder();
    if (!isInside(face, image)) {
      throw new Problem(
          "The given eyes lie outside the image, which is "
              + image.width()
              + " × "
              + image.height()
              + " pixels. Give them in pixels of the upright image.");
    }
    if (!isLargeEnough(face)) {
      throw new Problem(
          "The given eyes are less than "
              + LEAST_EYE_DISTANCE
              + " pixels apart. Give them in pixels, or use a larger image.");
    }
    if (isBlankAround(face.frame(), image)) {
      throw new Problem(
          Problem.Code.NOTHING_LOCATED,
          "There is no face at the given eyes: the image is blank there.");
    }
    return new Sample.Face(capture.modality(), image, face, picture.colour());
  }

  static boolean isUsable(FaceLandmarks face, Raster image) {
    return isInside(face, image) && isLargeEnough(face);
  }

  /** The far eye of a turned head is only a guess, and may lie past the edge. */
  private static boolean isInside(FaceLandmarks face, Raster image) {
    boolean left = image.contains(face.eyes().leftX(), face.eyes().leftY());
    boolean right = image.contains(face.eyes().rightX(), face.eyes().rightY());
    return face.points() == null ? left && right : left || right;
  }

  private static boolean isLargeEnough(FaceLandmarks face) {
    return face.size() >= LEAST_EYE_DISTANCE && face.eyes().distance() >= 1;
  }

  @Override
  public boolean distinct(Landmarks one, Landmarks other) {
    return one instanceof FaceLandmarks ours
        && other instanceof FaceLandmarks theirs
        && Math.hypot(
                theirs.eyes().leftX() - ours.eyes().leftX(),
                theirs.eyes().leftY() - ours.eyes().leftY())
            > ours.size();
  }

  private static Problem byHand(String why) {
    return new Problem(
            Problem.Code.NOTHING_LOCATED,
            why + ": in the window, or in the manifest's eye columns.")
        .orInACommand("For a probe, give --eyes or --profile.");
  }

  private static Problem several(FaceLandmarks first, List<FaceLandmarks> rivals) {
    String choices =
        Stream.concat(Stream.of(first), rivals.stream())
            .map(FaceReader::typed)
            .collect(Collectors.joining(" or "));
    return new Problem(
        Problem.Code.AMBIGUOUS,
        "The image shows several faces. Pick one by giving its eyes: " + choices + ".");
  }

  private static String typed(FaceLandmarks face) {
    Eyes eyes = face.eyes();
    return String.format(
        Locale.ROOT,
        "%.0f,%.0f,%.0f,%.0f",
        eyes.leftX(),
        eyes.leftY(),
        eyes.rightX(),
        eyes.rightY());
  }

  private static double offCentre(FaceLandmarks face, Capture capture) {
    Eyes eyes = face.eyes();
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
