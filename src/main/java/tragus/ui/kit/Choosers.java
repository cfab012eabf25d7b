package tragus.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the user for files. An interface, because no test can click the system's own dialogs. */
public interface Choosers {
  /** A kind of file to offer, by its extensions without the dot. */
  record Kind(String name, List<String> extensions) {
    public static final Kind MANIFEST = of("Manifests", "csv", "tsv", "txt", "xlsx", "xml");

    public static final Kind PROBE =
        of(
            "Images, videos and range scans",
            "mp4",
            "mov",
            "avi",
            "mkv",
            "jpg",
            "jpeg",
            "png",
            "bmp",
            "tif",
            "tiff",
            "webp",
            "pgm",
            "pdf",
            "an2",
            "eft",
            "nist",
            "xml",
            "jp2",
            "j2k",
            "heic",
            "heif",
            "avif",
            "gif",
            "glb",
            "gltf",
            "pcd",
            "csv",
            "abs",
            "gz",
            "ply",
            "obj",
            "stl",
            "xyz");

    public static Kind of(String name, String... extensions) {
      return new Kind(name, List.of(extensions));
    }
  }

  Optional<Path> open(String title, Kind kind);

  List<Path> openMany(String title, Kind kind);

  Optional<Path> folder(String title);

  /** The suggested name's extension says what kind of file is saved. */
  Optional<Path> save(String title, String suggestedName);
}
