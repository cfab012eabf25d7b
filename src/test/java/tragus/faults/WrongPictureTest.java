package tragus.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tragus.CommandFixture;
import tragus.SharedData;
import tragus.SyntheticFiles;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.io.image.ImageFile;
import tragus.io.image.still.Orientation;
import tragus.recognition.face.Invented;
import tragus.vision.Filters;
import tragus.vision.Picture;

/** A search is made with the picture that the file's owner sees. */
@Tag("slow")
class WrongPictureTest extends CommandFixture {
  private final Raster face =
      ImageFile.read(SyntheticFiles.probe(3, Modality.PHOTO), Modality.PHOTO);

  @BeforeEach
  void enrol() {
    enrolEight();
  }

  @ParameterizedTest
  @ValueSource(ints = {90, 180, 270})
  void aPictureThatLiesSidewaysIsTurnedAndReplays(int degrees) throws IOException {
    done("case", "new", "1", "--examiner", "A");
    JsonNode list =
        search(png(Orientation.clockwise(degrees).upright(face)), "photo", "--case", "1");

    assertFirst(list, 3);
    assertThat(list.get("notes").toString()).contains("turned " + (360 - degrees) + "°");
    done("disclose", "--case", "1", "--out", folder.resolve("b.zip"));
    assertReplays(folder.resolve("b.zip"));
  }

  @Test
  void heavyGrainIsFlaggedAndACleanPictureIsNot() throws IOException {
    Sample.Face clean = Invented.sketch(3);
    Eyes eyes = clean.eyes();
    String given = eyes.leftX() + "," + eyes.leftY() + "," + eyes.rightX() + "," + eyes.rightY();

    JsonNode grainy = search(png(Invented.grainy(clean, 0.6).image()), "sketch", "--eyes", given);

    assertThat(grainy.get("notes").toString()).contains("Poor quality. Grain");
    assertThat(search(png(clean.image()), "sketch", "--eyes", given).get("notes").toString())
        .doesNotContain("Grain");
  }

  @ParameterizedTest
  @CsvSource({"2,1,aspect:2", "1,2,aspect:0.5"})
  void aSquashedFaceIsFlaggedAndAStepMendsIt(int across, int down, String step) throws IOException {
    Path squashed = png(Filters.resized(face, face.width() / across, face.height() / down));
    assertThat(done("inspect", squashed).get("notes").toString()).contains("squashed", step);

    JsonNode list = search(squashed, "photo", "--step", step);
    assertFirst(list, 3);
    assertThat(list.get("notes").toString()).doesNotContain("squashed");
  }

  @Test
  void ofSeveralPagesTheOneWithAFaceIsTakenOrElseAskedFor() throws IOException {
    Raster cover = Raster.of(600, 700, (x, y) -> y % 40 < 3 ? 0 : 1);
    JsonNode list = search(tiff(cover, face), "photo");
    assertFirst(list, 3);
    assertThat(list.get("notes").toString()).contains("picture 2 of the file's 2");

    Path two = tiff(cover, ImageFile.read(photo(5), Modality.PHOTO), face);
    assertThat(refused(searchWords(two, "photo"))).contains("Pictures 2 and 3", "--picture");
    assertFirst(search(two, "photo", "--picture", "2"), 5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cropped-bystander.pdf",
        "cctv-half-height-declared.jpg",
        "sideways.jpg",
        "mjpeg-no-huffman.jpg",
        "empty-icc.jpg",
        "nist-jpeg2000.an2"
      })
  void reportedFilesFindTheirPerson(String name) {
    done("enrol", "--gallery", "real", SharedData.path("faults/people"));
    JsonNode found =
        done(
            "search",
            SharedData.path("faults/photo-" + name),
            "--gallery",
            "real",
            "--modality",
            "photo");
    assertThat(found.at("/searches/0/candidates/0/subject").asString()).isEqualTo("001");
  }

  private static void assertFirst(JsonNode list, int person) {
    assertThat(each(list.get("candidates"), "subject"))
        .first()
        .isEqualTo(SyntheticFiles.subject(person));
  }

  private Path png(Raster image) throws IOException {
    return Files.write(folder.resolve("probe.png"), Picture.grey(image, 0, 1).png());
  }

  private Path tiff(Raster... pages) throws IOException {
    Path file = folder.resolve(pages.length + ".tif");
    ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
    try (var out = ImageIO.createImageOutputStream(file.toFile())) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (Raster page : pages) {
        writer.writeToSequence(
            new IIOImage(
                ImageIO.read(new ByteArrayInputStream(Picture.grey(page, 0, 1).png())), null, null),
            null);
      }
      writer.endWriteSequence();
    }
    return file;
  }
}
