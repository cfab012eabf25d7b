package tragus.recognition.face.training;

import java.util.function.Function;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;

/** A matrix for the probes and one for the photos. */
public record Sides(Matrix probe, Matrix reference) {
  public static Sides each(Function<Role, Matrix> side) {
    return new Sides(side.apply(Role.PROBE), side.apply(Role.REFERENCE));
  }

  public Matrix of(Role role) {
    return role == Role.PROBE ? probe : reference;
  }

  /** At most this many rows of each. */
  public Sides first(int rows) {
    return each(role -> of(role).rows(0, Math.min(rows, of(role).rows())));
  }

  public Matrix differences() {
    return probe.copy().add(-1, reference);
  }

  public Matrix sums() {
    return probe.copy().add(1, reference);
  }

  /** For one face on each side, the cosine that some of their columns give under these weights. */
  public float cosineWithin(Sides weights, int from, int count) {
    Sides alone =
        each(
            role ->
                of(role)
                    .columns(from, from + count)
                    .timesTransposed(weights.of(role).columns(from, from + count))
                    .normaliseRows());
    return (float) Floats.dot(alone.probe.values(), alone.reference.values());
  }

  public void putInto(Archive model, String name) {
    model.settings().put(name + "-columns", Integer.toString(probe.columns()));
    for (Role role : Role.values()) {
      model.arrays().put(name + "-" + role.spelling(), HalfMatrix.narrow(of(role).values()));
    }
  }

  private static HalfMatrix stored(Archive model, String name, Role role) {
    return new HalfMatrix(
        model.array(name + "-" + role.spelling()),
        Integer.parseInt(model.setting(name + "-columns")));
  }

  public static Sides in(Archive model, String name) {
    HalfMatrix probe = stored(model, name, Role.PROBE);
    HalfMatrix reference = stored(model, name, Role.REFERENCE);
    Matrix widened = probe.widened();
    // D-RS has one matrix for both.
    return new Sides(
        widened, probe.bytes().mismatch(reference.bytes()) < 0 ? widened : reference.widened());
  }
}
