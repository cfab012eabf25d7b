package tragus.face.eyes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tragus.SharedData;
import tragus.core.Eyes;
import tragus.core.Modality;
import tragus.core.Raster;
import tragus.imaging.ImageFile;

class EyeLocatorTest {
  @Test
  void findsThePublishedEyes() {
    Raster photo =
        ImageFile.read(SharedData.path("faces/london/neutral/london-001.jpg"), Modality.PHOTO);
    Eyes eyes = EyeLocator.find(photo).getFirst().landmarks();
    assertThat(Math.hypot(eyes.leftX() - 188, eyes.leftY() - 210.3)).isLessThan(7);
    assertThat(Math.hypot(eyes.rightX() - 259, eyes.rightY() - 207.7)).isLessThan(7);
  }

  @Test
  void aBlankPageHasNoFace() {
    assertThat(EyeLocator.find(Raster.of(300, 400, (x, y) -> 1))).isEmpty();
  }
}
