package tragus.recognition.method;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.sample.Eyes;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Located;
import tragus.core.sample.Sample;

/**
 * A file that opened, and what was found in it.
 *
 * @param found the given landmarks, or else each face or ear located, the most prominent first
 * @param problems why nothing was found, if nothing was
 */
public record Reading(
    Capture capture, List<Located<? extends Landmarks>> found, List<String> problems) {
  /** A second face counts as a rival from this share of the first one's size. */
  private static final double RIVAL_SIZE = 0.7;

  /** A face within this share of the width from the middle is whom the picture was taken of. */
  private static final double MIDDLE = 0.1;

  /** The most prominent face, or the ear. */
  public Sample sample() {
    if (found.isEmpty()) {
      throw new Problem(String.join(" ", problems));
    }
    return capture.at(found.getFirst().landmarks());
  }

  /** The same, unless it is unclear who is meant: a wrong face under a name is worse than none. */
  public Sample onlySample() {
    List<Eyes> rivals = rivals();
    if (!rivals.isEmpty()
        && found.getFirst().landmarks() instanceof Eyes first
        && (offCentre(first) > MIDDLE
            || rivals.stream().anyMatch(rival -> offCentre(rival) < 2 * MIDDLE))) {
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
      throw new Problem(
          "The image shows several faces. Pick one by giving its eyes: " + choices + ".");
    }
    return sample();
  }

  /** Whether a person should look at the landmarks of {@link #sample}. */
  public boolean doubtful() {
    return found.isEmpty() || found.getFirst().doubtful() || !rivals().isEmpty();
  }

  private List<Eyes> rivals() {
    if (found.isEmpty() || !(found.getFirst().landmarks() instanceof Eyes first)) {
      return List.of();
    }
    return found.stream()
        .skip(1)
        .filter(face -> !face.doubtful())
        .map(face -> (Eyes) face.landmarks())
        .filter(eyes -> eyes.distance() >= RIVAL_SIZE * first.distance())
        .toList();
  }

  private double offCentre(Eyes eyes) {
    return Math.abs((eyes.leftX() + eyes.rightX()) / 2 / capture.raster().width() - 0.5);
  }
}
