package tragus.recognition.face.tuned;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tragus.core.Parallel;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.recognition.Template;
import tragus.recognition.face.Role;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.align.GenericHead;
import tragus.recognition.face.detect.SecondLook;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Grain;
import tragus.recognition.face.features.ProbeFacts;

/**
 * A probe at several sizes and tilts, so that each photo meets one that suits it. Eyes that are
 * placed a little too close or too far apart change the size of the whole head, and that is the
 * commonest reason for a miss. A sketch is also framed as a {@link SecondLook} would, and a turned
 * head is also shown from the front. Where the given eyes clearly miss the irises, they keep one
 * view, and the others are framed by the irises.
 *
 * @param projected a row for each view, the probe as it is first; the last column is what the
 *     view's score loses, in strangers' deviations
 */
record ProbeViews(Matrix projected) {
  /** The logarithm of one step of enlargement. */
  private static final double SIZE_STEP = 0.05;

  /** The same for a face that is framed by its outline, whose size is less sure. */
  private static final double ROUGH_SIZE_STEP = 0.07;

  /** Pixels between the eyes. In a smaller face, irises are placed no better than by hand. */
  private static final double LEAST_FOR_IRISES = 30;

  /** In degrees. */
  private static final double PITCH_STEP = 8;

  /**
   * What the views of a well-turned head lose beside its frontal ones. Strangers who are turned the
   * same way would otherwise outscore the right person's mugshot.
   */
  private static final double TURNED_HANDICAP = 3;

  // The handicap grows between these yaws, in degrees.
  private static final double SLIGHTLY_TURNED = 20;
  private static final double WELL_TURNED = 35;

  static ProbeViews of(Description given, Subspaces subspaces) {
    Grain grain = Grain.of(given.facts().crop(0));
    Description probe = grain.heavy() ? GrainyProbe.smoothed(given, grain) : given;
    ProbeFacts facts = probe.facts();
    List<Raster> crops = reframed(facts, subspaces.straightening().moves());
    int asTurned = 1 + crops.size();
    for (int frontal = 1; frontal < facts.crops().size(); frontal++) {
      crops.addAll(sized(facts.crop(frontal), FaceCrop.EYES, SIZE_STEP, -2, -1, 0, 1, 2));
    }
    List<Description> views = new ArrayList<>(List.of(probe));
    views.addAll(Parallel.map(crops, Description::of));
    Matrix handicaps = Matrix.zeros(views.size(), 1);
    // The yaw of a sketch is too rough, and its artist may have worked from a turned photo.
    if (views.size() > asTurned && facts.modality() != Modality.SKETCH) {
      double turned =
          Math.clamp(
              (Math.abs(facts.yaw()) - SLIGHTLY_TURNED) / (WELL_TURNED - SLIGHTLY_TURNED), 0, 1);
      Arrays.fill(handicaps.values(), 0, asTurned, (float) (TURNED_HANDICAP * turned));
    }
    Matrix projected = subspaces.together(views, Role.PROBE);
    if (grain.heavy()) {
      projected = GrainyProbe.withoutGrain(projected, subspaces);
    }
    return new ProbeViews(Matrix.joined(List.of(projected, handicaps)));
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

  /**
   * The mean of the views, as one view. It foretells their soft maximum far better than any one of
   * them does.
   *
   * @param softness a view with this much more handicap counts 1/e as much
   */
  ProbeViews blended(float softness) {
    float[] sum = new float[projected.columns()];
    float total = 0;
    for (int view = 0; view < count(); view++) {
      float weight = (float) StrictMath.exp(-handicap(view) / softness);
      Floats.add(sum, weight, projected.row(view));
      total += weight;
    }
    Floats.scale(sum, 0, sum.length, 1 / total);
    return new ProbeViews(new Matrix(1, sum.length, sum));
  }

  /** A new array with one view's parts. */
  float[] vector(int view) {
    return Arrays.copyOf(projected.row(view), projected.columns() - 1);
  }

  float handicap(int view) {
    return projected.at(view, projected.columns() - 1);
  }

  /**
   * The other views of the head as it is turned.
   *
   * @param straightened whether the model corrects the size itself, so that a sketch needs fewer
   */
  private static List<Raster> reframed(ProbeFacts facts, boolean straightened) {
    Raster given = facts.crop(0);
    boolean sketch = facts.modality() == Modality.SKETCH;
    boolean showsIrises = facts.modality() != Modality.THERMAL && facts.size() >= LEAST_FOR_IRISES;
    if (!sketch && !showsIrises) {
      return varied(given, sketch, straightened);
    }
    SecondLook look = SecondLook.at(FaceCrop.EYES, given);
    boolean moved = showsIrises && look.misplaced();
    Raster byIrises = FaceCrop.recut(given, look.byIrises(), 1);
    Raster crop = moved ? byIrises : given;
    List<Raster> crops = varied(crop, sketch, straightened);
    if (sketch) {
      Eyes byFace = moved ? SecondLook.atOutline(FaceCrop.EYES, crop) : look.byFace();
      crops.addAll(
          sized(
              crop, byFace, ROUGH_SIZE_STEP, straightened ? new int[] {0} : new int[] {-1, 0, 1}));
    }
    if (sketch || moved) {
      crops.add(byIrises);
    }
    return crops;
  }

  private static List<Raster> varied(Raster crop, boolean sketch, boolean straightened) {
    int[] steps = sketch && straightened ? new int[] {-2, 2} : new int[] {-2, -1, 1, 2};
    List<Raster> crops = new ArrayList<>(sized(crop, FaceCrop.EYES, SIZE_STEP, steps));
    for (Raster tilted : List.of(tilted(crop, -PITCH_STEP), tilted(crop, PITCH_STEP))) {
      crops.add(tilted);
      if (!sketch) {
        crops.addAll(sized(tilted, FaceCrop.EYES, SIZE_STEP, -1, 1));
      }
    }
    return crops;
  }

  private static List<Raster> sized(Raster crop, Eyes eyes, double step, int... steps) {
    return Arrays.stream(steps)
        .mapToObj(size -> FaceCrop.recut(crop, eyes, Math.exp(size * step)))
        .toList();
  }

  private static Raster tilted(Raster crop, double degrees) {
    double nod = Math.tan(Math.toRadians(degrees));
    return FaceCrop.draw((x, y) -> FaceCrop.at(crop, x, y - nod * GenericHead.depth(x, y)));
  }
}
