package tragus.io.range;

import java.util.Set;
import tragus.core.sample.FileHints;
import tragus.io.MissingHints;
import tragus.io.MissingHints.Hint;
import tragus.vision.Vector3;

/**
 * Decides whether a surface that a scanner saw along Z must be mirrored. Scanners use axes of
 * either hand, and a left ear read in the wrong ones is a perfect right ear.
 *
 * @param outwardZ the square millimetres by which its triangles face +Z; 0 for a cloud
 */
record Handedness(FileHints hints, double outwardZ) {
  /** Square millimetres that must face one way for a mesh's triangles to count as a word on it. */
  static final double FACING = 300;

  ViewAxes viewOf(EarInView ear) {
    boolean facesAway = ear.view().looksFrom(Vector3.Z.times(-1));
    boolean hangs = ear.upright().up().y() < -0.5;
    if (hints.usesFirstReader()) {
      return facesAway ? asFirstRead(ear) : ear.upright();
    }
    if (facesAway && hints.depth() == FileHints.Depth.TOWARD) {
      return ViewAxes.ALONG_AXES.getFirst();
    }
    if (facesAway) {
      return hangs && hints.side() == null ? ear.upright() : withYUpAndZAway(ear);
    }
    if (ear.view().looksFrom(Vector3.Z) && hangs && (hints.side() != null || outwardZ < FACING)) {
      return bySide(
          ear, "The ear hangs upside down, or else Y counts rows downward, which would mirror it.");
    }
    return ear.upright();
  }

  /** Turned round, its triangles still face outward. With its depth reversed they face inward. */
  private ViewAxes withYUpAndZAway(EarInView ear) {
    boolean away = hints.depth() == FileHints.Depth.AWAY;
    if (hints.side() == null && (away ? outwardZ > FACING : outwardZ < -FACING)) {
      return away ? ear.upright().mirrored() : ear.upright();
    }
    return bySide(
        ear, "The ear faces −Z. Some scanners' axes mirror such an ear and others' do not.");
  }

  private ViewAxes bySide(EarInView ear, String doubt) {
    if (hints.side() == null) {
      throw MissingHints.ask(doubt, Set.of(Hint.SIDE));
    }
    return hints.side() == ear.side() ? ear.upright() : ear.upright().mirrored();
  }

  /** The view in which the landmarks of an original from the first release were placed. */
  private ViewAxes asFirstRead(EarInView ear) {
    boolean turnedRound =
        hints.depth() != FileHints.Depth.AWAY
            && outwardZ < -FACING
            && (hints.side() == null || hints.side() == ear.side());
    return turnedRound
        ? ear.upright()
        : hints.depth() != null ? ViewAxes.ALONG_AXES.getFirst() : bySide(ear, "The ear faces −Z.");
  }
}
