package tragus.service.experiment;

import java.nio.file.Path;
import java.util.List;
import tragus.recognition.ear.classify.LabelledVectors;
import tragus.service.experiment.VectorFile.Line;

/** A file of ear vectors as a gallery, for code outside the experiments. */
public final class ReadyVectors {
  private ReadyVectors() {}

  public static LabelledVectors gallery(Path file, double scale) {
    List<Line> usable = VectorFile.read(file, scale, null).usable();
    return LabelledVectors.of(
        usable.stream().map(Line::values).toList(), usable.stream().map(Line::subject).toList());
  }
}
