package tragus.samples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.io.SyntheticMark;
import tragus.io.video.Clip;
import tragus.recognition.method.Capture;
import tragus.records.people.Original;

/** Users' files on their way into the workspace. */
public final class Originals {
  private static final long MOST_BYTES = 2_000_000_000;

  private Originals() {}

  /** A {@link Problem} leaves naming the file to the caller. */
  public static String sha256(Path file) {
    try {
      if (Clip.isOne(file)) {
        Clip.requireWithinLimit(Files.size(file));
      } else if (Files.size(file) > MOST_BYTES) {
        throw new Problem(
            Problem.Code.LIMIT_EXCEEDED, "The file is past the limit of 2 GB. Reduce or crop it.");
      }
      if (!Files.isRegularFile(file)) {
        throw new Problem("This is not a file. Name an image or a scan.");
      }
      return Sha256.of(file);
    } catch (IOException e) {
      throw Problem.cannot("read the file", e);
    }
  }

  public static Original of(
      Source source, String sha256, Capture capture, Sample sample, boolean doubtful) {
    return new Original(
        sha256,
        String.valueOf(source.path().getFileName()),
        source.modality(),
        sample.landmarks(),
        capture.hints(),
        doubtful,
        SyntheticMark.isOn(source.path()));
  }
}
