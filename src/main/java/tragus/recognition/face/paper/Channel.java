package tragus.recognition.face.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Spelled;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Representation;
import tragus.recognition.face.training.Bags;

/**
 * One of the scores that the paper sums: P-RS or D-RS on one pairing of features, over 30 bags.
 *
 * <p>D-RS's discriminants are combinations of training images, and are kept as such, so both
 * methods start from a face's dot products with those images.
 */
record Channel(FaceMethod method, Pairing pairing) {
  static Channel named(String name) {
    String[] parts = name.split("--", -1);
    return new Channel(
        Spelled.parse(FaceMethod.class, parts[0]),
        new Pairing(
            Spelled.parse(Representation.class, parts[1]),
            Spelled.parse(Representation.class, parts[2])));
  }

  String name() {
    return String.join(
        "--", method.spelling(), pairing.probe().spelling(), pairing.reference().spelling());
  }

  /** The name of one of a bag's arrays. */
  String part(int bag, String what) {
    return name() + "-" + bag + "-" + what;
  }

  int width(Archive model) {
    return IntStream.range(0, Bags.COUNT).map(bag -> weights(model, bag).rows()).sum();
  }

  /**
   * A unit row for each face, with its discriminants in all bags: Φ of equations 17 and 18 for
   * P-RS, and Ψ of equation 21 for D-RS.
   */
  Matrix project(Archive model, PaperLayout layout, Role role, TrainingFaces.Products products) {
    List<Matrix> parts = new ArrayList<>();
    for (int bag = 0; bag < Bags.COUNT; bag++) {
      Matrix related;
      if (method == FaceMethod.P_RS) {
        related =
            layout
                .kernel()
                .apply(
                    products.with(layout.prototypesOf(role), bag),
                    products.squares().get(bag),
                    model.floats(part(bag, role.spelling() + "-squares")),
                    model.floats(part(bag, role.spelling() + "-scale"))[0]);
      } else {
        related = centreRows(products.with(layout.everyImage(), bag));
      }
      related.subtract(model.floats(part(bag, "mean")));
      parts.add(related.timesTransposed(weights(model, bag).widened()));
    }
    return Matrix.joined(parts).normaliseRows();
  }

  /** Turns products with the training images into products with them less their mean. */
  static Matrix centreRows(Matrix products) {
    for (int row = 0; row < products.rows(); row++) {
      Floats.centre(products.values(), row * products.columns(), products.columns());
    }
    return products;
  }

  private HalfMatrix weights(Archive model, int bag) {
    int columns = (int) (model.array(part(bag, "mean")).byteSize() / Float.BYTES);
    return new HalfMatrix(model.array(part(bag, "weights")), columns);
  }
}
