package tragus.recognition.face.paper;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tragus.numeric.Blas;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Representation;

/** The training images' descriptors, patch by patch, as the paper's model keeps them. */
record TrainingFaces(Archive model) {
  /** A range of the training images. */
  record ImageRange(int from, int to) {
    int count() {
      return to - from;
    }
  }

  /**
   * Dot products within each bag.
   *
   * @param ofBag a row for each face and a column for each training image of the range
   * @param squares each bag's squared lengths of the faces
   */
  record Products(ImageRange range, List<Matrix> ofBag, List<float[]> squares) {
    Matrix with(ImageRange part, int bag) {
      return ofBag.get(bag).columns(part.from - range.from, part.to - range.from);
    }
  }

  static void putInto(Archive model, List<Description> faces) {
    for (Representation features : Representation.values()) {
      long bytes = 2L * features.length();
      int rows = Patches.GRID.cells() * faces.size();
      MemorySegment all = MemorySegment.ofArray(new short[rows * features.length()]);
      for (int row = 0; row < rows; row++) {
        MemorySegment face = faces.get(row % faces.size()).features();
        MemorySegment.copy(face, 2L * features.start(row / faces.size()), all, row * bytes, bytes);
      }
      model.arrays().put(name(features), all);
    }
  }

  /** A patch lies in about three bags, so its products are made once and added to each. */
  Products products(
      Representation features, List<int[]> bags, List<Description> faces, ImageRange range) {
    var products = new Products(range, new ArrayList<>(), new ArrayList<>());
    for (int bag = 0; bag < bags.size(); bag++) {
      products.ofBag.add(Matrix.zeros(faces.size(), range.count()));
      products.squares.add(new float[faces.size()]);
    }
    Matrix ofPatch = Matrix.zeros(faces.size(), range.count());
    Matrix training = Matrix.zeros(range.count(), features.length());
    for (int patch = 0; patch < Patches.GRID.cells(); patch++) {
      Matrix own = features.gather(faces, patch);
      float[] squares = own.squaredLengths();
      widen(features, patch, range, training);
      Blas.multiplyFloats(own.view(), training.view().t(), 0, ofPatch.view());
      for (int bag = 0; bag < bags.size(); bag++) {
        if (Arrays.binarySearch(bags.get(bag), patch) >= 0) {
          products.ofBag.get(bag).add(1, ofPatch);
          Floats.add(products.squares.get(bag), 1, squares);
        }
      }
    }
    return products;
  }

  /** The cosine between one patch of a face and that patch of each training image of the range. */
  float[] likenesses(Representation features, int patch, Description face, ImageRange range) {
    Matrix training = Matrix.zeros(range.count(), features.length());
    widen(features, patch, range, training);
    return features
        .gather(List.of(face), patch)
        .normaliseRows()
        .timesTransposed(training.normaliseRows())
        .values();
  }

  private void widen(Representation features, int patch, ImageRange range, Matrix into) {
    var all = new HalfMatrix(model.array(name(features)), features.length());
    long row = (long) patch * (all.rows() / Patches.GRID.cells()) + range.from;
    HalfMatrix.widen(all.bytes(), row * features.length(), into.values(), 0, into.values().length);
  }

  private static String name(Representation features) {
    return "faces-" + features.spelling();
  }
}
