package tragus.recognition.ear.preprocess;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import tragus.core.sample.Raster;

/** Takes out of a depth map what is not skin. */
public final class ScanCleaning {
  private static final double SPIKE_MM = 1.2;
  private static final double ROUGH_MM = 0.6;
  private static final double HAIR_REACH_MM = 4;

  /** Millimetres of broken edge in a square millimetre. The folds of an ear have fewer. */
  private static final double HAIR_DENSITY = 0.45;

  private ScanCleaning() {}

  /** Drops each point that fewer than two of its eight neighbours lie close to. */
  public static Raster withoutSpikes(Raster depth, double pitch) {
    float close = (float) (SPIKE_MM + pitch);
    float[] kept = depth.values().clone();
    for (int row = 0; row < depth.height(); row++) {
      for (int column = 0; column < depth.width(); column++) {
        if (!Float.isNaN(depth.at(column, row)) && !supported(depth, column, row, close)) {
          kept[row * depth.width() + column] = Float.NaN;
        }
      }
    }
    return Gaps.like(depth, kept);
  }

  private static boolean supported(Raster depth, int column, int row, float close) {
    float z = depth.at(column, row);
    int agreeing = 0;
    for (int r = Math.max(0, row - 1); r <= row + 1 && r < depth.height() && agreeing < 3; r++) {
      for (int c = Math.max(0, column - 1); c <= column + 1 && c < depth.width(); c++) {
        agreeing += Math.abs(depth.at(c, r) - z) < close ? 1 : 0;
      }
    }
    return agreeing >= 3;
  }

  /**
   * Drops hair as release 1.0.0 did, whose lists must replay. {@link HairRemoval} leaves far less.
   */
  static Raster withoutHairAsReleased(Raster depth, double pitch) {
    Raster roughness = roughness(depth);
    // Noise differs between scanners, so "rough" is also relative to this scan's skin.
    double rough = Math.max(ROUGH_MM, 3.5 * Gaps.roughQuantile(roughness, 0.5));
    float[] broken = new float[depth.values().length];
    for (int i = 0; i < broken.length; i++) {
      broken[i] =
          Float.isNaN(depth.values()[i]) ? Float.NaN : roughness.values()[i] <= rough ? 0 : 1;
    }
    float[] share = Gaps.smoothed(Gaps.like(depth, broken), HAIR_REACH_MM / pitch).values();
    double most = Math.min(0.75, HAIR_DENSITY * pitch);
    float[] kept = depth.values().clone();
    for (int i = 0; i < kept.length; i++) {
      kept[i] = share[i] > most ? Float.NaN : kept[i];
    }
    return Gaps.like(depth, kept);
  }

  /**
   * Drops each piece of fewer than so many points. Neighbours within a step of each other's depth
   * are one piece.
   */
  public static Raster withoutScraps(Raster depth, int least, double step) {
    float[] kept = depth.values().clone();
    var seen = new BitSet();
    for (int start = 0; start < kept.length; start = seen.nextClearBit(start + 1)) {
      List<Integer> piece = piece(depth, start, step, seen);
      if (piece.size() < least) {
        piece.forEach(point -> kept[point] = Float.NaN);
      }
    }
    return Gaps.like(depth, kept);
  }

  private static List<Integer> piece(Raster depth, int start, double step, BitSet seen) {
    float[] z = depth.values();
    int w = depth.width();
    List<Integer> piece = new ArrayList<>(List.of(start));
    seen.set(start);
    for (int done = 0; done < piece.size(); done++) {
      int at = piece.get(done);
      for (int next :
          new int[] {at % w > 0 ? at - 1 : at, at % w < w - 1 ? at + 1 : at, at - w, at + w}) {
        if (next >= 0 && next < z.length && !seen.get(next) && Math.abs(z[next] - z[at]) < step) {
          seen.set(next);
          piece.add(next);
        }
      }
    }
    return piece;
  }

  /** How far each point lies from the mean of its four neighbours; NaN beside a gap. */
  private static Raster roughness(Raster depth) {
    float[] z = depth.values();
    int w = depth.width();
    float[] roughness = new float[z.length];
    for (int i = w; i < z.length - w; i++) {
      roughness[i] = Math.abs((z[i - 1] + z[i + 1] + z[i - w] + z[i + w]) / 4 - z[i]);
    }
    return Gaps.like(depth, roughness);
  }
}
