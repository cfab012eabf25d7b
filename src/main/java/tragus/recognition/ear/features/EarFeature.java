package tragus.recognition.ear.features;

import java.nio.FloatBuffer;
import tragus.core.Spelled;
import tragus.core.sample.Raster;
import tragus.core.sample.SurfaceType;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.region.EarRegion;

/** The paper's feature, and the nine that it was compared with. */
public enum EarFeature implements Spelled {
  /** Local histograms of surface types. */
  LHST,
  LBP_8_1,
  LBP_16_3,
  LBP_24_5,
  /** The three local binary patterns together. */
  LBP_MULTI,
  COMPCODE,
  LOCAL_PCA,
  /** The mean-curvature map. */
  MCI,
  /** The Gaussian-curvature map. */
  GCI,
  /** The surface-type map. */
  ST;

  public int length() {
    int blocks = BlockHistograms.OF_REGION.cells();
    return switch (this) {
      case LHST -> blocks * SurfaceType.values().length;
      case LBP_8_1 -> blocks * Lbp.NEAR.bins();
      case LBP_16_3 -> blocks * Lbp.MIDDLE.bins();
      case LBP_24_5 -> blocks * Lbp.FAR.bins();
      case LBP_MULTI -> LBP_8_1.length() + LBP_16_3.length() + LBP_24_5.length();
      case COMPCODE -> blocks * CompCode.DIRECTIONS;
      case LOCAL_PCA, MCI, GCI, ST -> EarRegion.GRID.size();
    };
  }

  /** The feature vector, with NaN for the parts of the region that do not count. */
  public float[] of(EarRegion region, Curvature curvature, Raster types) {
    Raster counted = region.counted();

    return switch (this) {
      case LHST -> BlockHistograms.histograms(types, SurfaceType.values().length, counted);
      case LBP_8_1 -> Lbp.NEAR.histograms(region);
      case LBP_16_3 -> Lbp.MIDDLE.histograms(region);
      case LBP_24_5 -> Lbp.FAR.histograms(region);
      case LBP_MULTI ->
          FloatBuffer.allocate(length())
              .put(Lbp.NEAR.histograms(region))
              .put(Lbp.MIDDLE.histograms(region))
              .put(Lbp.FAR.histograms(region))
              .array();
      case COMPCODE ->
          BlockHistograms.histograms(CompCode.of(region.depth()), CompCode.DIRECTIONS, counted);
      case LOCAL_PCA -> pixels(LocalPca.of(region.depth()), counted);
      case MCI -> pixels(curvature.mean().map(EarFeature::grey), counted);
      case GCI -> pixels(curvature.gaussian().map(EarFeature::grey), counted);
      case ST -> pixels(types.map(type -> type / SurfaceType.values().length), counted);
    };
  }

  /** Two standard deviations either way, as a picture from 0 to 1. */
  private static double grey(double standardised) {
    return (Math.clamp(standardised, -1, 1) + 1) / 2;
  }

  private static float[] pixels(Raster map, Raster counted) {
    return Gaps.masked(map, counted.map(counts -> counts > 0 ? 1 : Double.NaN)).values();
  }
}
