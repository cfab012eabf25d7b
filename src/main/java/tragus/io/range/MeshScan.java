package tragus.io.range;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.sample.FileHints;
import tragus.core.sample.FileHints.Unit;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Side;
import tragus.io.MissingHints;
import tragus.io.OpenedFile;
import tragus.vision.Mesh;

/** Turns a mesh or cloud into the range image that a scanner facing its ear would have taken. */
final class MeshScan {
  /** Millimetres between pixels: a little finer than the matcher's grid. */
  static final double PITCH = 0.5;

  private MeshScan() {}

  static OpenedFile<RangeScan> of(
      Mesh mesh, FileHints hints, EarFinder finder, List<String> notes) {
    double size = MeshExtent.size(mesh);
    Unit unit = unit(mesh, size, hints, finder);
    scale(mesh, unit, hints);
    ViewAxes view =
        hints.view() != null
            ? ViewAxes.of(hints.view())
            : chosen(ViewSearch.of(mesh, hints, finder), hints, unit);
    Side side = hints.side();
    if (side != null && ViewSearch.isWholeHead(mesh, view)) {
      notes.add(Units.note(unit, size));
      notes.add(
          "It is a whole head, which was turned to show its %s ear.".formatted(side.spelling()));
    } else if (hints.unit() == null) {
      notes.add(Units.note(unit, size));
    }
    notes.add("Seen from %s, with %s upward.".formatted(view.toward().axis(), view.up().axis()));
    if (view.isMirrored()) {
      notes.add("Its axes were taken to be left-handed, so it was mirrored. Check the side.");
    }
    RangeScan scan = OrthographicScan.draw(mesh, view, PITCH);
    if (OrthographicScan.covered(scan.z()) == 0) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The points form no surface: they are too few, or too far apart.");
    }
    return new OpenedFile<>(scan, notes, hints.withView(unit, view.numbers()));
  }

  private static ViewAxes chosen(ViewSearch search, FileHints hints, Unit unit) {
    WholeHead head = search.wholeHead().orElse(null);
    if (head == null) {
      return search.ofOneEar();
    }
    if (hints.side() == null) {
      throw MissingHints.askWhichEar(
          Stream.of(Side.values())
              .map(side -> hints.withSide(side).withView(unit, head.view(side).numbers()))
              .toList());
    }
    return head.view(hints.side());
  }

  /** Centimetres and inches give sizes that overlap, but only one of them gives an ear. */
  private static Unit unit(Mesh mesh, double size, FileHints hints, EarFinder finder) {
    List<Unit> units = Units.plausible(size, hints);
    // A head with its shoulders in centimetres measures as much as an ear in millimetres.
    if (hints.unit() == null
        && !hints.usesFirstReader()
        && units.contains(Unit.MM)
        && size * Unit.CM.millimetres() <= ViewSearch.BUST
        && ViewSearch.isBust(scaledCopy(mesh, Unit.CM, hints), hints, finder)) {
      return Unit.CM;
    }
    if (units.size() == 1) {
      return units.getFirst();
    }
    List<Map.Entry<Unit, Double>> tried =
        units.stream()
            .map(
                unit ->
                    Map.entry(
                        unit,
                        ViewSearch.of(scaledCopy(mesh, unit, hints), hints, finder).confidence()))
            .sorted(Map.Entry.<Unit, Double>comparingByValue().reversed())
            .toList();
    // Enlarged, a concha passes for a whole ear. Reduced, nothing does, so that needs no clear
    // lead.
    double lead = tried.get(0).getValue() - tried.get(1).getValue();
    boolean smaller = tried.get(0).getKey().millimetres() < tried.get(1).getKey().millimetres();
    if (lead < EarFinder.CLEAR_LEAD && !(smaller && lead > 0)) {
      return units.stream().filter(Unit.M::equals).findFirst().orElseThrow(() -> Units.ask(size));
    }
    return tried.getFirst().getKey();
  }

  private static Mesh scaledCopy(Mesh mesh, Unit unit, FileHints hints) {
    var copy = new Mesh(mesh.points().clone(), mesh.corners());
    scale(copy, unit, hints);
    return copy;
  }

  /** In place, to millimetres. The first reader also mirrored whatever was said to grow away. */
  private static void scale(Mesh mesh, Unit unit, FileHints hints) {
    boolean reversed = hints.usesFirstReader() && hints.depth() == FileHints.Depth.AWAY;
    float[] points = mesh.points();
    for (int i = 0; i < points.length; i++) {
      points[i] *= reversed && i % 3 == 2 ? -unit.millimetres() : unit.millimetres();
    }
    OrthographicScan.requireDrawable(mesh, PITCH);
  }
}
