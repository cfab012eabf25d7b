package tragus.evaluation.experiments;

import java.nio.file.Path;
import java.util.List;
import tragus.evaluation.experiments.VectorFile.Line;
import tragus.recognition.ear.classify.LabelledVectors;

/** A file of ear vectors as a gallery, for code outside the experiments. */
public final class ReadyVectors {
  private ReadyVectors() {}

  public static LabelledVectors gallery(Path file, double scale) {
    List<Line> usable = VectorFile.read(file, scale, null).usable();
    return LabelledVectors.of(
        usable.stream().map(Line::values).toList(), usable.stream().map(Line::subject).toList());
  }
}
