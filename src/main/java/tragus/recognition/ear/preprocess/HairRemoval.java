package tragus.recognition.ear.preprocess;

import java.util.Arrays;
import java.util.stream.IntStream;
import tragus.core.sample.Raster;
import tragus.vision.Filters;

/**
 * Tells hair from skin. A scanner returns hair rough and full of gaps over an area, whereas skin
 * breaks only along the lines where one fold hides another. So rough areas go, with a margin, and
 * the skin then grows back up to the step at which the hair begins.
 */
final class HairRemoval {
  /** Strands show between points this far apart, where a fold is still nearly straight. */
  private static final double STRIDE_MM = 1.1;

  /** The second difference that skin may have, between points a stride apart or nearer. */
  private static final double BEND_MM = 1.2;

  // Noise differs between scanners, so "rough" is also relative to the calmest part of this scan.
  private static final double CALM_SHARE = 0.3;
  private static final double TIMES_CALM = 4;

  private static final double AREA_MM = 3.5;
  private static final double MOSTLY_ROUGH = 0.55;
  private static final double MARGIN_MM = 2;
  private static final double IN_THE_MARGIN = 0.05;
  private static final double REGROWN_MM = 10;

  private HairRemoval() {}

  /** The depth map with no value where there is hair. */
  static Raster skin(Raster depth, double pitch) {
    Raster share = Gaps.smoothed(rough(depth, pitch), AREA_MM / pitch);
    Raster near =
        Filters.gaussian(share.map(rough -> rough > MOSTLY_ROUGH ? 1 : 0), MARGIN_MM / pitch);
    float[] skin = depth.values().clone();
    for (int i = 0; i < skin.length; i++) {
      skin[i] =
          share.values()[i] > MOSTLY_ROUGH || near.values()[i] > IN_THE_MARGIN
              ? Float.NaN
              : skin[i];
    }
    return regrown(Gaps.like(depth, skin), depth, pitch);
  }

  /** 1 where the surface bends sharply or has a gap beside it, and 0 where it is smooth. */
  private static Raster rough(Raster depth, double pitch) {
    int across = (int) Math.max(1, Math.round(STRIDE_MM / pitch));
    int down = across * depth.width();
    float[] z = depth.values();
    float[] bends = new float[z.length];
    Arrays.fill(bends, Float.NaN);
    for (int i = down; i < z.length - down; i++) {
      bends[i] =
          Math.max(
              Math.abs(z[i - across] + z[i + across] - 2 * z[i]),
              Math.abs(z[i - down] + z[i + down] - 2 * z[i]));
    }
    Raster bend = Gaps.like(depth, bends);
    float calm = Gaps.roughQuantile(bend, CALM_SHARE);
    double most = Math.max(mostBend(across * pitch), TIMES_CALM * calm);
    return Gaps.masked(bend.map(one -> one <= most ? 0 : 1), depth);
  }

  /** A fold's second difference grows with the square of the distance between the points. */
  private static double mostBend(double apart) {
    return BEND_MM * Math.max(1, Math.pow(apart / STRIDE_MM, 2));
  }

  /** Takes back, a row of points at a time, those that carry on in line with the skin. */
  private static Raster regrown(Raster sure, Raster depth, double pitch) {
    float[] z = depth.values();
    float[] skin = sure.values().clone();
    int w = depth.width();
    double most = mostBend(pitch);
    int[] removed =
        IntStream.range(2 * w, z.length - 2 * w)
            .filter(i -> Float.isNaN(skin[i]) && !Float.isNaN(z[i]))
            .toArray();
    int[] ways = {1, -1, w, -w};
    for (double grown = 0; grown < REGROWN_MM; grown += pitch) {
      float[] before = skin.clone();
      for (int i : removed) {
        for (int way : ways) {
          if (Math.abs(z[i] - 2 * before[i + way] + before[i + 2 * way]) < most) {
            skin[i] = z[i];
          }
        }
      }
    }
    return Gaps.like(depth, skin);
  }
}
