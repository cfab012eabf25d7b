package tragus.recognition.face.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tragus.core.sample.Preset;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.Invented;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Representation;
import tragus.recognition.face.training.Bags;

class TrainingFacesTest {
  @Test
  void productsSharedAmongBagsEqualThoseOfEachBagAlone() {
    Recipe recipe = Recipe.of(Preset.PAPER, null, null);
    List<Description> faces =
        IntStream.rangeClosed(1, 6).mapToObj(i -> recipe.describe(Invented.photo(i))).toList();
    Archive model = Archive.empty();
    TrainingFaces.putInto(model, faces.subList(0, 5));
    List<int[]> bags = Bags.drawn(1);

    for (Representation features : Representation.values()) {
      var products =
          new TrainingFaces(model)
              .products(features, bags, faces.subList(5, 6), new TrainingFaces.ImageRange(1, 4));
      for (int bag = 0; bag < bags.size(); bag++) {
        Matrix rows = features.gather(faces, bags.get(bag));
        assertThat((double) products.with(new TrainingFaces.ImageRange(2, 4), bag).at(0, 1))
            .isCloseTo(Floats.dot(rows.row(5), rows.row(3)), within(1e-5));
        assertThat((double) products.squares().get(bag)[0])
            .isCloseTo(Floats.dot(rows.row(5), rows.row(5)), within(1e-5));
      }
    }
  }
}
