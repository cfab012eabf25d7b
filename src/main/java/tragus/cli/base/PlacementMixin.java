package tragus.cli.base;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Eyes;
import tragus.core.sample.FileHints;
import tragus.core.sample.FivePoints;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;
import tragus.records.searches.Step;
import tragus.search.ClipProbes;

/**
 * The options that say how a probe is to be read: preparation steps, and landmarks placed by hand.
 */
public final class PlacementMixin {
  @Option(
      names = "--eyes",
      paramLabel = "X,Y,X,Y",
      order = 700,
      description =
          "The eyes, in pixels of the upright, prepared image. Repeat it for each of several probes.")
  private List<Eyes> eyes = new ArrayList<>();

  @Option(
      names = "--profile",
      paramLabel = "X,Y,X,Y,X,Y",
      order = 700,
      description =
          "In place of --eyes, for a head seen from the side: the eye, the tip of the nose and the corner of the mouth.")
  private @Nullable String profile;

  @Option(
      names = "--ear",
      paramLabel = "COLUMN,ROW,DEGREES",
      order = 701,
      description = "The ear's canal and its clockwise turn. Needs --side.")
  private @Nullable String ear;

  @Option(
      names = "--step",
      paramLabel = "STEP",
      order = 702,
      description =
          "Prepare the image, in the order given: crop:LEFT,TOP,WIDTH,HEIGHT, rotate:DEGREES, levels:BLACK,WHITE (0 to 1), gamma:G, window:LOW,HIGH (16-bit counts), invert, mirror, aspect:FACTOR (2 doubles the width, 0.5 the height), equalise:AMOUNT, sharpen:AMOUNT,RADIUS, denoise:NOISE, deblock:EDGE, deinterlace:upper|lower.")
  private List<Step> steps = new ArrayList<>();

  @Option(
      names = "--frame",
      paramLabel = "N",
      order = 703,
      description = "Use this one frame of a video, counted from 0.")
  private @Nullable Integer frame;

  @Mixin FileHintsMixin scans = new FileHintsMixin();

  @SuppressWarnings("NullAway.Init") // picocli sets it
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  public List<Step> steps(Path file) {
    return steps(file, file.toString());
  }

  /** The steps for a file that the user knows by this name. */
  public List<Step> steps(Path file, String name) {
    try {
      return Stream.concat(
              Stream.ofNullable(frame).map(number -> ClipProbes.step(file, number)), steps.stream())
          .toList();
    } catch (Problem problem) {
      throw problem.in(name);
    }
  }

  public boolean hasEyesForEach(int files) {
    return eyes.size() == files;
  }

  public boolean hasSteps() {
    return !steps.isEmpty() || frame != null;
  }

  public boolean isGiven() {
    return !eyes.isEmpty()
        || frame != null
        || profile != null
        || ear != null
        || !steps.isEmpty()
        || !hints().equals(FileHints.NONE);
  }

  public FileHints hints() {
    return scans.hints();
  }

  /** The landmarks given for one of several probes, or null if they are to be located. */
  public @Nullable Landmarks landmarks(Modality modality, int probe, int probes) {
    if (!modality.isRange() ? ear != null : !eyes.isEmpty() || profile != null) {
      throw wrong("--eyes and --profile are for faces, and --ear for ears.");
    }
    if (profile != null) {
      return profile(profile, probes);
    }
    if (eyes.size() > 1 && eyes.size() != probes) {
      throw wrong("Give --eyes once for all probes, or once for each.");
    }
    if (ear == null) {
      return eyes.isEmpty() ? null : eyes.get(Math.min(probe, eyes.size() - 1));
    }
    Side side = hints().side();
    if (side == null) {
      throw wrong("--ear needs --side.");
    }
    try {
      double[] place = Converters.numbers(ear, "COLUMN,ROW,DEGREES");
      return new EarPose(place[0], place[1], place[2], side);
    } catch (Problem problem) {
      throw wrong("--ear: " + problem.getMessage());
    }
  }

  private Landmarks profile(String text, int probes) {
    if (!eyes.isEmpty() || probes > 1) {
      throw wrong("--profile is for one probe, in place of --eyes.");
    }
    try {
      double[] n = Converters.numbers(text, "X,Y,X,Y,X,Y");
      return FivePoints.ofProfile(n[0], n[1], n[2], n[3], n[4], n[5]);
    } catch (Problem problem) {
      throw wrong("--profile: " + problem.getMessage());
    }
  }

  private ParameterException wrong(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
