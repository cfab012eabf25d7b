package tragus.lab;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tragus.audit.CheckResult;
import tragus.audit.ReferencedFiles;
import tragus.core.OperatingSystem;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.records.audit.Actor;
import tragus.store.files.ScratchFolder;
import tragus.store.local.LocalStore;
import tragus.store.shared.ServerAddress;
import tragus.store.shared.SharedStore;
import tragus.store.shared.SignIn;
import tragus.store.workspace.Workspace;

/** Where a workspace is: in a folder, or on the lab's server. */
public final class Location {
  private final Path folder;
  private final @Nullable SignIn signIn;

  private Location(Path folder, @Nullable SignIn signIn) {
    this.folder = folder;
    this.signIn = signIn;
  }

  public static Location of(Path folder) {
    return new Location(folder, null);
  }

  /** A folder's name or a server's address. The prompt asks for a password if one is needed. */
  public static Location parse(String text, Supplier<Optional<String>> prompt) {
    try {
      return ServerAddress.isOne(text)
          ? new Location(caches(), new SignIn(ServerAddress.parse(text), prompt))
          : of(Path.of(text));
    } catch (InvalidPathException e) {
      throw new Problem("This cannot be a folder's name: " + e.getReason() + ".", e);
    }
  }

  /** With no password, the usual places are tried. */
  public static Location ofServer(String address, String password) {
    ServerAddress parsed = ServerAddress.parse(address);
    return new Location(
        caches(),
        password.isEmpty() ? new SignIn(parsed, Optional::empty) : SignIn.with(parsed, password));
  }

  /** Where this platform keeps a user's caches. */
  private static Path caches() {
    String named =
        System.getProperty(
            "tragus.cache", Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), ""));

    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    if (!named.isEmpty()) {
      return Path.of(named, "tragus");
    }
    return switch (OperatingSystem.HERE) {
      case WINDOWS ->
          Path.of(
              Objects.requireNonNullElse(System.getenv("LOCALAPPDATA"), home), "Tragus", "cache");
      case MAC -> Path.of(home, "Library", "Caches", "Tragus");
      case OTHER -> Path.of(home, ".cache", "tragus");
    };
  }

  public boolean isShared() {
    return signIn != null;
  }

  /** Of a local workspace. */
  public Path folder() {
    if (signIn != null) {
      throw new Problem(
          Problem.Code.WRONG_USAGE, "This needs a folder, and not a shared workspace.");
    }
    return folder;
  }

  /** A shared one is taken to exist, since only its server can say. */
  public boolean exists() {
    return signIn != null || Lab.exists(folder);
  }

  /** A local workspace is created on first use. */
  public Lab open() {
    if (signIn == null) {
      return Lab.open(folder);
    }
    SharedStore store = SharedStore.open(signIn, folder);
    return Lab.over(new Workspace(store, store.server().orElseThrow().user()));
  }

  public Lab openExisting() {
    return signIn == null ? Lab.openExisting(folder) : open();
  }

  /** Makes an empty database a workspace, with whoever signs in as its administrator. */
  public Lab setUp() {
    SharedStore.create(server());
    Lab lab = open();
    lab.staff().recordAll();
    return lab;
  }

  /**
   * Restores a backup here. On its way to a server it passes through a private folder.
   *
   * @param intoFolder restores and verifies it in a folder, as an actor who is null unless a server
   *     names one
   */
  public CheckResult restore(
      BiFunction<Path, @Nullable Actor, CheckResult> intoFolder, Progress progress) {
    if (signIn == null) {
      return intoFolder.apply(folder, null);
    }
    SharedStore.requireRoom(signIn);
    try (var scratch = ScratchFolder.in(folder)) {
      Path passage = scratch.path().resolve("workspace");
      var user = new Actor(signIn.address().user());
      CheckResult local = intoFolder.apply(passage, user);
      if (!local.ok()) {
        throw new Problem(
            Problem.Code.DAMAGED_RECORD,
            "The backup does not verify, so nothing was put on the server. Restore it into a folder to look at it. "
                + local.problems().getFirst());
      }
      try (LocalStore from = LocalStore.open(passage)) {
        ReferencedFiles files = ReferencedFiles.of(new Workspace(from, user));
        SharedStore.load(
            signIn, from, files.evidence().keySet(), files.models().keySet(), progress);
      }
    }
    try (Lab lab = open()) {
      lab.checkpoints().forgetLast();
      lab.staff().recordAll();
      return lab.verification().verify(progress);
    }
  }

  private SignIn server() {
    if (signIn == null) {
      throw new Problem(
          Problem.Code.WRONG_USAGE,
          "A local workspace needs no set-up. Name a database, as in postgresql://USER@HOST:PORT/DATABASE.");
    }
    return signIn;
  }

  /** As {@link #parse} reads it. It never holds a password. */
  @Override
  public String toString() {
    return signIn == null
        ? folder.toAbsolutePath().normalize().toString()
        : signIn.address().toString();
  }
}
