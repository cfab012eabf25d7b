package tragus.recognition.face.tuned;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.training.FixedBlocks;
import tragus.recognition.face.training.Sides;

/**
 * All that the tuned preset learns about projecting a face.
 *
 * @param bases one for each {@link PatchSet}
 * @param parts D-RS on the symmetric patches, P-RS, and D-RS on the asymmetric ones
 */
record Subspaces(List<PatchBasis> bases, List<Subspace> parts) {
  static final int D_RS = 0;
  static final int P_RS = 1;
  static final int ASYMMETRY = 2;
  private static final List<String> NAMES = List.of("d-rs", "p-rs", "asymmetry");

  /** Together they make 1,024 values. */
  private static final int[] WIDTHS = {368, 416, 240};

  static Subspaces learn(Pairs pairs, Progress progress) {
    var head = PatchBasis.learn(PatchSet.HEAD_SYMMETRIC, pairs, progress.within("Head"));
    var halves = PatchBasis.learn(PatchSet.HEAD_ASYMMETRIC, pairs, progress.within("Asymmetry"));
    var face = PatchBasis.learn(PatchSet.FACE_SYMMETRIC, pairs, progress.within("Inner face"));
    Sides both =
        Sides.each(role -> Matrix.joined(List.of(head.pairs().of(role), face.pairs().of(role))));
    return new Subspaces(
        List.of(head.basis(), halves.basis(), face.basis()),
        List.of(
            Subspace.of(
                DirectSubspace.learn(head.pairs(), WIDTHS[D_RS], progress.within("Head")),
                head.pairs()),
            Subspace.of(PrototypeSubspace.learn(both, WIDTHS[P_RS], progress), both),
            Subspace.of(
                DirectSubspace.learn(
                    halves.pairs(), WIDTHS[ASYMMETRY], progress.within("Asymmetry")),
                halves.pairs())));
  }

  static Subspaces in(Archive model) {
    return new Subspaces(
        Arrays.stream(PatchSet.values()).map(set -> PatchBasis.in(model, set)).toList(),
        NAMES.stream().map(name -> Subspace.in(model, name)).toList());
  }

  void putInto(Archive model) {
    bases.forEach(basis -> basis.putInto(model));
    for (int part = 0; part < parts.size(); part++) {
      parts.get(part).putInto(model, NAMES.get(part));
    }
  }

  /** Where a part begins in a projected face; past the last part, the face's width. */
  int start(int part) {
    return parts.stream().limit(part).mapToInt(Subspace::width).sum();
  }

  int width() {
    return start(parts.size());
  }

  /** For each face, its parts one after the other. */
  List<float[]> project(List<Description> faces, Role role) {
    return FixedBlocks.rows(faces, block -> together(block, role));
  }

  /** The same as one block, whose last digits depend on how many faces it holds. */
  Matrix together(List<Description> faces, Role role) {
    List<Matrix> reduced = reduce(faces, role);
    return Matrix.joined(
        List.of(
            parts.get(D_RS).project(reduced.get(0), role),
            parts.get(P_RS).project(Matrix.joined(List.of(reduced.get(0), reduced.get(2))), role),
            parts.get(ASYMMETRY).project(reduced.get(1), role)));
  }

  /** For each of the bases, a row for each face with all its patches. */
  List<Matrix> reduce(List<Description> faces, Role role) {
    List<List<Matrix>> ofPatch =
        Parallel.map(
            IntStream.range(0, PatchSet.PATCHES).boxed().toList(),
            patch -> {
              var head = PatchSet.HEAD_SYMMETRIC.twins(faces, patch);
              var face = PatchSet.FACE_SYMMETRIC.twins(faces, patch);
              return List.of(
                  bases.get(0).reduce(head, patch, role),
                  bases.get(1).reduce(head, patch, role),
                  bases.get(2).reduce(face, patch, role));
            });
    return IntStream.range(0, bases.size())
        .mapToObj(basis -> Matrix.joined(ofPatch.stream().map(all -> all.get(basis)).toList()))
        .toList();
  }
}
