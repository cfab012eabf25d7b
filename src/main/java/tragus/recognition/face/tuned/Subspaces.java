package tragus.recognition.face.tuned;

import java.util.List;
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
 * @param straightening for the symmetric patches. The asymmetric ones are there to show the pose.
 * @param parts D-RS on the symmetric patches, P-RS, and D-RS on the asymmetric ones
 */
record Subspaces(
    Straightening straightening,
    PatchBasis head,
    PatchBasis halves,
    PatchBasis face,
    List<Subspace> parts) {
  static final int D_RS = 0;
  static final int P_RS = 1;
  static final int ASYMMETRY = 2;
  private static final List<String> NAMES = List.of("d-rs", "p-rs", "asymmetry");

  /** Together they make 1,024 values. */
  private static final int[] WIDTHS = {368, 416, 240};

  static Subspaces learn(Pairs pairs, int people, Progress progress) {
    var straightening = Straightening.learn(pairs, people, progress);
    Pairs straight = straightening.apply(pairs);
    var head = PatchBasis.learn(PatchSet.HEAD_SYMMETRIC, straight, progress.within("Head"));
    var halves = PatchBasis.learn(PatchSet.HEAD_ASYMMETRIC, pairs, progress.within("Asymmetry"));
    var face = PatchBasis.learn(PatchSet.FACE_SYMMETRIC, straight, progress.within("Inner face"));
    Sides both =
        Sides.each(role -> Matrix.joined(List.of(head.pairs().of(role), face.pairs().of(role))));
    return new Subspaces(
        straightening,
        head.basis(),
        halves.basis(),
        face.basis(),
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
        Straightening.in(model),
        PatchBasis.in(model, PatchSet.HEAD_SYMMETRIC),
        PatchBasis.in(model, PatchSet.HEAD_ASYMMETRIC),
        PatchBasis.in(model, PatchSet.FACE_SYMMETRIC),
        NAMES.stream().map(name -> Subspace.in(model, name)).toList());
  }

  void putInto(Archive model) {
    straightening.putInto(model);
    List.of(head, halves, face).forEach(basis -> basis.putInto(model));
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
    List<Description> straight = straightening.apply(faces, role);
    Matrix ofHead = head.reduce(straight, role);
    Matrix ofBoth = Matrix.joined(List.of(ofHead, face.reduce(straight, role)));
    return Matrix.joined(
        List.of(
            parts.get(D_RS).project(ofHead, role),
            parts.get(P_RS).project(ofBoth, role),
            parts.get(ASYMMETRY).project(halves.reduce(faces, role), role)));
  }

  /** One row with the symmetric patches of a head, as the parts are given them. */
  Matrix patchesOf(Description one, Role role) {
    return head.reduce(straightening.apply(List.of(one), role), role);
  }
}
