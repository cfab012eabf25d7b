package tragus.io.range;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Locale;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.FileHints;
import tragus.evaluation.scores.ScoreFile;
import tragus.io.FileFormat;
import tragus.io.Tokenizer;
import tragus.io.image.document.NistRecord;
import tragus.io.image.still.StillFile;

/**
 * The target for Jazzer: whatever the bytes, a parser gives a result or a {@link Problem}. The
 * property {@code parser} names one; docs/architecture.md has the command.
 */
public final class ParserFuzzing {
  private ParserFuzzing() {}

  public static void fuzzerTestOneInput(byte[] file) throws IOException {
    parse(System.getProperty("parser"), file);
  }

  /** Whether the file was read; false if it was refused. */
  static boolean parse(String parser, byte[] file) throws IOException {
    var in = new ByteArrayInputStream(file);
    try {
      switch (parser) {
        case "abs" ->
            AbsScan.read(new Tokenizer(in), FileHints.NONE, RangeFiles.NO_EAR, new ArrayList<>());
        case "nist" -> NistRecord.face(file).shown();
        case "flir" -> StillFile.pictures(file).getFirst().get().shown();
        case "scores" -> scores(file);
        default ->
            MeshFile.read(
                FileFormat.valueOf(parser.toUpperCase(Locale.ROOT)),
                in,
                FileHints.NONE,
                new ArrayList<>());
      }
      return true;
    } catch (Problem _) {
      return false;
    }
  }

  /** The same bytes serve as a matrix's mask, with the letter that says so changed. */
  private static void scores(byte[] content) throws IOException {
    Path file = Files.write(Files.createTempFile("fuzz", ".mtx"), content);
    Path mask = file.resolveSibling(file.getFileName().toString().replace(".mtx", ".mask"));
    try {
      Files.writeString(
          mask,
          new String(content, StandardCharsets.ISO_8859_1).replace("MF", "MB"),
          StandardCharsets.ISO_8859_1);
      ScoreFile.read(file, null, StandardCharsets.UTF_8, Progress.NONE).table().outcomes();
    } finally {
      Files.delete(file);
      Files.deleteIfExists(mask);
    }
  }
}
