package tragus.recognition.face.tuned;

import java.util.List;
import tragus.core.Spelled;
import tragus.numeric.Matrix;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Strokes;

/**
 * The patches of the left half of a frame, each added to or subtracted from its mirror twin.
 *
 * <p>The sums hold most of what marks a person, and are the same for a mirror image. The
 * differences hold the turn of the head, the side of the light and the parting of the hair, which
 * match only if two pictures show the same moment.
 */
enum PatchSet implements Spelled {
  HEAD_SYMMETRIC,
  HEAD_ASYMMETRIC,
  /** The inner face at a finer scale. */
  FACE_SYMMETRIC;

  /** The columns of the left half and the middle one. */
  static final int COLUMNS = Patches.GRID.columns() / 2 + 1;

  static final int PATCHES = COLUMNS * Patches.GRID.rows();

  /** A new row for each face. */
  Matrix folded(List<Description> faces, int patch) {
    int across = Patches.GRID.columns();
    int first = (this == FACE_SYMMETRIC ? Patches.GRID.cells() : 0) + patch / COLUMNS * across;
    int left = first + patch % COLUMNS;
    int right = first + across - 1 - patch % COLUMNS;
    Matrix own = Strokes.patch(faces, left);
    Matrix twin = Strokes.mirrored(right == left ? own : Strokes.patch(faces, right));
    return own.add(this == HEAD_ASYMMETRIC ? -1 : 1, twin);
  }

  /** The patch of a set that takes in this patch of the whole frame. */
  static int holding(int patch) {
    int across = Patches.GRID.columns();
    return patch / across * COLUMNS + Math.min(patch % across, across - 1 - patch % across);
  }
}
