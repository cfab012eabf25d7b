package tragus.recognition.ear;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.sample.Raster;
import tragus.core.sample.Trace;
import tragus.recognition.FitCache;
import tragus.recognition.ear.classify.Classifier;
import tragus.recognition.ear.classify.LabelledVectors;
import tragus.recognition.ear.icp.EarSurface;
import tragus.recognition.ear.icp.Icp;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.region.EarRegion;

/**
 * LC-KSVD over a shortlist, learned for one probe. Each enrolled ear is laid onto the probe in 3D
 * before its region is cut, so that its atoms show it at the probe's pose, and only where the probe
 * was measured. One scan a person is then enough, and nothing is learned from the whole gallery.
 */
final class AlignedViews {
  /**
   * Each scan gives two views: as it is, and under this Gaussian in pixels, as a handheld scanner
   * blurs.
   */
  private static final double BLUR = 1.5;

  private static final int VIEWS = 2;

  /**
   * A view that covers less of the probe keeps its gaps, or it would be mostly a copy of the probe.
   */
  private static final double LEAST_COVERED = 0.6;

  private final EarSettings settings;
  private final Icp icp;
  private final Raster probe;

  AlignedViews(EarSettings settings, EarSurface probe) {
    this.settings = settings;
    this.icp = new Icp(probe, settings.preset());
    this.probe = probe.seen(RigidTransform.NONE, EarRegion.GRID);
  }

  /**
   * A score above zero for each of these scans; a person's is the highest that is not NaN.
   *
   * @param people whose each scan is
   */
  float[] score(List<EarSurface> scans, List<Integer> people, Progress progress) {
    List<List<float[]>> views = Parallel.map(scans, "Aligning ears", progress, this::views);

    var atoms =
        LabelledVectors.of(
            views.stream().flatMap(List::stream).toList(),
            people.stream()
                .flatMap(person -> Collections.nCopies(VIEWS, person).stream())
                .toList());
    float[] ofView =
        Classifier.fit(settings.preset(), settings.method(), atoms, FitCache.NONE, Progress.NONE)
            .score(features(probe));
    float[] ofScan = new float[scans.size()];
    Arrays.fill(ofScan, Float.NaN);
    for (int view = 0; view < ofView.length; view++) {
      if (!Float.isNaN(ofView[view])) {
        ofScan[view / VIEWS] = ofView[view];
      }
    }
    return ofScan;
  }

  private List<float[]> views(EarSurface scan) {
    Raster view = completed(scan.seen(icp.onto(scan).inverse(), EarRegion.GRID));
    return List.of(features(view), features(Gaps.smoothed(view, BLUR)));
  }

  /**
   * The view with the probe's gaps and no others. A gap of its own would count as another shape, so
   * it follows the probe's shape across it.
   */
  private Raster completed(Raster view) {
    Raster apart = Raster.of(view.width(), view.height(), (c, r) -> view.at(c, r) - probe.at(c, r));
    if (Gaps.known(apart).mean() <= LEAST_COVERED * Gaps.known(probe).mean()) {
      return Gaps.masked(view, probe);
    }
    Raster filled = Gaps.filled(apart);
    return Raster.of(view.width(), view.height(), (c, r) -> probe.at(c, r) + filled.at(c, r));
  }

  private float[] features(Raster depth) {
    return EarPipeline.features(
        EarRegion.of(depth, settings.preset(), Trace.NONE), settings.feature(), Trace.NONE);
  }
}
