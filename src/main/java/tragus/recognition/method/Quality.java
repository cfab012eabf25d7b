package tragus.recognition.method;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.service.Inspection;
import tragus.vision.Filters;

/**
 * One figure that helps an examiner judge whether a probe is fit to use. It decides nothing.
 *
 * @param poor whether it is past a rule of thumb and deserves a look
 */
public record Quality(String name, String value, boolean poor) {
  /** Begins the note that a search keeps of each poor figure. */
  public static final String POOR = "Poor quality.";

  public static List<Quality> of(Sample sample) {
    return switch (sample) {
      case Sample.Face face -> ofFace(face, Inspection.stage(face, Preset.TUNED, Stage.FACE_CROP));
      case Sample.Ear ear -> ofEar(ear, Inspection.stage(ear, Preset.TUNED, Stage.EAR_MEASURED));
    };
  }

  private static List<Quality> ofFace(Sample.Face face, Raster crop) {
    // The middle of the crop is face; its rim is hair and background.
    Raster middle =
        Raster.of(
            crop.width() * 3 / 5,
            crop.height() / 2,
            (c, r) -> crop.at(c + crop.width() / 5, r + crop.height() / 3));
    double sharpness = detail(middle, 1) / Math.max(1e-9, detail(middle, 4));
    double clipped = mean(middle.map(grey -> grey < 0.004 || grey > 0.996 ? 1 : 0));
    double distance = face.landmarks().distance();
    return List.of(
        new Quality("Between the eyes", format("%.0f px", distance), distance < 30),
        new Quality(
            "Sharpness",
            format("%.2f", sharpness),
            sharpness < 0.13 && face.modality() != Modality.THERMAL),
        new Quality(
            "Clipped to black or white",
            format("%.0f%% of the face", 100 * clipped),
            clipped > 0.1 && face.modality() != Modality.SKETCH));
  }

  private static List<Quality> ofEar(Sample.Ear ear, Raster measured) {
    RangeScan scan = ear.scan();
    double missing = 1 - mean(measured);
    double spacing =
        Raster.of(
                scan.width() - 1,
                scan.height(),
                (c, r) -> Math.abs(scan.x().at(c + 1, r) - scan.x().at(c, r)))
            .quantile(0.5);
    return List.of(
        new Quality("Missing points", format("%.0f%% of the ear", 100 * missing), missing > 0.25),
        new Quality("Point spacing", format("%.2f mm", spacing), spacing > 1));
  }

  /** The strength of what a blur of this size would remove. */
  private static double detail(Raster image, double sigma) {
    Raster blurred = Filters.gaussian(image, sigma);
    return Math.sqrt(
        mean(
            Raster.of(
                image.width(),
                image.height(),
                (c, r) -> Math.pow(image.at(c, r) - blurred.at(c, r), 2))));
  }

  private static double mean(Raster raster) {
    return IntStream.range(0, raster.values().length)
        .mapToDouble(i -> raster.values()[i])
        .average()
        .orElseThrow();
  }

  private static String format(String pattern, double value) {
    return String.format(Locale.ROOT, pattern, value);
  }
}
