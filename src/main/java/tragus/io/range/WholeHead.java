package tragus.io.range;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tragus.core.sample.Side;
import tragus.vision.Vector3;

/** The two views of a head that show its ears. */
record WholeHead(ViewAxes left, ViewAxes right) {
  /** Millimetres between the ears of a small child, and of a large man with room to spare. */
  private static final double NARROWEST = 100;

  private static final double WIDEST = 220;

  /** The least cosine between two directions that count as roughly one. */
  private static final double ROUGHLY = 0.5;

  /** A head of which only this ear was found. The other would lie behind it. */
  static WholeHead behind(EarInView ear) {
    ViewAxes view = ear.upright();
    return ear.side() == Side.LEFT
        ? new WholeHead(view, view.fromBehind())
        : new WholeHead(view.fromBehind(), view);
  }

  /** The most convincing left and right ear that lie as one head's do, each seen in profile. */
  static Optional<WholeHead> among(List<EarInView> ears) {
    List<EarInView> upright = ears.stream().map(EarInView::straightened).toList();
    return upright.stream()
        .filter(ear -> ear.side() == Side.LEFT)
        .flatMap(
            left ->
                upright.stream()
                    .filter(ear -> ear.side() == Side.RIGHT)
                    .map(right -> new Pair(left, right)))
        .filter(Pair::isOneHead)
        .max(Comparator.comparingDouble(Pair::confidence))
        .map(Pair::inProfile);
  }

  ViewAxes view(Side side) {
    return side == Side.LEFT ? left : right;
  }

  private record Pair(EarInView left, EarInView right) {
    Vector3 leftward() {
      return left.place().plus(-1, right.place());
    }

    double confidence() {
      return left.ear().confidence() + right.ear().confidence();
    }

    boolean isOneHead() {
      double width = leftward().length();
      return width > NARROWEST
          && width < WIDEST
          && left.view().toward().dot(leftward()) > ROUGHLY * width
          && right.view().toward().dot(leftward()) < -ROUGHLY * width
          && left.view().up().dot(right.view().up()) > ROUGHLY;
    }

    WholeHead inProfile() {
      ViewAxes view = ViewAxes.from(leftward(), left.view().up().plus(1, right.view().up()));
      return new WholeHead(view, view.fromBehind());
    }
  }
}
