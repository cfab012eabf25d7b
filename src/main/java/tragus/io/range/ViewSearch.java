package tragus.io.range;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Parallel;
import tragus.core.sample.FileHints;
import tragus.vision.Mesh;
import tragus.vision.Vector3;

/**
 * Looks at a mesh in millimetres from each side, to find the one that shows its ear.
 *
 * @param usual the view to show if none shows an ear
 * @param head null unless a pair of ears was found
 */
record ViewSearch(
    Mesh mesh, FileHints hints, ViewAxes usual, List<EarInView> ears, @Nullable WholeHead head) {
  private static final double SURVEY_PITCH = 2;

  /** The sizes in millimetres of an ear with the skin around it, and of a head with shoulders. */
  private static final double EAR_ALONE = 140;

  static final double BUST = 800;

  /** Millimetres: thicker than half a head, and thinner than a child's whole one. */
  private static final double WHOLE_HEAD = 85;

  /** Millimetres: a scanner's single view has no thickness at all. */
  private static final double SOLID = 30;

  /** With so many views, one looks within about 25° of any direction. */
  private static final int ALL_ROUND = 36;

  private static final double ALL_ROUND_PITCH = 1;

  /** Among so many views, something passes for an ear. One without a partner must be this clear. */
  private static final double CLEAR_EAR = 0.74;

  static ViewSearch of(Mesh mesh, FileHints hints, EarFinder finder) {
    List<ViewAxes> views = views(mesh, scanner(hints));
    ViewAxes usual =
        scanner(hints).equals(ViewAxes.OF_A_CAMERA) ? ViewAxes.OF_A_CAMERA : views.getFirst();
    var alongAxes =
        new ViewSearch(mesh, hints, usual, seen(mesh, views, MeshScan.PITCH, finder), null);
    double size = MeshExtent.size(mesh);
    return hints.usesFirstReader() || size <= EAR_ALONE || size > BUST
        ? alongAxes
        : alongAxes.inAnyPose(finder);
  }

  /** Whether it is solid, and has two ears. */
  static boolean isBust(Mesh mesh, FileHints hints, EarFinder finder) {
    return isWholeHead(mesh, ViewAxes.ALONG_AXES.getFirst())
        && of(mesh, hints, finder).head != null;
  }

  private static List<EarInView> seen(
      Mesh mesh, List<ViewAxes> views, double pitch, EarFinder finder) {
    return Parallel.map(views, view -> EarInView.find(mesh, view, pitch, finder)).stream()
        .flatMap(Optional::stream)
        .toList();
  }

  /** A handheld scanner's axes are wherever it was when the scan began. */
  private ViewSearch inAnyPose(EarFinder finder) {
    Optional<WholeHead> square = WholeHead.among(clear(ears));
    if (square.isPresent()) {
      return new ViewSearch(mesh, hints, usual, ears, square.get());
    }
    if (!ears.isEmpty()
        && thickness(mesh, ViewAxes.ALONG_AXES.getFirst()) < SOLID
        && ears.stream().anyMatch(this::isAlongZ)) {
      return this;
    }
    List<EarInView> around = seen(mesh, ViewAxes.allRound(ALL_ROUND), ALL_ROUND_PITCH, finder);
    List<EarInView> all = Stream.concat(ears.stream(), around.stream()).toList();
    List<EarInView> aslant = clear(around).stream().map(EarInView::straightened).toList();
    return new ViewSearch(
        mesh,
        hints,
        usual,
        aslant.isEmpty() || !clear(ears).isEmpty() ? ears : aslant,
        WholeHead.among(all).orElse(null));
  }

  private boolean isAlongZ(EarInView ear) {
    return ear.view().looksFrom(Vector3.Z) || ear.view().looksFrom(Vector3.Z.times(-1));
  }

  private static List<EarInView> clear(List<EarInView> ears) {
    return ears.stream().filter(one -> one.ear().confidence() >= CLEAR_EAR).toList();
  }

  /** Two ears that lie as a head's do leave no doubt. */
  double confidence() {
    return head != null
        ? 1
        : ears.stream().mapToDouble(one -> one.ear().confidence()).max().orElse(0);
  }

  /** Empty if the mesh is one ear, or one side of a head. */
  Optional<WholeHead> wholeHead() {
    return head != null
        ? Optional.of(head)
        : best().filter(ear -> isWholeHead(mesh, ear.view())).map(WholeHead::behind);
  }

  /** The view of a mesh that is no whole head. */
  ViewAxes ofOneEar() {
    return best().map(new Handedness(hints, mesh.outward().z())::viewOf).orElse(usual);
  }

  private Optional<EarInView> best() {
    Vector3 outward = mesh.outward();
    return ears.stream()
        .map(ear -> Map.entry(ear, merit(ear, outward)))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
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
        isWholeHead(mesh, view)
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

  static boolean isWholeHead(Mesh mesh, ViewAxes ofAnEar) {
    return thickness(mesh, ofAnEar) >= WHOLE_HEAD;
  }

  /** The usual distance from the near surface to the far one. */
  private static double thickness(Mesh mesh, ViewAxes view) {
    return OrthographicScan.draw(mesh, view, SURVEY_PITCH).z().quantile(0.5)
        + OrthographicScan.draw(mesh, view.fromBehind(), SURVEY_PITCH).z().quantile(0.5);
  }
}
