package tragus.io.manifest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.io.FileFormat;
import tragus.io.range.RangeFile;

/** What a file's name says it holds, which spares a long listing from opening every file. */
enum FileKind {
  PICTURE(
      "jpg jpeg jpe jfif bmp gif webp ppm pnm pdf an2 eft nist nst heic heif hif avif jp2 j2k jpx jpf"),
  PICTURE_OR_DEPTH("png tif tiff pgm"),
  RANGE("abs ply obj stl xyz glb gltf pcd"),
  TABLE("csv tsv tab txt"),
  SIGSET("xml"),
  WORKBOOK("xlsx xlsm xls ods numbers"),
  OTHER("");

  private static final Map<String, FileKind> BY_EXTENSION = new HashMap<>();

  static {
    for (FileKind kind : values()) {
      for (String extension : kind.extensions.split(" ", -1)) {
        BY_EXTENSION.put(extension, kind);
      }
    }
  }

  private final String extensions;

  FileKind(String extensions) {
    this.extensions = extensions;
  }

  static FileKind of(Path file) {
    String name = unpackedName(file);
    String extension = name.substring(name.lastIndexOf('.') + 1);
    return BY_EXTENSION.getOrDefault(extension.toLowerCase(Locale.ROOT), OTHER);
  }

  static boolean namesAnImageOrScan(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return name.contains(".")
        && Set.of(PICTURE, PICTURE_OR_DEPTH, RANGE)
            .contains(BY_EXTENSION.getOrDefault(name.substring(name.lastIndexOf('.') + 1), OTHER));
  }

  /** Whether an XML file is a picture in the form of ANSI/NIST, and no list. */
  static boolean isTransaction(Path file) {
    try {
      return FileFormat.of(file) == FileFormat.NIST_XML;
    } catch (IOException | Problem _) {
      return false;
    }
  }

  static Modality modalityOf(Path file) {
    return switch (of(file)) {
      case PICTURE, PICTURE_OR_DEPTH -> Modality.PHOTO;
      case RANGE -> Modality.EAR;
      default -> RangeFile.recognises(file) ? Modality.EAR : Modality.PHOTO;
    };
  }

  /** The file's name without a last ".gz". */
  static String unpackedName(Path file) {
    String name = String.valueOf(file.getFileName());
    int stem = name.length() - 3;
    return name.regionMatches(true, stem, ".gz", 0, 3) ? name.substring(0, stem) : name;
  }
}
