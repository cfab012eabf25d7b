package tragus.service.casework;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tragus.cases.Backup;
import tragus.cases.Gallery;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Release;
import tragus.store.Formats;
import tragus.store.HashedFiles;
import tragus.store.OpenedZip;
import tragus.store.ScratchFolder;
import tragus.store.SealedZip;
import tragus.store.WholeFile;
import tragus.store.Workspace;
import tragus.text.Json;

/** A whole workspace in one file, less the templates, which are rebuilt from the originals. */
public final class Backups {
  private static final int FORMAT = 1;
  private static final String MANIFEST = "backup.json";
  private static final long MOST_BYTES = 4096L << 30;

  private final Workspace workspace;

  private record Manifest(int format, String version) {}

  public Backups(Workspace workspace) {
    this.workspace = workspace;
  }

  /**
   * Others may go on working: the files copied are those that one snapshot of the database names.
   */
  public Backup write(Path file, Progress progress) {
    Path whole = file.toAbsolutePath().normalize();
    workspace.requireNotOwn(file);
    try (var scratch = ScratchFolder.create()) {
      Path database = scratch.path().resolve(Workspace.DATABASE);
      workspace.databaseFile().copyTo(database);
      Holdings holdings;
      Map<Long, Long> revisions;
      try (Workspace snapshot = Workspace.open(scratch.path())) {
        holdings = Holdings.of(snapshot);
        revisions =
            snapshot.galleries().all().stream()
                .collect(Collectors.toMap(Gallery::id, Gallery::revision));
      }
      SealedZip.write(
          file,
          zip -> {
            zip.add(
                MANIFEST,
                out ->
                    out.write(Json.write(new Manifest(FORMAT, Release.VERSION)).getBytes(UTF_8)));
            zip.add(Workspace.DATABASE, out -> Files.copy(database, out));
            add(zip, "evidence/", holdings.evidence().keySet(), workspace.evidence(), progress);
            add(zip, "models/", holdings.models().keySet(), workspace.modelFiles(), progress);
          });
      return recorded(new Backup(whole.toString(), Workspace.now(), revisions));
    }
  }

  /** A workspace that can no longer be written is the one that most needs its backup kept. */
  private Backup recorded(Backup backup) {
    try {
      return workspace.backups().add(Workspace.user(), "Backup made", _ -> backup);
    } catch (Problem unrecorded) {
      throw new Problem(
          "The backup "
              + backup.file()
              + " is complete, but the workspace could not record it, so no erasure receipt will list it. "
              + unrecorded.getMessage(),
          unrecorded);
    }
  }

  private static void add(
      SealedZip zip, String folder, Set<String> hashes, HashedFiles files, Progress progress)
      throws IOException {
    int done = 0;
    for (String sha256 : hashes) {
      Path file = files.checked(sha256);
      zip.add(folder + sha256, out -> Files.copy(file, out));
      progress.report("Backing up", ++done, hashes.size());
    }
  }

  /** Restores into a folder with no records in it, and verifies the result. */
  public static Verdict restore(Path file, Path folder, Progress progress) {
    try (var zip = new OpenedZip(file, MOST_BYTES)) {
      if (!zip.names().contains(MANIFEST)) {
        throw new Problem("This is not a Tragus backup.").in(file);
      }
      Formats.check(zip.text(MANIFEST), file.toString(), "backup", FORMAT);
      if (!zip.sealIsWhole()) {
        throw new Problem(
                "The backup has been changed or damaged since it was made. Use another copy.")
            .in(file);
      }
      requireUnused(folder);
      List<String> names = zip.names();
      for (int i = 0; i < names.size(); i++) {
        String name = names.get(i);
        if (name.startsWith("evidence/") || name.startsWith("models/")) {
          (name.startsWith("models/") ? HashedFiles.models(folder) : HashedFiles.evidence(folder))
              .keep(out -> zip.copy(name, out));
        }
        progress.report("Restoring", i + 1, names.size());
      }
      // Last, so that a restore that stops early leaves no records whose files are missing.
      WholeFile.write(folder.resolve(Workspace.DATABASE), out -> zip.copy(Workspace.DATABASE, out));
    }
    try (Workspace restored = Workspace.open(folder)) {
      restored.audit().append(Workspace.user(), "restore", 0, "Restored from a backup", "");
      return new Verification(restored).verify(progress);
    }
  }

  private static void requireUnused(Path folder) {
    if (Files.exists(folder.resolve(Workspace.DATABASE))) {
      try (Workspace there = Workspace.open(folder)) {
        if (there.audit().head().isPresent()) {
          throw new Problem(
              "The workspace "
                  + folder
                  + " holds records, which restoring would destroy. Restore into a new folder.");
        }
      }
    }
  }
}
