package tragus.io.range;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.sample.RangeScan;
import tragus.core.sample.ScanHints;
import tragus.core.sample.Side;
import tragus.io.range.MissingHints.Hint;
import tragus.vision.Mesh;
import tragus.vision.Vector3;

/** Turns a mesh or cloud into the range image that a scanner facing its ear would have taken. */
record MeshScan(Mesh mesh, ScanHints hints, List<String> notes) {
  /** Millimetres between pixels: a little finer than the matcher's grid. */
  private static final double PITCH = 0.5;

  private static final double SURVEY_PITCH = 2;

  /** The sizes in millimetres of an ear with the skin around it, and of a head with shoulders. */
  private static final double EAR_ALONE = 140;

  private static final double BUST = 800;

  /** Millimetres: thicker than half a head, and thinner than a child's whole one. */
  private static final double WHOLE_HEAD = 85;

  /** Square millimetres that must face one way for a mesh's triangles to count as a word on it. */
  private static final double FACING = 300;

  private record EarInView(ViewAxes view, EarFinder.FoundEar ear) {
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

  RangeScan draw(EarFinder finder) {
    List<ViewAxes> views = views(toMillimetres());
    List<EarInView> ears =
        views.stream()
            .flatMap(
                view ->
                    finder
                        .find(OrthographicScan.draw(mesh, view, PITCH))
                        .map(ear -> new EarInView(view, ear))
                        .stream())
            .toList();
    ViewAxes view = ears.isEmpty() ? views.getFirst() : chosen(ears);
    notes.add("Seen from %s, with %s upward.".formatted(view.toward().axis(), view.up().axis()));
    RangeScan scan = OrthographicScan.draw(mesh, view, PITCH);
    if (OrthographicScan.covered(scan.z()) == 0) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The points form no surface: they are too few, or too far apart.");
    }
    return scan;
  }

  /** Scales the points in place, with Z toward the scanner, and returns the mesh's size. */
  private double toMillimetres() {
    double size =
        ViewAxes.ALONG_AXES.stream()
            .mapToDouble(view -> MeshExtent.of(mesh, view.toward()).length())
            .max()
            .orElseThrow();
    float scale = Units.millimetres(size, hints.unit(), notes);
    float[] points = mesh.points();
    boolean reversed = hints.depth() == ScanHints.Depth.AWAY;
    for (int i = 0; i < points.length; i++) {
      points[i] *= reversed && i % 3 == 2 ? -scale : scale;
    }
    return size * scale;
  }

  /** Where the ear may be seen from, the likeliest first. */
  private List<ViewAxes> views(double size) {
    if (size > BUST) {
      return ViewAxes.ALONG_AXES.subList(0, 1);
    }
    Stream<ViewAxes> axes =
        size > EAR_ALONE ? ViewAxes.ALONG_AXES.stream() : levelledAndNot(broadest());
    return axes.flatMap(view -> Stream.of(view, view.fromBehind())).toList();
  }

  /** Levelling misleads where the crop is so tight that the ear's own rim is the outline. */
  private Stream<ViewAxes> levelledAndNot(ViewAxes view) {
    return Stream.of(levelled(levelled(view)), view);
  }

  private ViewAxes broadest() {
    return ViewAxes.ALONG_AXES.stream()
        .max(
            Comparator.comparingInt(
                view ->
                    OrthographicScan.covered(OrthographicScan.draw(mesh, view, SURVEY_PITCH).z())))
        .orElseThrow();
  }

  /** An ear cut from a head lies aslant in the head's axes; the skin around it says by how much. */
  private ViewAxes levelled(ViewAxes view) {
    return view.facing(PlaneSlope.ofOutline(OrthographicScan.draw(mesh, view, SURVEY_PITCH)));
  }

  private ViewAxes chosen(List<EarInView> ears) {
    Vector3 outward = mesh.outward();
    EarInView best =
        ears.stream()
            .map(ear -> Map.entry(ear, merit(ear, ears, outward)))
            .max(Map.Entry.comparingByValue())
            .orElseThrow()
            .getKey();
    if (thickness(best.view) < WHOLE_HEAD) {
      return best.view.looksFrom(Vector3.Z.times(-1)) ? facingAway(best) : best.upright();
    }
    if (hints.side() == null) {
      throw MissingHints.ask("This is a whole head, with an ear on each side.", Set.of(Hint.SIDE));
    }
    return best.side() == hints.side() ? best.upright() : best.upright().fromBehind();
  }

  /** The back of an ear can look much like an ear, so whatever else speaks for a view counts. */
  private double merit(EarInView ear, List<EarInView> all, Vector3 outward) {
    boolean backed =
        thickness(ear.view) >= WHOLE_HEAD
            ? all.stream().anyMatch(ear::mirrors)
            : ear.view.looksFrom(Vector3.Z)
                || (ear.view.looksFrom(outward) && outward.dot(ear.view.toward()) > FACING);
    return ear.ear.confidence() + (backed ? EarFinder.CLEAR_LEAD : 0);
  }

  /** The usual distance from the near surface to the far one. */
  private double thickness(ViewAxes view) {
    return OrthographicScan.draw(mesh, view, SURVEY_PITCH).z().quantile(0.5)
        + OrthographicScan.draw(mesh, view.fromBehind(), SURVEY_PITCH).z().quantile(0.5);
  }

  /**
   * An ear that faces −Z is either turned round or has its depth reversed, which would pass for the
   * other ear. The side tells which, and so do triangles that face the same way.
   */
  private ViewAxes facingAway(EarInView ear) {
    if (hints.depth() != ScanHints.Depth.AWAY
        && mesh.outward().z() < -FACING
        && (hints.side() == null || hints.side() == ear.side())) {
      return ear.upright();
    }
    if (hints.depth() != null) {
      return ViewAxes.ALONG_AXES.getFirst();
    }
    if (hints.side() == null) {
      throw MissingHints.ask(
          "The ear faces −Z, as if Z were the distance from the scanner. If the file is only turned round, its side is enough.",
          Set.of(Hint.DEPTH));
    }
    if (hints.side() == ear.side()) {
      return ear.upright();
    }
    notes.add(
        "Depth taken to grow away from the scanner, which makes the ear a "
            + hints.side().spelling()
            + " one.");
    return ear.upright().mirrored();
  }
}
