package tragus.recognition.face;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.recognition.face.align.FaceAlignment;
import tragus.vision.Jpeg;
import tragus.vision.Picture;

/** Manifests of the generated faces that the other face tests have already made. */
public final class InventedFiles {
  private InventedFiles() {}

  /** A photo and a probe of each of the first people. */
  public static Path pairs(Path folder, int people, Modality probe) {
    return write(
        folder.resolve(probe.spelling() + ".csv"),
        1,
        people,
        person -> List.of(Invented.photo(person), Invented.face(person, 1, probe)));
  }

  /** Photos of people who are in no pair. */
  public static Path strangers(Path folder, int people) {
    return write(
        folder.resolve("strangers.csv"),
        Invented.STRANGERS,
        people,
        person -> List.of(Invented.photo(person)));
  }

  /** Pairs whose probe, declared thermal, has no stroke that runs as the photo's does. */
  public static Path unlikePairs(Path folder, int people) {
    return write(
        folder.resolve("unlike.csv"),
        1,
        people,
        person ->
            List.of(
                Invented.photo(person), turnedTileByTile(Invented.face(person, 1, Modality.NIR))));
  }

  /** The aligned face in negative, with each square of 25 pixels turned by a right angle. */
  private static Sample.Face turnedTileByTile(Sample.Face face) {
    Raster crop = FaceAlignment.PAPER.cut(face);
    Raster turned =
        Raster.of(200, 250, (x, y) -> 1 - crop.at(x - x % 25 + y % 25, y - y % 25 + 24 - x % 25));
    return new Sample.Face(Modality.THERMAL, turned, FaceAlignment.PAPER.eyes());
  }

  private static Path write(
      Path manifest, int first, int people, IntFunction<List<Sample.Face>> facesOf) {
    List<String> rows =
        Parallel.map(
            IntStream.range(first, first + people).boxed().toList(),
            person -> rows(manifest, person, facesOf.apply(person)));
    String header = "subject,modality,path,left_eye_x,left_eye_y,right_eye_x,right_eye_y\n";
    return write(manifest, (header + String.join("", rows)).getBytes(StandardCharsets.UTF_8));
  }

  private static String rows(Path manifest, int person, List<Sample.Face> faces) {
    var rows = new StringBuilder();
    for (int i = 0; i < faces.size(); i++) {
      Sample.Face face = faces.get(i);
      String name = manifest.getFileName() + "-" + person + "-" + i + ".jpg";
      write(manifest.resolveSibling(name), Jpeg.of(Picture.grey(face.image(), 0, 1)));
      Eyes eyes = face.eyes();
      rows.append(
          "p%s,%s,%s,%s,%s,%s,%s\n"
              .formatted(
                  person,
                  face.modality().spelling(),
                  name,
                  eyes.leftX(),
                  eyes.leftY(),
                  eyes.rightX(),
                  eyes.rightY()));
    }
    return rows.toString();
  }

  private static Path write(Path file, byte[] content) {
    try {
      return Files.write(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
