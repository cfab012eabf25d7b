package tragus.io.range;

import tragus.core.sample.Side;

/** An ear that shows when a mesh is looked at in one way. */
record EarInView(ViewAxes view, EarFinder.FoundEar ear) {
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
