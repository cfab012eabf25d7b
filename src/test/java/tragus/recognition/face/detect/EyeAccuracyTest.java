package tragus.recognition.face.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.SharedData;
import tragus.core.Parallel;
import tragus.core.sample.Eyes;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.io.image.ImageFile;

/**
 * Real faces. The locator's constants were chosen on the first, third, fifth... person of each set;
 * these tests use the others. {@code -Deyes.full=true} gives the figures in docs/eyes.md.
 */
@Tag("slow")
class EyeAccuracyTest {
  private static final boolean FULL = Boolean.getBoolean("eyes.full");
  private static final double ALLOWED = 0.1;

  private record Outcome(double error, boolean doubtful) {
    static Outcome of(Portrait portrait) {
      return EyeLocator.find(portrait.image()).stream()
          .findFirst()
          .map(first -> new Outcome(portrait.error(first.landmarks()), first.doubtful()))
          .orElse(new Outcome(Double.POSITIVE_INFINITY, true));
    }
  }

  private final SplittableRandom random = new SplittableRandom(2016);

  @ParameterizedTest
  @CsvSource({"cuhk, photo", "cuhk, sketch", "london, photo"})
  void findsThePublishedEyesAfterShiftsScalingAndRotation(String set, String modality)
      throws IOException {
    List<Outcome> outcomes = outcomes(set, modality, FULL ? 5 : 1, face -> face.jostled(random));

    assertThat(share(set + " " + modality + ", within 10%", outcomes, o -> o.error() <= ALLOWED))
        .isGreaterThanOrEqualTo(0.98);
    assertThat(share("  within 5%", outcomes, o -> o.error() <= ALLOWED / 2)).isGreaterThan(0.7);
    assertThat(share("  doubtful", outcomes, Outcome::doubtful)).isLessThan(0.1);
  }

  @Test
  void doubtsMostMissesAndFewHitsOnDamagedPictures() throws IOException {
    var outcomes = new ArrayList<Outcome>();
    for (String modality : List.of("photo", "sketch")) {
      outcomes.addAll(
          outcomes("cuhk", modality, FULL ? 2 : 1, face -> face.damaged(random).jostled(random)));
    }
    List<Outcome> misses = outcomes.stream().filter(o -> o.error() > ALLOWED).toList();
    List<Outcome> hits = outcomes.stream().filter(o -> o.error() <= ALLOWED).toList();
    List<Outcome> trusted = outcomes.stream().filter(o -> !o.doubtful()).toList();

    assertThat(share("damaged, misses doubted", misses, Outcome::doubtful)).isGreaterThan(0.5);
    assertThat(share("  hits doubted", hits, Outcome::doubtful)).isLessThan(0.3);
    assertThat(share("  trusted and right", trusted, o -> o.error() <= ALLOWED)).isGreaterThan(0.9);
  }

  /** These sets' eyes are model-labelled: they tell which face is meant, not how exact we are. */
  @ParameterizedTest
  @CsvSource({"fs2k, photo", "fs2k, sketch", "lfw, photo"})
  void findsTheMainFaceOfWebPhotosAndTheirSketches(String set, String modality) throws IOException {
    List<Outcome> outcomes =
        Parallel.map(
            heldOut(set, modality).stream().limit(30).toList(), row -> Outcome.of(read(row)));

    assertThat(share(set + " " + modality + ", main face first", outcomes, o -> o.error() < 0.5))
        .isGreaterThanOrEqualTo(0.95);
    assertThat(share("  doubtful", outcomes, Outcome::doubtful)).isLessThan(0.35);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lfw-0195", "lfw-0660", "lfw-0756", "lfw-1863"})
  void findsWithDoubtAFaceThatNeedsItsMirrorImage(String name) throws IOException {
    Row row =
        rows("lfw", "photo").stream()
            .filter(r -> r.file().endsWith(name + ".jpg"))
            .findFirst()
            .orElseThrow();

    Outcome outcome = Outcome.of(read(row));

    assertThat(outcome.error()).isLessThan(0.4);
    assertThat(outcome.doubtful()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"lfw-3496", "lfw-3780"})
  void passesOverABystanderWhoseEyeIsBeyondTheEdge(String name) {
    Raster image =
        ImageFile.read(SharedData.path("faces/lfw/photo/" + name + ".jpg"), Modality.PHOTO);

    assertThat(EyeLocator.find(image))
        .isNotEmpty()
        .map(Located::landmarks)
        .allMatch(
            eyes ->
                image.contains(eyes.leftX(), eyes.leftY())
                    && image.contains(eyes.rightX(), eyes.rightY()));
  }

  @Test
  void findsOneFaceInEachTightCrop() {
    Path folder = SharedData.path("faces/orl/photo");
    List<List<Located<Eyes>>> found =
        IntStream.range(200, 400)
            .filter(i -> i % 10 == 0)
            .mapToObj(i -> String.format(Locale.ROOT, "orl-%02d_%02d.png", i / 10 + 1, i % 10 + 1))
            .map(name -> EyeLocator.find(ImageFile.read(folder.resolve(name), Modality.PHOTO)))
            .toList();

    assertThat(share("orl, one face", found, faces -> faces.size() == 1))
        .isGreaterThanOrEqualTo(0.97);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Portrait_1.jpg",
        "Portrait_7.jpg",
        "IR_2412.jpg",
        "cmyk-sample.jpg",
        "gray-sample.jpg",
        "flower-minisblack-08.tif"
      })
  void findsNoFaceInPicturesOfOtherThings(String name) {
    Path file = SharedData.path("formats/images/" + name);

    assertThat(EyeLocator.find(ImageFile.read(file, Modality.PHOTO))).isEmpty();
  }

  private static List<Outcome> outcomes(
      String set, String modality, int rounds, UnaryOperator<Portrait> change) throws IOException {
    var portraits = new ArrayList<Portrait>();
    for (Row row : heldOut(set, modality)) {
      Portrait portrait = read(row);
      for (int round = 0; round < rounds; round++) {
        portraits.add(change.apply(portrait));
      }
    }
    return Parallel.map(portraits, Outcome::of);
  }

  private record Row(Path file, Eyes eyes) {}

  private static List<Row> heldOut(String set, String modality) throws IOException {
    List<Row> rows = rows(set, modality);
    return IntStream.range(0, rows.size() / 2).mapToObj(i -> rows.get(2 * i + 1)).toList();
  }

  private static List<Row> rows(String set, String modality) throws IOException {
    Path manifest = SharedData.path("faces/" + set + "/manifest.csv");
    return Files.readAllLines(manifest).stream()
        .map(line -> line.split(",", -1))
        .filter(cells -> cells[1].equals(modality) && !cells[3].isEmpty())
        .map(
            cells ->
                new Row(
                    manifest.resolveSibling(cells[2]),
                    new Eyes(
                        Double.parseDouble(cells[3]),
                        Double.parseDouble(cells[4]),
                        Double.parseDouble(cells[5]),
                        Double.parseDouble(cells[6]))))
        .toList();
  }

  private static Portrait read(Row row) {
    return new Portrait(ImageFile.read(row.file(), Modality.PHOTO), row.eyes());
  }

  private static <T> double share(String name, List<T> all, Predicate<T> test) {
    long count = all.stream().filter(test).count();
    if (FULL) {
      System.out.println(name + ": " + count + " of " + all.size());
    }
    return (double) count / all.size();
  }
}
