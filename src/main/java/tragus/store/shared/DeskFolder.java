package tragus.store.shared;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.io.text.Json;
import tragus.records.audit.AuditEntry;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;

/**
 * One user's private folder for one shared workspace: its cache, and a note of how far that has
 * come.
 */
record DeskFolder(Path path) {
  /**
   * What the cache was made from.
   *
   * @param id tells this desk from the user's others
   * @param lab changes when a database is set up anew
   * @param entry with {@code hash}, an audit entry that is no older than any template
   * @param cleared the latest erasure that has reached it
   */
  record Note(
      @JsonProperty("id") String id,
      @JsonProperty("lab") String lab,
      @JsonProperty("entry") long entry,
      @JsonProperty("hash") String hash,
      @JsonProperty("cleared") long cleared) {
    Note at(AuditEntry head) {
      return new Note(id, lab, head.number(), head.hash(), cleared);
    }

    Note clearedTo(long erasure) {
      return new Note(id, lab, entry, hash, erasure);
    }
  }

  static DeskFolder of(Path caches, ServerAddress address) {
    Path path =
        caches.resolve(
            Sha256.of(address.plain().getBytes(StandardCharsets.UTF_8)).substring(0, 16));
    try {
      Files.createDirectories(path);
      if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
      }
      return new DeskFolder(path.toRealPath());
    } catch (IOException e) {
      throw Problem.cannot("make this desk's cache in " + path, e);
    }
  }

  /** A new desk's, if there is none that can be read. */
  Note note() {
    try {
      return Json.read(Files.readString(path.resolve("desk.json")), Note.class);
    } catch (IOException | Problem _) {
      return new Note(UUID.randomUUID().toString(), "", 0, "", 0);
    }
  }

  void keep(Note note) {
    if (!note.equals(note())) {
      WholeFile.write(
          path.resolve("desk.json"),
          out -> out.write(Json.write(note).getBytes(StandardCharsets.UTF_8)));
    }
  }

  Path templates() {
    return path.resolve("templates");
  }

  Path models() {
    return path.resolve("models");
  }

  void dropCache() {
    Folders.delete(templates());
    Folders.delete(models());
  }

  /** They go by the numbers of searches, which mean something else in another workspace. */
  void dropDrafts() {
    Folders.delete(path.resolve("drafts"));
  }
}
