package tragus.recognition.face.tuned;

import java.util.function.Function;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;

/** A matrix for the probes and one for the photos. */
record Sides(Matrix probe, Matrix reference) {
  static Sides each(Function<Role, Matrix> side) {
    return new Sides(side.apply(Role.PROBE), side.apply(Role.REFERENCE));
  }

  Matrix of(Role role) {
    return role == Role.PROBE ? probe : reference;
  }

  /** At most this many rows of each. */
  Sides first(int rows) {
    return each(role -> of(role).rows(0, Math.min(rows, of(role).rows())));
  }

  Matrix differences() {
    return probe.copy().add(-1, reference);
  }

  Matrix sums() {
    return probe.copy().add(1, reference);
  }

  void putInto(Archive model, String name) {
    model.settings().put(name + "-columns", Integer.toString(probe.columns()));
    for (Role role : Role.values()) {
      model.arrays().put(name + "-" + role.spelling(), HalfMatrix.narrow(of(role).values()));
    }
  }

  static HalfMatrix stored(Archive model, String name, Role role) {
    return new HalfMatrix(
        model.array(name + "-" + role.spelling()),
        Integer.parseInt(model.setting(name + "-columns")));
  }

  static Sides in(Archive model, String name) {
    return each(role -> stored(model, name, role).widened());
  }
}
