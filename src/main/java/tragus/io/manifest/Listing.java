package tragus.io.manifest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.io.range.RangeFile;

/** The entries that a manifest, a sigset, a folder or a single file stands for. */
public final class Listing {
  private Listing() {}

  /**
   * A row that cannot be understood is rejected; an input that cannot be read is a {@link Problem}
   * that names it. Whether a listed file exists and opens is left to whoever reads it.
   */
  public static Batch<Entry> of(Path input, ListingOptions options) {
    if (Files.isDirectory(input)) {
      return Folder.entries(input, options);
    }
    if (!isList(input)) {
      return single(input, options);
    }
    return FileKind.of(input) == FileKind.SIGSET
        ? Sigset.entries(input, options)
        : Manifest.entries(input, options);
  }

  /** Whether the file names other files, and is no picture or scan itself. */
  public static boolean isList(Path file) {
    return switch (FileKind.of(file)) {
      case TABLE -> !RangeFile.recognises(file);
      case SIGSET -> !FileKind.isTransaction(file);
      case WORKBOOK -> true;
      case PICTURE, PICTURE_OR_DEPTH, RANGE, OTHER -> false;
    };
  }

  private static Batch<Entry> single(Path file, ListingOptions options) {
    var entry = new Entry(Subjects.ofFile(file), options.source(file), Map.of());
    return new Batch<>(List.of(entry), List.of());
  }
}
