package tragus.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tragus.CommandFixture;
import tragus.SyntheticFiles;
import tragus.core.sample.Eyes;
import tragus.core.sample.FivePoints;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.lab.Lab;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Reading;
import tragus.samples.Samples;

class FacesAsTheyComeTest extends CommandFixture {
  @Test
  void aMirroredProbeFindsItsPersonWithNoModel() {
    enrolEight();
    for (int person = 1; person <= 4; person++) {
      JsonNode search =
          search(SyntheticFiles.probe(person, Modality.SKETCH), "sketch", "--step", "mirror");

      assertThat(each(search.get("candidates"), "subject"))
          .startsWith(SyntheticFiles.subject(person));
    }
  }

  @Test
  void thermalEyesAreProposedButNeverUsedUnconfirmed() {
    enrolEight();
    Path probe = SyntheticFiles.probe(2, Modality.THERMAL);
    var truth = (Eyes) SyntheticFiles.truth(2, Modality.THERMAL);

    Reading reading =
        Samples.read(Source.of(probe, Modality.THERMAL), List.of(), NetworkShelf.NONE);

    assertThat(reading.isProposal()).isTrue();
    var proposed = (Eyes) reading.found().getFirst();
    assertThat(Math.hypot(proposed.leftX() - truth.leftX(), proposed.leftY() - truth.leftY()))
        .isLessThan(truth.distance() / 3);
    assertThat(refused(searchWords(probe, "thermal")))
        .contains("must be confirmed", "Tragus proposes");
  }

  @Test
  void aPoseIsUnsureWhenItsEyesAreInDoubt() throws IOException {
    Path clear = SyntheticFiles.probe(1, Modality.PHOTO);
    var eyes = (Eyes) SyntheticFiles.truth(1, Modality.PHOTO);
    BufferedImage picture = ImageIO.read(clear.toFile());
    int skin = picture.getRGB((int) eyes.leftX(), (int) (eyes.leftY() + 0.45 * eyes.distance()));
    int reach = (int) (0.27 * eyes.distance());
    for (int x = -reach; x <= reach; x++) {
      for (int y = -reach; y <= reach; y++) {
        picture.setRGB((int) eyes.leftX() + x, (int) eyes.leftY() + y, skin);
      }
    }
    Path covered = folder.resolve("covered.png");
    ImageIO.write(picture, "png", covered.toFile());

    assertThat(done("inspect", covered).get("quality").toString()).contains("unsure, perhaps");
    assertThat(done("inspect", clear).get("quality").toString())
        .contains("Pose")
        .doesNotContain("unsure");
  }

  @Test
  void aProfilePlacedByHandIsStoredWithItsPointsAndWarnedOf() {
    enrolEight();

    JsonNode search = search(photo(1), "photo", "--profile", "120,120,150,150,128,185");

    assertThat(search.get("notes").toString()).contains("The head is turned", "° right");
    try (Lab lab = Lab.open(workspace())) {
      assertThat(lab.results().newest(1).getFirst().probes().getFirst().original().landmarks())
          .isEqualTo(FivePoints.ofProfile(120, 120, 150, 150, 128, 185));
    }
    assertThat(run(searchWords(photo(1), "photo", "--profile", "120,185,150,150,128,120")).err())
        .contains("mouth must lie below the eye");
  }
}
