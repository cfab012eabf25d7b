package tragus.ui.probe;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import tragus.core.Modality;
import tragus.io.image.ImageFile;
import tragus.io.range.RangeFile;

/** Proposes what a file is. The screen shows the choice, and the analyst has the last word. */
final class ProbeKind {
  private ProbeKind() {}

  /** The content decides where it can; then the name; then what the last probe was. */
  static Modality of(Path file, Modality last) {
    if (RangeFile.recognises(file)) {
      return Modality.EAR;
    }
    if (ImageFile.isThermal(file)) {
      return Modality.THERMAL;
    }
    List<String> words =
        List.of(String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).split("[^a-z]+", -1));
    for (Modality modality : Modality.values()) {
      if (words.contains(modality.spelling())) {
        return modality;
      }
    }
    return last.isFace() ? last : Modality.SKETCH;
  }
}
