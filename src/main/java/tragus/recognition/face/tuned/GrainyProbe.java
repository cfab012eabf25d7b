package tragus.recognition.face.tuned;

import java.util.List;
import tragus.numeric.Matrix;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Grain;
import tragus.recognition.face.features.ProbeFacts;
import tragus.recognition.face.features.Strokes;

/** What is done for a probe with heavy {@link Grain}, before and after it is projected. */
final class GrainyProbe {
  private GrainyProbe() {}

  static Description smoothed(Description probe, Grain grain) {
    ProbeFacts smooth = probe.facts().withCrops(grain::smoothed);
    return new Description(Strokes.of(smooth.crop(0)), probe.embeddings(), smooth);
  }

  /** Takes out of each part of the projected views what grain alone would give. */
  static Matrix withoutGrain(Matrix views, Subspaces subspaces) {
    Matrix grain = subspaces.together(List.of(Grain.alone()), Role.PROBE);
    int parts = subspaces.parts().size();
    Matrix directions = Matrix.zeros(parts, subspaces.width());
    for (int part = 0; part < parts; part++) {
      int start = subspaces.start(part);
      System.arraycopy(
          grain.values(),
          start,
          directions.values(),
          part * subspaces.width() + start,
          subspaces.start(part + 1) - start);
    }
    directions.normaliseRows();
    return views.copy().add(-1, views.timesTransposed(directions).times(directions));
  }
}
