package tragus.cli.base;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tragus.core.sample.ScanHints;
import tragus.core.sample.Side;

/** The options for range files that do not say these things themselves. */
final class ScanHintsMixin {
  @Option(names = "--unit", paramLabel = "mm|m", order = 900, description = "A range file's unit.")
  private ScanHints.@Nullable Unit unit;

  @Option(
      names = "--depth",
      paramLabel = "toward|away",
      order = 901,
      description = "Which way its Z grows, seen from the scanner.")
  private ScanHints.@Nullable Depth depth;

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

  public ScanHints hints() {

    return new ScanHints(unit, depth, pitch, side);
  }
}
