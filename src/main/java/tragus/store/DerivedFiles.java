package tragus.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import tragus.core.Modality;
import tragus.match.Archive;
import tragus.match.FitCache;
import tragus.match.Matcher;
import tragus.match.References;

/** What is computed from one gallery's originals. Any of it may be deleted, and is then rebuilt. */
public final class DerivedFiles {
  private final Path folder;

  DerivedFiles(Path folder) {
    this.folder = folder;
  }

  public TemplateFile templates(Modality modality, Matcher matcher) {
    return new TemplateFile(
        folder.resolve(modality.spelling()).resolve(matcher.templateKind() + ".rows"),
        matcher.templateBytes());
  }

  /** The revision is in a fit's file name, so a stale one cannot be found. */
  public FitCache fits(Matcher matcher, long revision) {
    return (name, learn) -> {
      Path versions = folder.resolve("fits").resolve(matcher.templateKind() + "-" + name);
      Path file = versions.resolve(revision + ".zip");
      if (Files.exists(file)) {
        return ArchiveFile.read(file);
      }
      Archive learned = learn.get();
      Folders.filesIn(versions).stream()
          .filter(old -> old.toString().endsWith(".zip") && !old.equals(file))
          .forEach(Folders::delete);
      WholeFile.write(file, out -> ArchiveFile.write(learned, out));
      return learned;
    };
  }

  /** The PNG file of an image's thumbnail, made now if there is none. */
  public Path thumbnail(long image, Supplier<byte[]> png) {
    Path file =
        folder.resolve("thumbnails").resolve(Long.toString(image / 1000)).resolve(image + ".png");
    if (!Files.exists(file)) {
      byte[] bytes = png.get();
      WholeFile.write(file, out -> out.write(bytes));
    }
    return file;
  }

  /** Forgets rows past the last slot, which a database put back from an older copy would leave. */
  public void trim(Modality modality, int slots) {
    templateFiles(modality).stream()
        .filter(file -> file.rows() > slots)
        .forEach(file -> file.write(slots, List.of()));
  }

  /** Removes everything that was computed from an image that is no longer in the roster. */
  public void purge(Modality modality, Roster roster) {
    Folders.delete(folder.resolve("fits"));
    Folders.delete(folder.resolve("thumbnails"));
    int[] people = roster.personOfSlot();
    templateFiles(modality)
        .forEach(
            file -> file.blank(row -> row >= people.length || people[row] == References.NOBODY));
  }

  private List<TemplateFile> templateFiles(Modality modality) {
    return Folders.filesIn(folder.resolve(modality.spelling())).stream()
        .map(TemplateFile::at)
        .toList();
  }
}
