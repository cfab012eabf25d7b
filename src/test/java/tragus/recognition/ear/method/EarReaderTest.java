package tragus.recognition.ear.method;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.SyntheticFiles;
import tragus.core.sample.EarPose;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Source;
import tragus.demo.synthetic.ear.SyntheticEars;
import tragus.recognition.method.Reading;

class EarReaderTest {
  private static final EarReader READER = new EarReader();
  private static final Source SOURCE =
      new Source(SyntheticFiles.probe(2, Modality.EAR), Modality.EAR, null, FileHints.NONE);

  @Test
  void anEarIsSaidToBePlacedByHandOnlyWhereItWasMoved() {
    Reading located = READER.locate(SOURCE, List.of());
    var found = (EarPose) located.found().getFirst();
    var moved = new EarPose(found.column() + 7, found.row(), found.degrees() + 5, found.side());

    assertThat(READER.check(located.capture(), found, false).capture().notes())
        .isEqualTo(located.capture().notes());
    assertThat(READER.check(located.capture(), moved, false).capture().notes())
        .last()
        .asString()
        .contains("placed by hand", "4 mm from there", "5°");
  }

  @Test
  void anEarThatHangsUpsideDownGetsANote(@TempDir Path folder) throws IOException {
    RangeScan upright = READER.open(SOURCE, List.of()).scan();
    UnaryOperator<Raster> turned =
        plane ->
            Raster.of(
                plane.width(),
                plane.height(),
                (c, r) -> plane.at(plane.width() - 1 - c, plane.height() - 1 - r));
    var hanging =
        new RangeScan(
            turned.apply(upright.x()).map(x -> -x),
            turned.apply(upright.y()).map(y -> -y),
            turned.apply(upright.z()));
    Path file = Files.write(folder.resolve("hanging.abs.gz"), SyntheticEars.absGz(hanging));

    Reading read = READER.locate(new Source(file, Modality.EAR, null, FileHints.NONE), List.of());

    assertThat(read.capture().notes()).anyMatch(note -> note.contains("upside down"));
    assertThat(READER.locate(SOURCE, List.of()).capture().notes())
        .noneMatch(note -> note.contains("set upright"));
  }
}
