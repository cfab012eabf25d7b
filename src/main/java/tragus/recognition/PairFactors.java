package tragus.recognition;

import static tragus.recognition.QuantisedProbe.ROUGH_LANES;

/**
 * A {@link QuantisedProbe#rough} probe, laid out for 16-bit arithmetic.
 *
 * <p>Two bytes of a row are read as one short, w = 256 h + l, and never taken apart: for a probe's
 * values p and q, p l + q h = p w + (q − 256 p) h. The terms overflow, but their sum does not.
 *
 * @param from the first byte of a row that concerns it
 * @param ofBlocks for each block of a row, the factors of its shorts and then of their high bytes
 * @param start what each lane's sum begins with, to undo the flipped {@link #SIGN}s
 */
record PairFactors(int from, short[] ofBlocks, short[] start, float scale) {
  /** The bytes of a row that fill the lanes once. */
  static final int BLOCK = ROUGH_LANES * Short.BYTES;

  /** Flipping this bit adds as much to the low byte, which a short takes as unsigned. */
  static final short SIGN = 128;

  /** Blocks are read whole, so the last must end within the row. */
  static boolean fit(QuantisedProbe probe, References gallery) {
    return Math.ceilDiv(probe.stretch().to() * Integer.BYTES, BLOCK) * BLOCK <= gallery.rowBytes();
  }

  static PairFactors of(QuantisedProbe probe) {
    int from = probe.stretch().from() * Integer.BYTES / BLOCK * BLOCK;
    int end = probe.stretch().to() * Integer.BYTES;
    short[] ofBlocks = new short[Math.ceilDiv(end - from, BLOCK) * BLOCK];
    short[] start = new short[ROUGH_LANES];
    for (int i = from; i < end; i += 2) {
      int lane = i / 2 % ROUGH_LANES;
      int at = (i - from) / BLOCK * BLOCK + lane;
      int low = (int) probe.values()[i];
      ofBlocks[at] = (short) low;
      ofBlocks[at + ROUGH_LANES] = (short) ((int) probe.values()[i + 1] - 256 * low);
      start[lane] = (short) (start[lane] - SIGN * low);
    }
    return new PairFactors(from, ofBlocks, start, probe.scale());
  }
}
