package tragus.cli.base;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tragus.core.sample.FileHints;
import tragus.core.sample.Side;

/** The options for files that do not say these things themselves. */
final class FileHintsMixin {
  @Option(
      names = "--unit",
      paramLabel = "mm|cm|m|in",
      order = 900,
      description = "A range file's unit.")
  private FileHints.@Nullable Unit unit;

  @Option(
      names = "--depth",
      paramLabel = "toward|away",
      order = 901,
      description = "Which way its Z grows, seen from the scanner.")
  private FileHints.@Nullable Depth depth;

  @Option(
      names = "--pitch",
      converter = Numbers.Positive.class,
      paramLabel = "MM",
      order = 902,
      description = "Millimetres between a depth image's pixels.")
  private @Nullable Double pitch;

  @Option(
      names = "--side",
      paramLabel = "left|right",
      order = 903,
      description = "Which ear it shows.")
  private @Nullable Side side;

  @Option(
      names = "--picture",
      converter = Numbers.Count.class,
      paramLabel = "N",
      order = 904,
      description = "Which picture of a PDF or TIFF, from 1. Default: the one with a face.")
  private @Nullable Integer picture;

  public FileHints hints() {
    return new FileHints(unit, depth, pitch, side).withPicture(picture);
  }
}
