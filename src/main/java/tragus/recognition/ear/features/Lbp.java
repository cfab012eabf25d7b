package tragus.recognition.ear.features;

import tragus.core.sample.Raster;
import tragus.recognition.ear.region.EarRegion;

/** Rotation-invariant uniform local binary patterns (Ojala, Pietikäinen and Mäenpää, 2002). */
record Lbp(int points, int radius) {
  static final Lbp NEAR = new Lbp(8, 1);
  static final Lbp MIDDLE = new Lbp(16, 3);
  static final Lbp FAR = new Lbp(24, 5);

  int bins() {
    return points + 2;
  }

  float[] histograms(EarRegion region) {
    return BlockHistograms.histograms(codes(region.depth()), bins(), region.counted());
  }

  /** One more than the number of raised neighbours if they lie side by side, else the last bin. */
  Raster codes(Raster depth) {
    double[] across = new double[points];
    double[] down = new double[points];
    for (int p = 0; p < points; p++) {
      across[p] = radius * Math.cos(2 * Math.PI * p / points);
      down[p] = radius * Math.sin(2 * Math.PI * p / points);
    }
    return Raster.of(
        depth.width(),
        depth.height(),
        (c, r) -> {
          int raised = 0;
          for (int p = 0; p < points; p++) {
            raised |= depth.between(c + across[p], r + down[p]) >= depth.at(c, r) ? 1 << p : 0;
          }
          int turned = (raised >>> 1) | ((raised & 1) << (points - 1));
          return Integer.bitCount(raised ^ turned) <= 2 ? Integer.bitCount(raised) + 1 : bins();
        });
  }
}
