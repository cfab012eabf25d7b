package tragus.io.range;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tragus.core.sample.FileHints;
import tragus.io.MissingHints;
import tragus.io.MissingHints.Hint;
import tragus.vision.Mesh;
import tragus.vision.Vector3;

/**
 * Looks at a mesh in millimetres from each side, to find the one that shows its ear.
 *
 * @param usual the view to show if none shows an ear
 */
record ViewSearch(Mesh mesh, FileHints hints, ViewAxes usual, List<EarInView> ears) {
  private static final double SURVEY_PITCH = 2;

  /** The sizes in millimetres of an ear with the skin around it, and of a head with shoulders. */
  private static final double EAR_ALONE = 140;

  private static final double BUST = 800;

  /** Millimetres: thicker than half a head, and thinner than a child's whole one. */
  private static final double WHOLE_HEAD = 85;

  static ViewSearch of(Mesh mesh, FileHints hints, EarFinder finder) {
    List<ViewAxes> views = views(mesh, scanner(hints));
    return new ViewSearch(
        mesh,
        hints,
        scanner(hints).equals(ViewAxes.OF_A_CAMERA) ? ViewAxes.OF_A_CAMERA : views.getFirst(),
        views.stream()
            .flatMap(
                view ->
                    finder
                        .find(OrthographicScan.draw(mesh, view, MeshScan.PITCH))
                        .map(ear -> new EarInView(view, ear))
                        .stream())
            .toList());
  }

  double confidence() {
    return ears.stream().mapToDouble(one -> one.ear().confidence()).max().orElse(0);
  }

  ViewAxes chosen() {
    if (ears.isEmpty()) {
      return usual;
    }
    Vector3 outward = mesh.outward();
    EarInView best =
        ears.stream()
            .map(ear -> Map.entry(ear, merit(ear, outward)))
            .max(Map.Entry.comparingByValue())
            .orElseThrow()
            .getKey();
    if (thickness(best.view()) < WHOLE_HEAD) {
      return new Handedness(hints, outward.z()).viewOf(best);
    }
    if (hints.side() == null) {
      throw MissingHints.ask("This is a whole head, with an ear on each side.", Set.of(Hint.SIDE));
    }
    return best.side() == hints.side() ? best.upright() : best.upright().fromBehind();
  }

  private static ViewAxes scanner(FileHints hints) {
    return hints.depth() == FileHints.Depth.AWAY && !hints.usesFirstReader()
        ? ViewAxes.OF_A_CAMERA
        : ViewAxes.ALONG_AXES.getFirst();
  }

  /** Where the ear may be seen from, the likeliest first. */
  private static List<ViewAxes> views(Mesh mesh, ViewAxes scanner) {
    double size = MeshExtent.size(mesh);
    if (size > BUST) {
      return List.of(scanner);
    }
    Stream<ViewAxes> axes =
        size > EAR_ALONE ? ViewAxes.ALONG_AXES.stream() : levelledAndNot(mesh, broadest(mesh));
    return axes.flatMap(view -> Stream.of(view, view.fromBehind())).toList();
  }

  /** Levelling misleads where the crop is so tight that the ear's own rim is the outline. */
  private static Stream<ViewAxes> levelledAndNot(Mesh mesh, ViewAxes view) {
    return Stream.of(levelled(mesh, levelled(mesh, view)), view);
  }

  private static ViewAxes broadest(Mesh mesh) {
    return ViewAxes.ALONG_AXES.stream()
        .max(
            Comparator.comparingInt(
                view ->
                    OrthographicScan.covered(OrthographicScan.draw(mesh, view, SURVEY_PITCH).z())))
        .orElseThrow();
  }

  /** An ear cut from a head lies aslant in the head's axes; the skin around it says by how much. */
  private static ViewAxes levelled(Mesh mesh, ViewAxes view) {
    return view.facing(PlaneSlope.ofOutline(OrthographicScan.draw(mesh, view, SURVEY_PITCH)));
  }

  /** The back of an ear can look much like an ear, so whatever else speaks for a view counts. */
  private double merit(EarInView ear, Vector3 outward) {
    ViewAxes view = ear.view();
    boolean backed =
        thickness(view) >= WHOLE_HEAD
            ? ears.stream().anyMatch(ear::mirrors)
            : isAsScannersSave(ear)
                || (view.looksFrom(outward) && outward.dot(view.toward()) > Handedness.FACING);
    return ear.ear().confidence() + (backed ? EarFinder.CLEAR_LEAD : 0);
  }

  private boolean isAsScannersSave(EarInView ear) {
    if (hints.usesFirstReader() || hints.depth() != null) {
      return ear.view().looksFrom(scanner(hints).toward());
    }
    boolean hangs = ear.upright().up().y() < -0.5;
    return ear.view().looksFrom(Vector3.Z.times(hangs ? -1 : 1));
  }

  /** The usual distance from the near surface to the far one. */
  private double thickness(ViewAxes view) {
    return OrthographicScan.draw(mesh, view, SURVEY_PITCH).z().quantile(0.5)
        + OrthographicScan.draw(mesh, view.fromBehind(), SURVEY_PITCH).z().quantile(0.5);
  }
}
