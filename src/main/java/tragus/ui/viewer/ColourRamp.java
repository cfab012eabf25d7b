package tragus.ui.viewer;

/**
 * A scale from dark blue to pale yellow. It brightens evenly, so it reads without colour vision.
 */
public final class ColourRamp {
  private static final int[] STOPS = {0x23386b, 0x2a7f9e, 0x5bbf8f, 0xf3e98a};

  private ColourRamp() {}

  /** The colour of a share from 0 to 1. */
  public static int at(double share) {
    double place = Math.clamp(share, 0, 0.999) * (STOPS.length - 1);
    int from = STOPS[(int) place];
    int to = STOPS[(int) place + 1];
    int argb = 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
      int low = from >> shift & 255;
      argb |= (int) (low + place % 1 * ((to >> shift & 255) - low)) << shift;
    }
    return argb;
  }
}
