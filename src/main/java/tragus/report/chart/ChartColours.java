package tragus.report.chart;

import java.util.Arrays;
import java.util.List;

/** A chart's colours for one background. Lines also differ in dash, for grey print and all eyes. */
public record ChartColours(int text, int muted, int grid, List<Integer> lines) {
  public static final ChartColours LIGHT =
      new ChartColours(
          0xff1b2430,
          0xff596575,
          0xffe1e5ea,
          List.of(
              0xff0b66b3, 0xffd2570a, 0xff0a8a66, 0xffb04f96, 0xff6b7280, 0xffa88400, 0xff3aa5d9));
  public static final ChartColours DARK =
      new ChartColours(
          0xffdfe5ec,
          0xff98a3b1,
          0xff2c333d,
          List.of(
              0xff5cb0ff, 0xffff9a52, 0xff3fd0a4, 0xffe58fcf, 0xffb4bcc8, 0xffe6cc4c, 0xffa6e1ff));

  private static final double[][] DASHES = {{}, {4, 1.5}, {1.2, 1.2}, {5, 1.2, 1.2, 1.2}};

  public int line(int series) {
    return lines.get(series % lines.size());
  }

  int band(int series) {
    return (line(series) & 0xffffff) | 0x1e000000;
  }

  static double[] dashes(int series, double lineWidth) {
    return Arrays.stream(DASHES[series % DASHES.length])
        .map(length -> length * lineWidth)
        .toArray();
  }
}
