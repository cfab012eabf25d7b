package tragus.face;

import java.util.Arrays;
import tragus.core.Grid;
import tragus.core.Raster;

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

  private static final Grid PATCHES = FaceViews.PATCHES;
  private static final int SQUARE = 16;
  private static final int ACROSS = PATCHES.columns() + 1;
  private static final int MARGIN = 8;
  private static final byte[] BIN_OF_CODE = uniformBins();

  private Mlbp() {}

  static float[] of(Raster filtered) {
    int stride = filtered.width() + 2 * MARGIN;
    float[] padded = padded(filtered, stride);
    float[] all = new float[PATCHES.cells() * LENGTH];
    int[] codes = new int[SQUARE * stride];
    int[] above = new int[ACROSS * LENGTH];
    int[] below = new int[ACROSS * LENGTH];
    for (int band = 0; band <= PATCHES.rows(); band++) {
      int start = (MARGIN + PATCHES.top() + band * SQUARE) * stride + MARGIN + PATCHES.left();
      for (int scale = 0; scale < RADII.length; scale++) {
        encode(padded, start, stride, RADII[scale], codes);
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
  private static void encode(float[] image, int start, int stride, int radius, int[] codes) {
    double reach = radius * Math.sqrt(0.5);
    int whole = (int) reach;
    float part = (float) (reach - whole);
    int[] x = {1, 1, 0, -1, -1, -1, 0, 1};
    int[] y = {0, 1, 1, 1, 0, -1, -1, -1};
    for (int k = 7; k >= 0; k--) {
      int step = x[k] + y[k] * stride;
      if (k % 2 == 0) {
        compare(image, start, start + radius * step, codes);
      } else {
        compareBetween(image, start, start + whole * step, x[k], y[k] * stride, part, codes);
      }
    }
  }

  private static void compare(float[] image, int centre, int neighbour, int[] codes) {
    for (int i = 0; i < codes.length; i++) {
      float difference = image[neighbour + i] - image[centre + i];
      codes[i] = codes[i] << 1 | Float.floatToRawIntBits(difference) >>> 31;
    }
  }

  /** Interpolates differences, not values, so that a flat area gives exactly zero. */
  private static void compareBetween(
      float[] image, int centre, int near, int across, int down, float part, int[] codes) {
    int beside = near + across;
    int under = near + down;
    int far = near + across + down;
    float nearShare = (1 - part) * (1 - part);
    float sideShare = part * (1 - part);
    float farShare = part * part;
    for (int i = 0; i < codes.length; i++) {
      float c = image[centre + i];
      float difference =
          nearShare * (image[near + i] - c)
              + sideShare * (image[beside + i] - c + (image[under + i] - c))
              + farShare * (image[far + i] - c);
      codes[i] = codes[i] << 1 | Float.floatToRawIntBits(difference) >>> 31;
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

  private static float[] padded(Raster image, int stride) {
    int width = image.width();
    float[] padded = new float[stride * (image.height() + 2 * MARGIN)];
    for (int at = 0, row = -MARGIN; at < padded.length; at += stride, row++) {
      int from = Math.clamp(row, 0, image.height() - 1) * width;
      System.arraycopy(image.values(), from, padded, at + MARGIN, width);
      Arrays.fill(padded, at, at + MARGIN, image.values()[from]);
      Arrays.fill(padded, at + MARGIN + width, at + stride, image.values()[from + width - 1]);
    }
    return padded;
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
