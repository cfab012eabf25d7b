package tragus.io.range;

import java.util.Optional;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Side;
import tragus.vision.Mesh;
import tragus.vision.Vector3;

/**
 * An ear that shows when a mesh is looked at in one way.
 *
 * @param place its middle, in the mesh's axes
 */
record EarInView(ViewAxes view, EarFinder.FoundEar ear, Vector3 place) {
  private static final double MIDDLE_MM = 15;

  static Optional<EarInView> find(Mesh mesh, ViewAxes view, double pitch, EarFinder finder) {
    RangeScan scan = OrthographicScan.draw(mesh, view, pitch);
    return finder
        .find(scan)
        .map(
            ear ->
                new EarInView(
                    view,
                    ear,
                    view.toward()
                        .times(depth(scan, ear))
                        .plus(MeshExtent.of(mesh, view.right()).middle() + ear.x(), view.right())
                        .plus(MeshExtent.of(mesh, view.up()).middle() + ear.y(), view.up())));
  }

  private static double depth(RangeScan scan, EarFinder.FoundEar ear) {
    return Raster.of(
            scan.width(),
            scan.height(),
            (c, r) ->
                Math.abs(scan.x().at(c, r) - ear.x()) < MIDDLE_MM
                        && Math.abs(scan.y().at(c, r) - ear.y()) < MIDDLE_MM
                    ? scan.z().at(c, r)
                    : Double.NaN)
        .quantile(0.5);
  }

  /** The same ear, in a view that shows it exactly upright. */
  EarInView straightened() {
    return new EarInView(
        view.turned(ear.degrees()),
        new EarFinder.FoundEar(side(), 0, ear.confidence(), ear.x(), ear.y()),
        place);
  }

  Side side() {
    return ear.side();
  }

  /** Whether the two could be one head's ears. */
  boolean mirrors(EarInView other) {
    return other.view.looksFrom(view.toward().times(-1))
        && other.side() != side()
        && other.upright().up().dot(upright().up()) > 0.5;
  }

  /** Only by quarter turns, so that a file that is upright is shown as it is. */
  ViewAxes upright() {
    return view.turned(90 * Math.rint(ear.degrees() / 90));
  }
}
