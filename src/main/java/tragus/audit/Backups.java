package tragus.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.audit.signing.Checkpoints;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Release;
import tragus.crypto.Passphrase;
import tragus.io.text.Json;
import tragus.records.audit.Actor;
import tragus.records.audit.Backup;
import tragus.records.people.Gallery;
import tragus.store.FileStore;
import tragus.store.files.DecryptedFile;
import tragus.store.files.FormatVersions;
import tragus.store.files.OpenedZip;
import tragus.store.files.ScratchFolder;
import tragus.store.files.SealedZip;
import tragus.store.files.WholeFile;
import tragus.store.local.HashedFiles;
import tragus.store.local.LocalStore;
import tragus.store.local.PrivateWorkspace;
import tragus.store.workspace.Workspace;

/** A whole workspace in one file, less the templates, which are rebuilt from the originals. */
public final class Backups {
  private static final int FORMAT = 2;
  private static final String MANIFEST = "backup.json";
  private static final long MOST_BYTES = 4096L << 30;

  private final Workspace workspace;

  private record Manifest(
      @JsonProperty("format") int format, @JsonProperty("version") String version) {}

  public Backups(Workspace workspace) {
    this.workspace = workspace;
  }

  /**
   * A backup that was written.
   *
   * @param warnings what whoever keeps it should know
   */
  public record Written(Backup backup, List<String> warnings) {}

  public Written write(Destination destination, Progress progress) {
    return write(destination, null, progress);
  }

  /**
   * Others may go on working: the files copied are those that one snapshot of the database names.
   *
   * @param passphrase null for a backup that is not encrypted
   */
  public Written write(
      Destination destination, @Nullable Passphrase passphrase, Progress progress) {
    Path file = destination.path().toAbsolutePath().normalize();
    workspace.requireNotOwn(file);
    new Verification(workspace).requireRecords();
    // Copies of the records stay where the next start, or the next backup, will find them.
    Path beside = file.resolveSibling("");
    try (var scratch =
            workspace.store().isWritable()
                ? ScratchFolder.in(workspace.folder())
                : passphrase == null ? ScratchFolder.in(beside) : ScratchFolder.create();
        var aside = scratch.alsoIn(beside)) {
      Predicate<Path> earlier = old -> isEarlierBackup(old, scratch.path().resolve("earlier"));
      destination.checked(
          "an earlier backup of this workspace"
              + (passphrase == null ? "" : " that this passphrase opens"),
          passphrase == null
              ? earlier
              : old ->
                  DecryptedFile.read(
                      old,
                      () -> passphrase,
                      () -> ScratchFolder.in(scratch.path()),
                      progress,
                      opened -> earlier.test(opened.plain())));
      List<String> unsigned = new Checkpoints(workspace).signIfKeyed();
      Path database = scratch.path().resolve(LocalStore.DATABASE);
      workspace.store().copyTo(database);
      ReferencedFiles holdings;
      Backup backup;
      try (Workspace snapshot = Workspace.open(scratch.path(), workspace.actor())) {
        holdings = ReferencedFiles.of(snapshot);
        backup = recordOf(file, snapshot);
      }
      Path whole = aside.path().resolve("backup.zip");
      SealedZip.write(
          whole,
          passphrase,
          zip -> {
            zip.add(
                MANIFEST,
                out ->
                    out.write(Json.write(new Manifest(FORMAT, Release.VERSION)).getBytes(UTF_8)));
            zip.add(LocalStore.DATABASE, out -> Files.copy(database, out));
            add(zip, "evidence/", holdings.evidence().keySet(), workspace.evidence(), progress);
            add(zip, "models/", holdings.models().keySet(), workspace.modelFiles(), progress);
          });
      WholeFile.move(whole, file);
      Written written = recorded(backup);
      return new Written(
          written.backup(), Stream.concat(unsigned.stream(), written.warnings().stream()).toList());
    }
  }

  /**
   * Whether all that the file holds has happened in this workspace too, so nothing is lost with it.
   */
  private boolean isEarlierBackup(Path file, Path scratch) {
    try (var zip = new OpenedZip(file, MOST_BYTES)) {
      WholeFile.write(
          scratch.resolve(LocalStore.DATABASE), out -> zip.copy(LocalStore.DATABASE, out));
    }
    try (Workspace earlier = Workspace.open(scratch, workspace.actor())) {
      return earlier.audit().head().map(workspace.audit()::holds).orElse(true);
    }
  }

  private static Backup recordOf(Path file, Workspace contents) {
    return new Backup(
        file.toAbsolutePath().normalize().toString(),
        Workspace.now(),
        contents.galleries().all().stream()
            .collect(Collectors.toMap(Gallery::id, Gallery::revision)));
  }

  /** A workspace that can no longer be written is the one that most needs its backup kept. */
  private Written recorded(Backup backup) {
    try {
      return new Written(workspace.backups().add("Backup made", _ -> backup), List.of());
    } catch (Problem unrecorded) {
      return new Written(
          backup,
          List.of(
              "The backup is complete, but the workspace could not record it, so no erasure receipt will list it. "
                  + unrecorded.getMessage()));
    }
  }

  private static void add(
      SealedZip zip, String folder, Set<String> hashes, FileStore files, Progress progress)
      throws IOException {
    int done = 0;
    for (String sha256 : hashes) {
      Path file = files.checked(sha256);
      zip.add(folder + sha256, out -> Files.copy(file, out));
      progress.report("Backing up", ++done, hashes.size());
    }
  }

  /** Whether a file that is not encrypted says that it is a backup. */
  public static boolean isBackup(Path file) {
    try (var zip = new OpenedZip(file, MOST_BYTES)) {
      return zip.names().contains(MANIFEST);
    }
  }

  /** Restores a backup that may be encrypted. Its plain copy lies on the workspace's own disk. */
  public static CheckResult restore(
      Path file, Supplier<Passphrase> passphrase, Path folder, Actor actor, Progress progress) {
    return DecryptedFile.read(
        file,
        passphrase,
        () -> ScratchFolder.in(folder),
        progress,
        opened -> restore(opened.plain(), file, folder, actor, progress));
  }

  /** Restores into a folder with no records in it, and verifies the result. */
  public static CheckResult restore(Path file, Path folder, Actor actor, Progress progress) {
    return restore(file, file, folder, actor, progress);
  }

  private static CheckResult restore(
      Path file, Path named, Path folder, Actor actor, Progress progress) {
    try (var zip = new OpenedZip(file, MOST_BYTES)) {
      if (!zip.names().contains(MANIFEST)) {
        throw new Problem(Problem.Code.UNREADABLE_FILE, "This is not a Tragus backup.").in(file);
      }
      FormatVersions.check(zip.text(MANIFEST), file.toString(), "backup", FORMAT);
      if (!zip.sealIsWhole()) {
        throw new Problem(
                Problem.Code.DAMAGED_RECORD,
                "The backup has been changed or damaged since it was made. Use another copy.")
            .in(file);
      }
      requireUnused(folder, actor);
      PrivateWorkspace.restrict(folder);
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
      WholeFile.write(
          folder.resolve(LocalStore.DATABASE), out -> zip.copy(LocalStore.DATABASE, out));
    }
    try (Workspace restored = Workspace.open(folder, actor)) {
      restored.write(
          () -> {
            restored.audit().append("restore", 0, "Restored from a backup", "");
            // No backup can hold the record of itself, and an erasure's receipt must still point to
            // it.
            return restored
                .backups()
                .add("The backup that was restored", _ -> recordOf(named, restored));
          });
      new Checkpoints(restored).forgetLast();
      return new Verification(restored).verify(progress);
    }
  }

  private static void requireUnused(Path folder, Actor actor) {
    if (Files.exists(folder.resolve(LocalStore.DATABASE))) {
      try (Workspace there = Workspace.open(folder, actor)) {
        if (there.audit().head().isPresent()) {
          throw new Problem(
              Problem.Code.ALREADY_EXISTS,
              "The workspace "
                  + folder
                  + " holds records, which restoring would destroy. Restore into a new folder.");
        }
      }
    }
  }
}
