package tragus.recognition.face.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tragus.core.sample.Raster;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.recognition.face.Invented;
import tragus.recognition.face.Moved;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.align.HeadMotion;

class MovableStrokesTest {
  private static final List<HeadMotion> MOTIONS = List.of(HeadMotion.values());

  private final Raster crop = FaceCrop.of(Invented.photo(1));
  private final Description face = Description.of(crop);

  @Test
  void aFaceThatIsNotMovedKeepsEveryBit() {
    Description same = new MovableStrokes(face).moved(new float[MOTIONS.size()]);

    assertThat(same.features().mismatch(face.features())).isEqualTo(-1);
  }

  @ParameterizedTest
  @EnumSource
  void movingTheCellsComesCloseToMovingThePictureInBothFrames(HeadMotion motion) {
    float[] amounts = new float[MOTIONS.size()];
    amounts[MOTIONS.indexOf(motion)] = 1.5f;
    Description wanted = Moved.inPicture(crop, motion, 1.5);

    Description moved = new MovableStrokes(face).moved(amounts);

    for (int frame = 0; frame < 2; frame++) {
      assertThat(distance(moved, wanted, frame)).isLessThan(0.75 * distance(face, wanted, frame));
    }
  }

  @Test
  void aMirrorImageHasTheSameSumsAndOppositeDifferences() {
    float[] still = new float[MOTIONS.size()];

    List<float[]> own = new MovableStrokes(face).outline(still);
    List<float[]> mirrored = new MovableStrokes(Description.of(crop.mirrored())).outline(still);

    assertThat(Floats.correlation(own.get(0), mirrored.get(0))).isGreaterThan(0.999);
    assertThat(Floats.correlation(own.get(1), mirrored.get(1))).isLessThan(-0.99);
  }

  private static double distance(Description one, Description other, int frame) {
    float[] difference = cells(one, frame);
    Floats.add(difference, -1, cells(other, frame));
    return Math.sqrt(Floats.dot(difference, difference));
  }

  private static float[] cells(Description face, int frame) {
    return new HalfMatrix(face.features(), Strokes.KINDS * OrientationCells.VALUES)
        .widened()
        .row(frame);
  }
}
