package tragus.recognition.method;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tragus.core.sample.ColourImage;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;

/** What a file holds, before anything is located in it. */
public sealed interface Capture {
  Modality modality();

  /** What the reader did to the file that a user should know, such as dropping bad points. */
  List<String> notes();

  /** Those with which the file reads just so again: what was said, and what was inferred. */
  FileHints hints();

  /** Its greys, or its depth in millimetres. */
  Raster raster();

  /**
   * An upright grey image, after any preparation.
   *
   * @param colour reads the same image in colour, if there is one
   */
  record Image(
      Modality modality,
      Raster raster,
      List<String> notes,
      FileHints hints,
      Supplier<Optional<ColourImage>> colour)
      implements Capture {
    public Image(Modality modality, Raster raster, List<String> notes) {
      this(modality, raster, notes, FileHints.NONE, Optional::empty);
    }

    public Image noting(String note) {
      return new Image(
          modality, raster, Stream.concat(notes.stream(), Stream.of(note)).toList(), hints, colour);
    }
  }

  /** A range scan. */
  record Scan(Modality modality, RangeScan scan, List<String> notes, FileHints hints)
      implements Capture {
    @Override
    public Raster raster() {
      return scan.z();
    }

    public Scan noting(String note) {
      return new Scan(
          modality, scan, Stream.concat(notes.stream(), Stream.of(note)).toList(), hints);
    }
  }
}
