package tragus.recognition.ear;

import tragus.core.Progress;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
import tragus.recognition.FitCache;
import tragus.recognition.References;
import tragus.recognition.Searcher;
import tragus.recognition.Template;
import tragus.recognition.ear.features.Curvature;
import tragus.recognition.ear.features.EarFeature;
import tragus.recognition.ear.features.SurfaceTypeMap;
import tragus.recognition.ear.icp.EarSurface;
import tragus.recognition.ear.region.EarRegion;
import tragus.recognition.ear.region.NormalisedEar;

/**
 * The ear method from a located ear to scores, in the order of the paper's table II. Location, by
 * {@link tragus.recognition.ear.locate.EarLocator}, comes before it, because an analyst may correct
 * the result.
 */
final class EarPipeline {
  private EarPipeline() {}

  /** The template of a probe or of a gallery scan: its surface for ICP, and its feature vector. */
  static Template describe(Sample.Ear ear, EarSettings settings, Trace trace) {
    NormalisedEar normalised =
        settings.released()
            ? NormalisedEar.asReleased(ear)
            : NormalisedEar.of(ear, settings.preset());
    EarRegion region = EarRegion.cut(normalised, settings.preset(), trace);
    float[] features = features(region, settings.feature(), trace);
    return EarTemplate.of(
        ear.landmarks().side(), EarSurface.of(normalised, settings.aligning()), features);
  }

  /** The feature vector y, with NaN for the parts of the region that do not count. */
  static float[] features(EarRegion region, EarFeature feature, Trace trace) {
    // Equations 1 and 2.
    Curvature curvature =
        Curvature.of(region.depth(), region.preset()).standardised(region.counted());
    trace.offer(Stage.MEAN_CURVATURE, curvature::mean);
    trace.offer(Stage.GAUSSIAN_CURVATURE, curvature::gaussian);

    // Table I.
    Raster types = SurfaceTypeMap.of(curvature);
    trace.offer(Stage.SURFACE_TYPES, () -> types);

    // Usually LHST: counting within blocks forgives the misalignment that location leaves.
    return feature.of(region, curvature, types);
  }

  /**
   * Readies a gallery for probes. LC-KSVD learns by equations 3 to 11, and scores by equation 12.
   */
  static Searcher fit(References gallery, EarSettings settings, FitCache cache, Progress progress) {
    return settings.method().alignsSurfaces() || settings.codesAlignedViews()
        ? new SurfaceSearch(settings, gallery)
        : FeatureSearch.fit(settings, gallery, cache, progress);
  }
}
