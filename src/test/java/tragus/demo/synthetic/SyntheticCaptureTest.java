package tragus.demo.synthetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tragus.SyntheticFiles;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Side;
import tragus.demo.synthetic.ear.SyntheticEars;
import tragus.demo.synthetic.face.SyntheticFaces;
import tragus.io.SyntheticMark;
import tragus.io.image.ImageFile;
import tragus.io.range.RangeFiles;
import tragus.vision.Jpeg;
import tragus.vision.Picture;

class SyntheticCaptureTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Modality.class)
  void theMarkSurvivesACopyUnderAnotherName(Modality modality) throws IOException {
    Path copy = Files.copy(SyntheticFiles.probe(1, modality), folder.resolve("exhibit"));
    assertThat(SyntheticMark.isOn(copy)).isTrue();
  }

  @Test
  void otherFilesBearNoMark() throws IOException {
    Picture picture = Picture.grey(Raster.of(32, 32, (column, _) -> column), 0, 31);
    assertThat(SyntheticMark.isOn(Files.write(folder.resolve("a.jpg"), Jpeg.of(picture))))
        .isFalse();
    assertThat(SyntheticMark.isOn(Files.createFile(folder.resolve("empty")))).isFalse();
  }

  @Test
  void aWrittenScanReadsBackToAHundredthOfAMillimetre() {
    var capture = new SyntheticCapture(3, 1, Modality.EAR);
    capture.writeInto(folder);
    RangeScan read = RangeFiles.read(folder.resolve(capture.fileName()), FileHints.NONE);
    RangeScan made = SyntheticEars.scan(3, 1, Side.LEFT).scan();
    assertClose(read.x(), made.x(), 0.006f);
    assertClose(read.y(), made.y(), 0.006f);
    assertClose(read.z(), made.z(), 0.006f);
  }

  @Test
  void aWrittenPhotoReadsBackAsItsSample() {
    var capture = new SyntheticCapture(3, 1, Modality.PHOTO);
    capture.writeInto(folder);
    Raster read = ImageFile.read(folder.resolve(capture.fileName()), Modality.PHOTO);
    Raster made = SyntheticFaces.capture(3, 1, Modality.PHOTO).sample().image();
    assertClose(read, made, 0.12f);
  }

  /** Pixel by pixel, since AssertJ takes many seconds to compare arrays of this size. */
  private static void assertClose(Raster read, Raster made, float tolerance) {
    assertThat(read.values()).hasSameSizeAs(made.values());
    for (int i = 0; i < made.values().length; i++) {
      assertEquals(made.values()[i], read.values()[i], tolerance);
    }
  }
}
