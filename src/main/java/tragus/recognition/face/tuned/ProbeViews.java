package tragus.recognition.face.tuned;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.numeric.Matrix;
import tragus.recognition.Template;
import tragus.recognition.face.Role;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.align.GenericHead;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.ProbeFacts;

/**
 * A probe at several sizes and tilts, so that each photo meets one that suits it. Eyes that are
 * placed a little too close or too far apart change the size of the whole head, and that is the
 * commonest reason for a miss. A turned head is also shown from the front.
 *
 * @param projected a row for each view, the probe as it is first; the last column is what the
 *     view's score loses, in strangers' deviations
 */
record ProbeViews(Matrix projected) {
  /** The logarithm of one step of enlargement. */
  private static final double SIZE_STEP = 0.05;

  /** In degrees. */
  private static final double PITCH_STEP = 8;

  /** A view lies at most this many steps from the probe. */
  private static final int STEPS = 2;

  /**
   * What the views of a well-turned head lose beside its frontal ones. Strangers who are turned the
   * same way would otherwise outscore the right person's mugshot.
   */
  private static final double TURNED_HANDICAP = 3;

  // The handicap grows between these yaws, in degrees.
  private static final double SLIGHTLY_TURNED = 20;
  private static final double WELL_TURNED = 35;

  static ProbeViews of(Description probe, Subspaces subspaces) {
    ProbeFacts facts = probe.facts();
    List<Description> views = new ArrayList<>(List.of(probe));
    views.addAll(changed(facts.crop(0), 1));
    int asTurned = views.size();
    for (int frontal = 1; frontal < facts.crops().size(); frontal++) {
      views.add(Description.of(facts.crop(frontal)));
      views.addAll(changed(facts.crop(frontal), 0));
    }
    Matrix handicaps = Matrix.zeros(views.size(), 1);
    // The yaw of a sketch is too rough, and its artist may have worked from a turned photo.
    if (views.size() > asTurned && facts.modality() != Modality.SKETCH) {
      double turned =
          Math.clamp(
              (Math.abs(facts.yaw()) - SLIGHTLY_TURNED) / (WELL_TURNED - SLIGHTLY_TURNED), 0, 1);
      Arrays.fill(handicaps.values(), 0, asTurned, (float) (TURNED_HANDICAP * turned));
    }
    return new ProbeViews(
        Matrix.joined(List.of(Matrix.ofRows(subspaces.project(views, Role.PROBE)), handicaps)));
  }

  static ProbeViews in(Template probe, Subspaces subspaces) {
    float[] values = probe.bytes().toArray(JAVA_FLOAT_UNALIGNED);
    int columns = subspaces.width() + 1;
    return new ProbeViews(new Matrix(values.length / columns, columns, values));
  }

  Template template() {
    return new Template(MemorySegment.ofArray(projected.values()));
  }

  int count() {
    return projected.rows();
  }

  /** A new array with one view's parts. */
  float[] vector(int view) {
    return Arrays.copyOf(projected.row(view), projected.columns() - 1);
  }

  float handicap(int view) {
    return projected.at(view, projected.columns() - 1);
  }

  /** The views around a crop, with up to so many steps of pitch. */
  private static List<Description> changed(Raster crop, int tilts) {
    List<Description> views = new ArrayList<>();
    for (int tilt = -tilts; tilt <= tilts; tilt++) {
      double nod = Math.tan(Math.toRadians(tilt * PITCH_STEP));
      for (int size = Math.abs(tilt) - STEPS; size <= STEPS - Math.abs(tilt); size++) {
        double shrink = Math.exp(-size * SIZE_STEP);
        if (size != 0 || tilt != 0) {
          views.add(
              Description.of(
                  FaceCrop.draw(
                      (x, y) ->
                          FaceCrop.at(
                              crop, shrink * x, shrink * (y - nod * GenericHead.depth(x, y))))));
        }
      }
    }
    return views;
  }
}
