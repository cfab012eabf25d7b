package tragus.inputs;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import tragus.core.Batch;
import tragus.core.Modality;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.core.Source;
import tragus.io.range.RangeFile;

/** The files under a folder, with a subfolder or a file name for each subject. */
final class Folder extends SimpleFileVisitor<Path> {
  /** What systems and programs leave beside the files that people put there. */
  private static final Pattern LITTER =
      Pattern.compile(
          "(?is)\\..*|~\\$.*|.*~|.*\\.mtl|(eh)?thumbs\\.db|desktop\\.ini|icon\\r|__MACOSX|@eaDir"
              + "|\\$RECYCLE\\.BIN|System Volume Information|lost\\+found|.*:Zone\\.Identifier");

  /** Subfolders that sort files by modality, and are nobody's name. */
  private static final Map<String, Modality> SORTING =
      Map.of(
          "photo", Modality.PHOTO,
          "photos", Modality.PHOTO,
          "sketch", Modality.SKETCH,
          "sketches", Modality.SKETCH,
          "thermal", Modality.THERMAL,
          "nir", Modality.NIR,
          "ear", Modality.EAR,
          "ears", Modality.EAR);

  private final Path root;
  private final List<Path> files = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();
  private final List<Rejection> rejected = new ArrayList<>();

  private Folder(Path root) {
    this.root = root;
  }

  static Batch<Entry> entries(Path root, ListingOptions options) {
    var folder = new Folder(root);
    try {
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, folder);
    } catch (IOException e) {
      throw Problem.cannot("read " + root, e);
    }
    if (folder.files.isEmpty() && folder.rejected.isEmpty()) {
      throw new Problem("The folder holds no files.").in(root);
    }
    folder.files.sort(null);
    Set<FileKind> otherModality = folder.kindsNotPicked(options);
    folder.files.stream()
        .filter(file -> !otherModality.contains(FileKind.of(file)))
        .forEach(file -> folder.add(file, options));
    return new Batch<>(folder.entries, folder.rejected);
  }

  /** Where scans and photos lie together, as scanners save them, the modality picks one kind. */
  private Set<FileKind> kindsNotPicked(ListingOptions options) {
    Set<FileKind> present = Set.copyOf(files.stream().map(FileKind::of).toList());
    boolean pictures =
        present.contains(FileKind.PICTURE) || present.contains(FileKind.PICTURE_OR_DEPTH);
    Modality picked = options.modality();
    if (picked == null || !pictures || !present.contains(FileKind.RANGE)) {
      return Set.of();
    }
    return Set.of(picked.isFace() ? FileKind.RANGE : FileKind.PICTURE);
  }

  private void add(Path file, ListingOptions options) {
    FileKind kind = FileKind.of(file);
    if ((kind == FileKind.TABLE && !RangeFile.recognises(file))
        || kind == FileKind.SIGSET
        || kind == FileKind.WORKBOOK) {
      String reason =
          "This is no image or scan. If it is a manifest, give it in place of its folder.";
      rejected.add(new Rejection(file.toString(), reason));
      return;
    }
    Source source = options.source(file);
    List<String> names = new ArrayList<>();
    Path within = root.relativize(file);
    for (int i = 0; i < within.getNameCount() - 1; i++) {
      String name = within.getName(i).toString();
      Modality sorted = SORTING.get(name.toLowerCase(Locale.ROOT));
      if (sorted == null) {
        names.add(Subjects.named(name));
      } else {
        source = options.picking(sorted).source(file);
      }
    }
    if (options.picks(source.modality())) {
      String subject =
          Subjects.ofUndName(file)
              .orElse(names.isEmpty() ? Subjects.ofFile(file) : names.getFirst());
      entries.add(new Entry(subject, source, Map.of()));
    }
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    return isLitter(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    if (!isLitter(file)) {
      files.add(file);
      Manifest.checkLength(root, files.size());
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException e) {
    if (!isLitter(file)) {
      rejected.add(new Rejection(file.toString(), Problem.cannot("read it", e).getMessage()));
    }
    return FileVisitResult.CONTINUE;
  }

  private boolean isLitter(Path path) {
    return !path.equals(root) && LITTER.matcher(String.valueOf(path.getFileName())).matches();
  }
}
