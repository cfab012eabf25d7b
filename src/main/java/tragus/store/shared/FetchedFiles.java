package tragus.store.shared;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.UUID;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;

/** This desk's copies of the server's files. Those that were used longest ago make room. */
final class FetchedFiles {
  private static final long ROOM = 4L << 30;

  /** Whoever was handed a file has opened it by then. */
  private static final Duration IN_USE = Duration.ofMinutes(1);

  private record Use(long bytes, long nanos) {}

  private final Path folder;
  private final SequencedMap<String, Use> used = new LinkedHashMap<>();
  private long bytes;

  FetchedFiles(Path folder) {
    this.folder = folder;
  }

  /** A name for a file that is on its way to the server. */
  Path aside() {
    return folder.resolve(UUID.randomUUID() + WholeFile.UNFINISHED);
  }

  /** The copy, which is fetched unless there is one with the right hash. */
  Path get(String sha256, WholeFile.Content fetch) {
    if (!sha256.matches("[0-9a-f]{64}")) {
      throw new Problem(
          Problem.Code.DAMAGED_RECORD, "A record is damaged: \"" + sha256 + "\" is not a SHA-256.");
    }
    Path file = folder.resolve(sha256);
    try {
      if (!Files.exists(file) || !Sha256.of(file).equals(sha256)) {
        WholeFile.write(file, fetch);
      }
      use(sha256, Files.size(file));
      return file;
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }

  private synchronized void use(String sha256, long size) {
    long now = System.nanoTime();
    bytes += used.putLast(sha256, new Use(size, now)) == null ? size : 0;
    while (bytes > ROOM && now - used.firstEntry().getValue().nanos > IN_USE.toNanos()) {
      delete(used.firstEntry().getKey());
    }
  }

  synchronized void delete(String sha256) {
    Use gone = used.remove(sha256);
    bytes -= gone == null ? 0 : gone.bytes;
    if (sha256.matches("[0-9a-f]{64}")) {
      Folders.delete(folder.resolve(sha256));
    }
  }

  List<String> hashes() {
    return Folders.filesIn(folder).stream()
        .map(file -> String.valueOf(file.getFileName()))
        .filter(name -> name.matches("[0-9a-f]{64}"))
        .toList();
  }
}
