package tragus.store.cache;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.References;
import tragus.recognition.VersionedMatcher;
import tragus.records.people.Gallery;
import tragus.store.Roster;
import tragus.store.Store;
import tragus.store.files.ArchiveFile;
import tragus.store.files.Folders;

/** What is computed from one gallery's originals. Any of it may be deleted, and is then rebuilt. */
public final class DerivedFiles {

  private static final String FITS = "fits";
  private static final String THUMBNAILS = "thumbnails";
  private static final String PROBES = "probes";
  private static final String ROSTERS = "rosters";

  private final Store store;
  private final Gallery gallery;
  private final Path folder;

  public DerivedFiles(Store store, Gallery gallery, Path folder) {
    this.store = store;
    this.gallery = gallery;
    this.folder = folder;
  }

  /** The algorithm's version is in the name, so a change to it leaves the old templates unfound. */
  public TemplateFile templates(Modality modality, VersionedMatcher matcher) {
    return new TemplateFile(
        folder.resolve(modality.spelling()).resolve(matcher.templateName() + ".rows"),
        matcher.matcher().templateBytes());
  }

  /** Deletes the templates and fits that other versions of a matcher's algorithm made. */
  public void dropOtherVersions(Modality modality, VersionedMatcher matcher) {
    String kind = Pattern.quote(matcher.matcher().templateKind());
    Stream.concat(
            Folders.filesIn(folder.resolve(modality.spelling())).stream()
                .filter(
                    file ->
                        String.valueOf(file.getFileName())
                            .matches(kind + "(@\\d+)?\\.rows(\\.checks)?")),
            Folders.filesIn(folder.resolve(FITS)).stream()
                .map(file -> file.resolveSibling(""))
                .filter(fit -> String.valueOf(fit.getFileName()).matches(kind + "[@-].*")))
        .filter(
            old ->
                !String.valueOf(old.getFileName())
                    .matches(Pattern.quote(matcher.templateName()) + "[.-].*"))
        .forEach(Folders::delete);
  }

  /** Deletes the templates whose names begin so. */
  public void dropKind(Modality modality, String start) {
    Folders.filesIn(folder.resolve(modality.spelling())).stream()
        .filter(file -> String.valueOf(file.getFileName()).startsWith(start))
        .forEach(Folders::delete);
  }

  /**
   * The revision is in a fit's file name, so a stale one cannot be found. Nor is a stale one
   * stored: it may hold someone who was erased while it was being learned.
   */
  public FitCache fits(VersionedMatcher matcher, long revision) {
    return (name, learn) -> {
      Path versions = folder.resolve(FITS).resolve(matcher.templateName() + "-" + name);
      var file = new CachedFile(folder, versions, Long.toString(revision), "zip");
      return file.find()
          .map(ArchiveFile::read)
          .orElseGet(
              () -> {
                Archive learned = learn.get();
                return store.write(
                    () -> {
                      if (store
                          .galleries()
                          .named(gallery.name())
                          .filter(now -> now.revision() == revision)
                          .isPresent()) {
                        Path kept = file.write(out -> ArchiveFile.write(learned, out));
                        Folders.filesIn(versions).stream()
                            .filter(old -> !old.equals(kept))
                            .forEach(Folders::delete);
                      }
                      return learned;
                    });
              });
    };
  }

  /**
   * A desk keeps the roster of the revision that it last searched, since fetching a million rows
   * takes longer than scanning them. Call it in the transaction that read the gallery.
   */
  public Roster roster(Modality modality) {
    if (store.server().isEmpty()) {
      return store.images(gallery).roster(modality);
    }
    // The seals tell this revision from one of the same number in a database that was put back.
    byte[] revision = HexFormat.of().parseHex(store.seals(gallery).digest(gallery.revision()));
    var file = new CachedFile(folder, folder.resolve(ROSTERS), modality.spelling(), "bin");
    return file.find()
        .flatMap(kept -> keptRoster(kept, revision))
        .orElseGet(
            () -> {
              Roster roster = store.images(gallery).roster(modality);
              ByteBuffer bytes =
                  ByteBuffer.allocate(
                      revision.length + Integer.BYTES * (1 + roster.personOfSlot().length));
              bytes.put(revision).asIntBuffer().put(roster.numbers()).put(roster.personOfSlot());
              file.write(out -> out.write(bytes.array()));
              return roster;
            });
  }

  private static Optional<Roster> keptRoster(Path file, byte[] revision) {
    try {
      byte[] bytes = Files.readAllBytes(file);
      if (!Arrays.equals(bytes, 0, revision.length, revision, 0, revision.length)) {
        return Optional.empty();
      }
      IntBuffer kept = ByteBuffer.wrap(bytes).position(revision.length).asIntBuffer();
      int[] personOfSlot = new int[kept.remaining() - 1];
      kept.get(1, personOfSlot);
      return Optional.of(Roster.of(personOfSlot, kept.get(0)));
    } catch (NoSuchFileException _) {
      return Optional.empty(); // Another task has just kept a later one.
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }

  /**
   * The probe templates of the searches that are kept open, as they were last kept under this name.
   */
  public Archive probes(VersionedMatcher matcher, String name) {
    return probeFile(matcher, name).find().map(ArchiveFile::read).orElseGet(Archive::empty);
  }

  /** Only the workspace's one writer may, so that no erasure passes between reading and keeping. */
  public void keepProbes(VersionedMatcher matcher, String name, Archive templates) {
    probeFile(matcher, name).write(out -> ArchiveFile.write(templates, out));
  }

  private CachedFile probeFile(VersionedMatcher matcher, String name) {
    return new CachedFile(
        folder, folder.resolve(PROBES).resolve(matcher.templateName()), name, "zip");
  }

  /** The PNG file of an image's thumbnail, made now if there is none. */
  public Path thumbnail(long image, Supplier<byte[]> png) {
    var file =
        new CachedFile(
            folder,
            folder.resolve(THUMBNAILS).resolve(Long.toString(image / 200)),
            Long.toString(image),
            "png");
    return file.find()
        .orElseGet(
            () -> {
              byte[] bytes = png.get();
              return store.write(
                  () -> {
                    if (store.images(gallery).withId(image).isEmpty()) {
                      throw new Problem(Problem.Code.NOT_FOUND, "This person has been erased.");
                    }
                    return file.write(out -> out.write(bytes));
                  });
            });
  }

  /** The fits and thumbnails that are not as they were written. */
  public List<Path> changedFiles() {
    return Stream.of(FITS, THUMBNAILS, PROBES)
        .flatMap(kind -> Folders.filesIn(folder.resolve(kind)).stream())
        .filter(file -> CachedFile.isChanged(folder, file))
        .toList();
  }

  /** Forgets rows past the last slot, which a database put back from an older copy would leave. */
  public void trim(Modality modality, int slots) {
    templateFiles(modality).stream()
        .filter(file -> file.rows() > slots)
        .forEach(file -> file.write(slots, List.of()));
  }

  /** Forgets what was learned from the templates, since some of them turned out to be damaged. */
  public void forgetFits() {
    store.write(
        () -> {
          Folders.delete(folder.resolve(FITS));
          return true;
        });
  }

  /** Removes everything that was computed from an image that is no longer in the roster. */
  public void purge(Modality modality, Roster roster) {
    // They are written in a transaction too, so none can appear in a folder that is being emptied.
    store.write(
        () -> {
          Folders.delete(folder.resolve(FITS));
          Folders.delete(folder.resolve(THUMBNAILS));
          Folders.delete(folder.resolve(PROBES));
          return true;
        });
    int[] people = roster.personOfSlot();
    templateFiles(modality)
        .forEach(
            file -> file.blank(row -> row >= people.length || people[row] == References.NOBODY));
  }

  public List<TemplateFile> templateFiles(Modality modality) {
    return Folders.filesIn(folder.resolve(modality.spelling())).stream()
        .filter(file -> file.toString().endsWith(".rows"))
        .map(TemplateFile::at)
        .toList();
  }
}
