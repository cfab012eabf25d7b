package tragus.recognition.face.features;

import java.util.Arrays;
import tragus.core.sample.Grid;
import tragus.core.sample.Raster;

/**
 * Multiscale local binary patterns of every patch: the uniform patterns of eight neighbours at
 * radii 1, 3, 5 and 7, together summing to one.
 *
 * <p>Codes are made for a band of rows at a time, one neighbour a pass, in loops that the compiler
 * vectorises. Patches overlap by half, so they are sums of four squares that are counted once.
 */
final class Mlbp {
  private static final int[] RADII = {1, 3, 5, 7};
  private static final int BINS = 59;
  static final int LENGTH = RADII.length * BINS;

  private static final Grid PATCHES = Patches.GRID;
  private static final int SQUARE = 16;
  private static final int ACROSS = PATCHES.columns() + 1;
  private static final int MARGIN = 8;
  private static final byte[] BIN_OF_CODE = uniformBins();

  /** Pixels and interpolation weights are whole numbers whose product fits an int. */
  private static final int LEVELS = (1 << 20) - 1;

  private static final int WHOLE_WEIGHT = 1 << 10;
  private static final int[] RIGHTWARD = {1, 1, 0, -1, -1, -1, 0, 1};
  private static final int[] DOWNWARD = {0, 1, 1, 1, 0, -1, -1, -1};

  private final int stride;
  private final int[] image;
  private final int[] codes;
  private final int[] centre;
  private final int[] near;
  private final int[] beside;
  private final int[] under;
  private final int[] far;

  private Mlbp(Raster filtered) {
    stride = filtered.width() + 2 * MARGIN;
    image = padded(filtered, stride);
    codes = new int[SQUARE * stride];
    centre = codes.clone();
    near = codes.clone();
    beside = codes.clone();
    under = codes.clone();
    far = codes.clone();
  }

  static float[] of(Raster filtered) {
    return new Mlbp(filtered).histograms();
  }

  private float[] histograms() {
    float[] all = new float[PATCHES.cells() * LENGTH];
    int[] above = new int[ACROSS * LENGTH];
    int[] below = new int[ACROSS * LENGTH];
    for (int band = 0; band <= PATCHES.rows(); band++) {
      int start = (MARGIN + PATCHES.top() + band * SQUARE) * stride + MARGIN + PATCHES.left();
      fetch(start, centre);
      for (int scale = 0; scale < RADII.length; scale++) {
        encode(start, RADII[scale]);
        count(codes, stride, below, scale * BINS);
      }
      if (band > 0) {
        sumSquares(above, below, all, (band - 1) * PATCHES.columns() * LENGTH);
      }
      int[] spent = above;
      above = below;
      below = spent;
      Arrays.fill(below, 0);
    }
    return all;
  }

  /** Shifts in a bit for each neighbour, set where it is darker than the centre. */
  private void encode(int start, int radius) {
    double reach = radius * Math.sqrt(0.5);
    int whole = (int) reach;
    double part = reach - whole;
    for (int k = 7; k >= 0; k--) {
      int step = RIGHTWARD[k] + DOWNWARD[k] * stride;
      if (k % 2 == 0) {
        fetch(start + radius * step, near);
        compare(centre, near, codes);
      } else {
        int corner = start + whole * step;
        fetch(corner, near);
        fetch(corner + RIGHTWARD[k], beside);
        fetch(corner + DOWNWARD[k] * stride, under);
        fetch(corner + step, far);
        compareBetween(
            (int) Math.round(WHOLE_WEIGHT * part * (1 - part)),
            (int) Math.round(WHOLE_WEIGHT * part * part));
      }
    }
  }

  /** The compiler vectorises a loop only if all its arrays of one type share an index. */
  private void fetch(int from, int[] into) {
    System.arraycopy(image, from, into, 0, into.length);
  }

  private static void compare(int[] centre, int[] neighbour, int[] codes) {
    for (int i = 0; i < codes.length; i++) {
      codes[i] = codes[i] << 1 | (neighbour[i] - centre[i]) >>> 31;
    }
  }

  /** The weights sum to the whole exactly, so a flat area gives no difference at all. */
  private void compareBetween(int sideWeight, int farWeight) {
    int nearWeight = WHOLE_WEIGHT - 2 * sideWeight - farWeight;
    for (int i = 0; i < far.length; i++) {
      far[i] = farWeight * far[i] + sideWeight * (beside[i] + under[i]);
    }
    for (int i = 0; i < codes.length; i++) {
      codes[i] = codes[i] << 1 | (far[i] + nearWeight * near[i] - WHOLE_WEIGHT * centre[i]) >>> 31;
    }
  }

  /** Goes across the squares first, since neighbours often share a bin and would wait on it. */
  private static void count(int[] codes, int stride, int[] squares, int firstBin) {
    for (int row = 0; row < SQUARE; row++) {
      for (int column = 0; column < SQUARE; column++) {
        int at = row * stride + column;
        for (int square = 0; square < ACROSS; square++) {
          squares[square * LENGTH + firstBin + BIN_OF_CODE[codes[at + square * SQUARE] & 255]]++;
        }
      }
    }
  }

  private static void sumSquares(int[] above, int[] below, float[] patches, int at) {
    float share = 1f / (RADII.length * PATCHES.size() * PATCHES.size());
    for (int i = 0; i < PATCHES.columns() * LENGTH; i++) {
      patches[at + i] = share * (above[i] + above[i + LENGTH] + below[i] + below[i + LENGTH]);
    }
  }

  private static int[] padded(Raster image, int stride) {
    float largest = Float.MIN_NORMAL * LEVELS;
    for (float value : image.values()) {
      largest = Math.max(largest, Math.abs(value));
    }
    float scale = LEVELS / largest;
    int width = image.width();
    int[] padded = new int[stride * (image.height() + 2 * MARGIN)];
    for (int at = 0, row = -MARGIN; at < padded.length; at += stride, row++) {
      scaleRow(
          image.values(),
          Math.clamp(row, 0, image.height() - 1) * width,
          scale,
          padded,
          at + MARGIN,
          width);
      Arrays.fill(padded, at, at + MARGIN, padded[at + MARGIN]);
      Arrays.fill(padded, at + MARGIN + width, at + stride, padded[at + MARGIN + width - 1]);
    }
    return padded;
  }

  private static void scaleRow(
      float[] values, int from, float scale, int[] into, int at, int count) {
    for (int i = 0; i < count; i++) {
      into[at + i] = (int) (values[from + i] * scale);
    }
  }

  /** A bin for each code that changes at most twice around the circle, and one for the rest. */
  private static byte[] uniformBins() {
    byte[] bins = new byte[256];
    byte next = 0;
    for (int code = 0; code < bins.length; code++) {
      int changes = Integer.bitCount(code ^ ((code << 1 | code >> 7) & 255));
      bins[code] = changes <= 2 ? next++ : BINS - 1;
    }
    return bins;
  }
}
