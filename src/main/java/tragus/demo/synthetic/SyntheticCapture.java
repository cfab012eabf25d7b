package tragus.demo.synthetic;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Eyes;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.demo.synthetic.ear.SyntheticEars;
import tragus.demo.synthetic.face.SyntheticFaces;

/** One capture of one invented person, as a file. Ears are left ears. */
public record SyntheticCapture(int person, int capture, Modality modality) {
  private static final String HEADER =
      "subject,modality,path,left_eye_x,left_eye_y,right_eye_x,right_eye_y";

  /** The person's id in manifests and galleries. */
  public String subject() {
    return String.format(Locale.ROOT, "SYN-%04d", person);
  }

  public String fileName() {
    return subject()
        + "_"
        + modality.spelling()
        + "_"
        + capture
        + (!modality.isRange() ? ".jpg" : ".abs.gz");
  }

  /** The person's sex and date of birth, as their face suggests, for a search to filter on. */
  public Map<String, String> particulars() {
    return SyntheticFaces.particulars(person, capture, modality);
  }

  /** Writes the file into the folder, and returns its true landmarks. */
  public Landmarks writeInto(Path folder) {
    Path file = folder.resolve(fileName());
    if (!modality.isRange()) {
      SyntheticFaces.RenderedFace face = SyntheticFaces.capture(person, capture, modality);
      write(file, face.jpeg());
      return face.eyes();
    }
    Sample.Ear ear = SyntheticEars.scan(person, capture, Side.LEFT);
    write(file, SyntheticEars.absGz(ear.scan()));
    return ear.landmarks();
  }

  /** Writes a manifest that gives the true eyes, and the captures beside it. */
  public static Path writeAll(List<SyntheticCapture> captures, Path manifest, Progress progress) {
    Path folder = manifest.toAbsolutePath().resolveSibling("");
    List<String> rows =
        Parallel.map(
            captures, "Inventing people", progress, each -> each.row(each.writeInto(folder)));
    write(manifest, (HEADER + "\n" + String.join("", rows)).getBytes(StandardCharsets.UTF_8));
    return manifest;
  }

  private String row(Landmarks landmarks) {
    String eyes =
        landmarks instanceof Eyes e
            ? String.format(
                Locale.ROOT, "%.1f,%.1f,%.1f,%.1f", e.leftX(), e.leftY(), e.rightX(), e.rightY())
            : ",,,";
    return String.join(",", subject(), modality.spelling(), fileName(), eyes) + "\n";
  }

  private static void write(Path file, byte[] content) {
    try {
      Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
      Files.write(file, content);
    } catch (IOException e) {
      throw Problem.cannot("write " + file, e);
    }
  }
}
