package tragus.io.manifest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.io.text.CsvRow;
import tragus.io.text.TableFile;

/** A table with a row for each file, under a header that may have a title above it. */
final class Manifest {
  private static final int MOST_ROWS = 2_500_000;
  private static final int MOST_TITLE_LINES = 100;

  private final Path file;
  private final ListingOptions options;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Rejection> rejected = new ArrayList<>();
  private @Nullable Header header;

  private Manifest(Path file, ListingOptions options) {
    this.file = file;
    this.options = options;
  }

  static Batch<Entry> entries(Path file, ListingOptions options) {
    countLines(file);
    List<Batch<Entry>> tables = new ArrayList<>();
    // A workbook may have a sheet for each month, and others with notes.
    for (TableFile.Sheet sheet : TableFile.sheets(file, options.encoding())) {
      var manifest = new Manifest(file, options);
      sheet.read(manifest::add);
      if (manifest.header != null) {
        tables.add(new Batch<>(manifest.entries, manifest.rejected));
      }
    }
    if (tables.isEmpty()) {
      throw new Problem(
              "No header row names the columns \"subject\" and \"path\". Add one above the rows.")
          .in(file);
    }
    return Batch.joined(tables);
  }

  /** A path as a list spells it, on whichever system, from the list's own folder. */
  static Path resolve(Path list, String path) {
    try {
      Path spelled = list.resolveSibling(path.replace('\\', '/'));
      // macOS spells an accent in a file's name with two characters, and a spreadsheet with one.
      return path.chars().allMatch(c -> c < 128) || Files.exists(spelled)
          ? spelled
          : Stream.of(Normalizer.Form.NFC, Normalizer.Form.NFD)
              .map(form -> list.resolveSibling(Normalizer.normalize(path.replace('\\', '/'), form)))
              .filter(Files::exists)
              .findFirst()
              .orElse(spelled);
    } catch (InvalidPathException e) {
      throw new Problem("The path has a character that file names here cannot hold.", e);
    }
  }

  static Rejection rejection(Path list, long line, String path, Problem problem) {
    return new Rejection(
        path.isEmpty() ? list : path, problem.in("Line " + line + " of " + list.getFileName()));
  }

  static void checkLength(Path list, long length) {
    if (length > MOST_ROWS) {
      String most = String.format(Locale.ROOT, "%,d", MOST_ROWS);
      throw new Problem(
              Problem.Code.LIMIT_EXCEEDED,
              "This is past the limit of " + most + " rows or files. Split it up.")
          .in(list);
    }
  }

  /** Refuses a table that is too long before any of its rows takes memory. */
  private static void countLines(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] block = new byte[1 << 16];
      long lines = -1;
      for (int length = in.read(block); length > 0; length = in.read(block)) {
        for (int i = 0; i < length; i++) {
          lines += block[i] == '\n' ? 1 : 0;
        }
        checkLength(file, lines);
      }
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }

  private void add(CsvRow row) {
    if (header == null) {
      header = row.line() > MOST_TITLE_LINES ? null : Header.of(row, file).orElse(null);
    } else if (!header.isRepeatedIn(row) && !isComment(row)) {
      var cells = new ManifestRow(header, row);
      if (cells.swallowsRows()) {
        throw new Problem(
                "A quote on line "
                    + row.line()
                    + " is not closed until a later line, so the rows between would be lost. Close or remove it.")
            .in(file);
      }
      try {
        cells.entry(file, options).ifPresent(entries::add);
      } catch (Problem problem) {
        rejected.add(rejection(file, row.line(), cells.path(), problem));
      }
      checkLength(file, entries.size() + (long) rejected.size());
    }
  }

  private static boolean isComment(CsvRow row) {
    return row.cell(0).startsWith("# ")
        || (row.cell(0).startsWith("#") && row.cells().stream().skip(1).allMatch(String::isEmpty));
  }
}
