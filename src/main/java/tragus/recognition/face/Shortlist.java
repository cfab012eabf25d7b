package tragus.recognition.face;

import java.util.stream.IntStream;
import tragus.recognition.References;

/** The rows of the people whose provisional scores are worth a closer look. */
record Shortlist(int[] rows, References templates) {
  /** About this many people are kept, which is far more than any candidate list holds. */
  private static final int PEOPLE = 8192;

  /** The cut is read from every so manyth person, since sorting a million takes long. */
  private static final int STEP = 16;

  static Shortlist of(float[] ofPerson, References gallery) {
    double[] sample =
        IntStream.range(0, ofPerson.length / STEP)
            .mapToDouble(i -> ofPerson[i * STEP])
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    double cut =
        sample.length > PEOPLE / STEP
            ? sample[sample.length - PEOPLE / STEP]
            : Double.NEGATIVE_INFINITY;
    int[] personOfRow = gallery.personOfRow();
    int[] rows =
        IntStream.range(0, personOfRow.length)
            .filter(
                row -> personOfRow[row] != References.NOBODY && ofPerson[personOfRow[row]] >= cut)
            .toArray();
    return new Shortlist(rows, gallery.copyOf(rows));
  }
}
