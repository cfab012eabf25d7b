package tragus.io.manifest;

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
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;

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

  /** Subfolders that hold a delivery or a part of one, and are nobody's name either. */
  private static final Pattern GROUPING =
      Pattern.compile(
          "(?i)(exports?|batch|part|images?|img|pictures?|pics|mugshots?|faces|scans|data|files|gallery|people|persons|subjects|originals?|output|upload|downloads?|dcim|archive|new folder)([ _(-]*[\\d_-]*\\)?)");

  /** Subfolders that sort one person's files, and so show that the folder above is a person. */
  private static final Pattern OF_ONE_PERSON =
      Pattern.compile(
          "(?i)left|right|l|r|front|frontal|profile|side|(session|visit|booking|arrest|scan|capture|take)[ _-]*\\d*|(19|20)\\d\\d([._-]\\d\\d){0,2}");

  private static final int MOST_SUBFOLDERS_OF_ONE_PERSON = 12;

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
    List<Path> picked =
        folder.files.stream().filter(file -> !otherModality.contains(FileKind.of(file))).toList();
    int wrappers = folder.wrappers(picked);
    picked.forEach(file -> folder.add(file, wrappers, options));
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
    return Set.of(picked.isRange() ? FileKind.PICTURE : FileKind.RANGE);
  }

  /** How many folders wrap all the people, as the one that an archive unpacks into does. */
  private int wrappers(List<Path> picked) {
    List<List<String>> all =
        picked.stream()
            .filter(file -> FileKind.namesAnImageOrScan(String.valueOf(file.getFileName())))
            .map(this::names)
            .toList();
    int depth = 0;
    while (wraps(all, depth)) {
      depth++;
    }
    return depth;
  }

  private boolean wraps(List<List<String>> all, int depth) {
    if (all.isEmpty()
        || !all.stream()
            .allMatch(
                names ->
                    names.size() > depth && names.get(depth).equals(all.getFirst().get(depth)))) {
      return false;
    }
    List<String> inner =
        all.stream()
            .filter(names -> names.size() > depth + 1)
            .map(names -> names.get(depth + 1))
            .distinct()
            .toList();
    return all.getFirst()
            .get(depth)
            .equals(String.valueOf(root.toAbsolutePath().normalize().getFileName()))
        || inner.stream().filter(name -> !OF_ONE_PERSON.matcher(name).matches()).count() > 1
        || inner.size() > MOST_SUBFOLDERS_OF_ONE_PERSON
        || wraps(all, depth + 1);
  }

  /** The folders between the root and a file that may be a subject's, outermost first. */
  private List<String> names(Path file) {
    return folders(file)
        .filter(
            name ->
                !SORTING.containsKey(name.toLowerCase(Locale.ROOT))
                    && !GROUPING.matcher(name).matches())
        .map(Subjects::named)
        .toList();
  }

  private Stream<String> folders(Path file) {
    Path within = root.relativize(file);
    return IntStream.range(0, within.getNameCount() - 1)
        .mapToObj(i -> within.getName(i).toString());
  }

  private void add(Path file, int wrappers, ListingOptions options) {
    if (Listing.isList(file)) {
      String reason =
          "This is no image or scan. If it is a manifest, give it in place of its folder.";
      rejected.add(new Rejection(file.toString(), reason));
      return;
    }
    Source source =
        folders(file)
            .map(name -> SORTING.get(name.toLowerCase(Locale.ROOT)))
            .filter(Objects::nonNull)
            .reduce((_, inner) -> inner)
            .map(options::picking)
            .orElse(options)
            .source(file);
    if (options.picks(source.modality())) {
      String subject =
          Subjects.ofUndName(file)
              .or(() -> names(file).stream().skip(wrappers).findFirst())
              .orElseGet(() -> Subjects.ofFile(file));
      try {
        entries.add(new Entry(Subjects.checked(subject), source, Map.of()));
      } catch (Problem problem) {
        rejected.add(new Rejection(file, problem));
      }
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
