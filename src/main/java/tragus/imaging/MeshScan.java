package tragus.imaging;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import tragus.core.Problem;
import tragus.core.RangeScan;
import tragus.core.ScanHints;
import tragus.imaging.MissingHints.Hint;

/** Turns a mesh or cloud into the range image that a scanner facing its ear would have taken. */
final class MeshScan {
  /** Millimetres between pixels: a little finer than the matcher's grid. */
  private static final double PITCH = 0.5;

  private static final double SURVEY_PITCH = 2;

  /** A surface no larger than this is an ear with the skin around it. */
  private static final double EAR_ALONE = 140;

  private static final List<View> ALONG_AXES =
      List.of(View.FROM_Z, View.from(Vector.X, Vector.Y), View.from(Vector.Y, Vector.Z));

  private record Survey(View view, RangeScan scan) {
    int area() {
      return Relief.known(scan.z()).length;
    }
  }

  private MeshScan() {}

  /** Changes the mesh's points to millimetres, with Z toward the scanner. */
  static RangeScan of(Mesh mesh, ScanHints hints, List<String> notes) {
    double size =
        ALONG_AXES.stream()
            .mapToDouble(view -> Span.of(mesh, view.toward()).length())
            .max()
            .orElseThrow();
    float scale = Units.millimetres(size, hints.unit(), notes);
    float[] points = mesh.points();
    boolean reversed = hints.depth() == ScanHints.Depth.AWAY;
    for (int i = 0; i < points.length; i++) {
      points[i] *= reversed && i % 3 == 2 ? -scale : scale;
    }
    Optional<WholeHead> head = WholeHead.of(mesh, ALONG_AXES);
    View view =
        head.isPresent()
            ? sideView(head.get(), hints, notes)
            : outsideView(mesh, hints, size * scale <= EAR_ALONE, notes);
    RangeScan scan = Canvas.draw(mesh, view, PITCH);
    if (Relief.known(scan.z()).length == 0) {
      throw new Problem("The points form no surface: they are too few, or too far apart.");
    }
    return scan;
  }

  private static View sideView(WholeHead head, ScanHints hints, List<String> notes) {
    if (hints.side() == null) {
      throw MissingHints.ask("This is a whole head, with an ear on each side.", Set.of(Hint.SIDE));
    }
    notes.add(
        "Taken as a whole head with its face toward %s and its crown toward %s, seen from its %s."
            .formatted(head.front().axis(), head.up().axis(), hints.side().spelling()));
    return head.view(hints.side());
  }

  /** From +Z, as scanners save, unless the surface clearly faces another way. */
  private static View outsideView(
      Mesh mesh, ScanHints hints, boolean earAlone, List<String> notes) {
    Survey widest =
        ALONG_AXES.stream()
            .map(view -> new Survey(view, Canvas.draw(mesh, view, SURVEY_PITCH)))
            .max(Comparator.comparingDouble(s -> s.area() * (s.view.equals(View.FROM_Z) ? 1.3 : 1)))
            .orElseThrow();
    double inFront = Relief.of(widest.scan).bulge();
    double behind = Relief.of(Canvas.draw(mesh, widest.view.through(), SURVEY_PITCH)).bulge();
    View view;
    if (widest.view.equals(View.FROM_Z)) {
      view = inFront < 0 && behind > Units.CLEAR_BULGE ? hollowView(mesh, hints) : View.FROM_Z;
    } else {
      view = sidewaysView(mesh, widest.view.toward().times(inFront >= behind ? 1 : -1));
    }
    if (hints.depth() == null || !view.equals(View.FROM_Z)) {
      notes.add(
          String.format(
              Locale.ROOT,
              "Seen from %s, with %s upward.",
              view.toward().axis(),
              view.up().axis()));
    }
    // An ear cut from a head lies aslant in the head's axes; the skin around it says by how much.
    return earAlone ? view.facing(Relief.of(Canvas.draw(mesh, view, SURVEY_PITCH)).rim()) : view;
  }

  /**
   * The surface is hollow from +Z. It is either turned round or has its depth reversed, which gives
   * the other ear; only a mesh whose triangles face −Z says so itself.
   */
  private static View hollowView(Mesh mesh, ScanHints hints) {
    if (hints.depth() != ScanHints.Depth.AWAY && mesh.outward().z() < 0) {
      return View.from(Vector.Z.times(-1), Vector.Y);
    }
    if (hints.depth() == null) {
      throw MissingHints.ask(
          "Seen from +Z the surface is hollow, as if Z were the distance from the scanner.",
          Set.of(Hint.DEPTH));
    }
    return View.FROM_Z;
  }

  /** Files have Y or Z upward, and an ear or a head is taller than it is long. */
  private static View sidewaysView(Mesh mesh, Vector viewer) {
    boolean tallerInY = Span.of(mesh, Vector.Y).length() >= Span.of(mesh, Vector.Z).length();
    return View.from(viewer, viewer.y() == 0 && tallerInY ? Vector.Y : Vector.Z);
  }
}
