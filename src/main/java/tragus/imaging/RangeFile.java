package tragus.imaging;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import tragus.core.Problem;
import tragus.core.RangeScan;
import tragus.core.Raster;
import tragus.core.ScanHints;

/** Reads a range scan by its content, whatever the file is called. */
public final class RangeFile {
  private RangeFile() {}

  /** A {@link Problem} leaves naming the file to the caller. */
  public static RangeScan read(Path file, ScanHints hints) {
    try (var in = new GZIPInputStream(Files.newInputStream(file), 1 << 16)) {
      var words = new StringTokenizer(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1));
      int rows = Integer.parseInt(words.nextToken());
      words.nextToken();
      int columns = Integer.parseInt(words.nextToken());
      for (int i = 0; i < 6; i++) {
        words.nextToken();
      }
      Raster flag = Raster.of(columns, rows, (_, _) -> words.nextToken().equals("1") ? 1 : 0);
      Raster.Field next =
          (c, r) -> {
            String word = words.nextToken();
            return flag.at(c, r) == 0 ? Double.NaN : Double.parseDouble(word);
          };
      return new RangeScan(
          Raster.of(columns, rows, next),
          Raster.of(columns, rows, next),
          Raster.of(columns, rows, next));
    } catch (IOException e) {
      throw Problem.cannot("read the file", e);
    }
  }
}
