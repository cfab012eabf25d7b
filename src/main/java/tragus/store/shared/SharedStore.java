package tragus.store.shared;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Release;
import tragus.core.sample.Modality;
import tragus.records.audit.Actor;
import tragus.records.people.Gallery;
import tragus.store.FileStore;
import tragus.store.LabServer;
import tragus.store.cache.DerivedFiles;
import tragus.store.files.ScratchFolder;
import tragus.store.files.WriterLock;
import tragus.store.local.LocalStore;
import tragus.store.sql.SqlStore;

/**
 * A workspace on the lab's PostgreSQL server, as one desk works with it. The server holds all
 * records and files, and the rules; the desk holds only what can be made again, and its drafts.
 */
public final class SharedStore extends SqlStore {
  private static final Duration PAUSE = Duration.ofMillis(100);

  private final PostgresDatabase database;
  private final PostgresDatabase spare;
  private final DeskFolder desk;
  private final ServerUsers users;
  private final ScratchFolder scratch;
  private final ServerFiles evidence;
  private final ServerFiles models;
  private final String machine = machine();

  /** The latest erasure that this process has cleared the cache of. */
  private long cleared;

  /** Whether a task that began before that erasure may yet write what it has read. */
  private volatile boolean unsettled = true;

  private boolean clearing;
  private volatile boolean writer;

  private SharedStore(PostgresDatabase database, SignIn signIn, Actor user, DeskFolder desk) {
    super(database);
    this.database = database;
    this.desk = desk;
    spare = new PostgresDatabase(signIn);
    users = new ServerUsers(database, signIn.address().toString(), user, desk);
    // Originals leave the desk with the process. Models are large, and stay.
    scratch = ScratchFolder.in(desk.path());
    evidence = new ServerFiles("evidence", database, spare, new FetchedFiles(scratch.path()));
    models = new ServerFiles("models", database, spare, new FetchedFiles(desk.models()));
  }

  /** Opens a workspace that has been set up. The desk's folder lies in {@code caches}. */
  public static SharedStore open(SignIn signIn, Path caches) {
    var database = new PostgresDatabase(signIn);
    try {
      if (!ServerSchema.exists(database)) {
        throw new Problem(
                Problem.Code.NOT_FOUND,
                "There is no workspace in "
                    + signIn.address().plain()
                    + ". The database's owner must set one up first.")
            .orInACommand("See \"tragus lab init --help\".");
      }
      var user =
          new Actor(
              database.first("SELECT session_user::text", row -> row.getString(1)).orElseThrow());
      var store = new SharedStore(database, signIn, user, DeskFolder.of(caches, signIn.address()));
      try {
        store.join();
      } catch (Problem problem) {
        store.release();
        throw problem;
      }
      database.onReconnect(store::join);
      return store;
    } catch (Problem problem) {
      database.close();
      throw problem;
    }
  }

  /** Sets up an empty database, whole or not at all. */
  public static void create(SignIn signIn) {
    try (var database = new PostgresDatabase(signIn)) {
      database.aside(
          () -> {
            ServerSchema.create(database, signIn.address());
            return true;
          });
    }
  }

  /** Fails if {@link #load} would refuse the user or the database. */
  public static void requireRoom(SignIn signIn) {
    try (var database = new PostgresDatabase(signIn)) {
      if (ServerSchema.exists(database)) {
        ServerLoad.requireUnused(database, signIn.address());
      }
    }
  }

  /**
   * Fills an empty database, or a workspace that holds nothing but its users, with a local one's
   * rows and these files.
   */
  public static void load(
      SignIn signIn, LocalStore from, Set<String> evidence, Set<String> models, Progress progress) {
    ServerLoad.run(signIn, from, evidence, models, progress);
  }

  /**
   * On every connection, since the database may have been put back from an older copy meanwhile.
   */
  private void join() {
    synchronized (database) {
      spare.markStale();
      erased();
      if (!database.is("SELECT is_member()")) {
        desk.dropCache();
        throw noRole();
      }
      String release =
          database.first("SELECT release FROM lab", row -> row.getString(1)).orElseThrow();
      if (ServerSchema.isNewer(Release.VERSION, release)
          && database.is("SELECT holds('administrator')")) {
        database.call("SELECT raise_release(?)", Release.VERSION);
      }
      String lab =
          database.first("SELECT id::text FROM lab", row -> row.getString(1)).orElseThrow();
      DeskFolder.Note note = desk.note();
      if (!note.lab().equals(lab) && !note.lab().isEmpty()) {
        desk.dropDrafts();
      }
      // In another history, the same slots may hold other people.
      if (!note.lab().equals(lab)
          || (note.entry() > 0
              && audit()
                  .numbered(note.entry())
                  .filter(entry -> entry.hash().equals(note.hash()))
                  .isEmpty())) {
        desk.dropCache();
        desk.keep(new DeskFolder.Note(note.id(), lab, 0, "", 0));
      }
      cleared = desk.note().cleared();
      unsettled = true;
      report();
      catchUp();
    }
  }

  private long erased() {
    return database
        .first(
            "SELECT format, release, erased FROM lab",
            row -> {
              ServerSchema.requireCurrent(
                  row.getLong(1),
                  row.getString(2),
                  Release.VERSION,
                  users.user().name() + " on " + machine);
              return row.getLong(3);
            })
        .orElseThrow();
  }

  /** Clears the cache of whoever has been erased, before anything else is done. */
  private void catchUp() {
    synchronized (database) {
      if (clearing || database.isInTransaction()) {
        return;
      }
      long erased = erased();
      clearing = true;
      try {
        if (erased > cleared) {
          clear();
          cleared = erased;
          unsettled = true;
          WriterLock.ifFree(desk.path(), this::settle);
        } else if (unsettled) {
          WriterLock.ifFree(
              desk.path(),
              () -> {
                if (desk.note().cleared() < cleared) {
                  clear();
                }
                settle();
              });
        }
      } finally {
        clearing = false;
      }
    }
  }

  private void clear() {
    for (Gallery gallery : galleries().all()) {
      var derived = new DerivedFiles(this, gallery, desk.templates().resolve(gallery.folder()));
      if (Files.exists(desk.templates().resolve(gallery.folder()))) {
        Modality.references()
            .forEach(
                modality -> derived.purge(modality, read(() -> images(gallery).roster(modality))));
      }
    }
    evidence.forgetUnneeded();
    models.forgetUnneeded();
    ScratchFolder.sweep(desk.path());
  }

  private void settle() {
    if (desk.note().cleared() < cleared) {
      desk.keep(desk.note().clearedTo(cleared));
      report();
    }
    unsettled = false;
  }

  private void report() {
    DeskFolder.Note note = desk.note();
    database.call(
        "SELECT report_desk(?::uuid, ?, ?, ?)",
        note.id(),
        machine,
        Release.VERSION,
        note.cleared());
  }

  private static String machine() {
    try {
      return InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException _) {
      return "a machine without a name";
    }
  }

  @Override
  public <T> T write(Supplier<T> change) {
    catchUp();
    return super.write(change);
  }

  @Override
  public <T> T read(Supplier<T> queries) {
    catchUp();
    return super.read(queries);
  }

  @Override
  public <T> T withCacheLock(Progress progress, Supplier<T> work) {
    return WriterLock.holding(
        desk.path(), WriterLock.Patience.UNTIL_CANCELLED, progress, () -> noting(work));
  }

  /**
   * Templates are written only in here, so the note of the chain's head is never far behind them.
   */
  private <T> T noting(Supplier<T> work) {
    catchUp();
    noteHead();
    try {
      return work.get();
    } finally {
      try {
        noteHead();
      } catch (Problem _) {
        // What became of the work matters more, and the next task takes the note.
      }
    }
  }

  private void noteHead() {
    audit().newest(0, 1).forEach(head -> desk.keep(desk.note().at(head)));
  }

  /** Another desk's enrolment is waited for, since its user cannot be asked to stop. */
  @Override
  public <T> T withWriterLock(Progress progress, Supplier<T> work) {
    // Only the thread that holds the cache lock gets to look at the flag.
    return withCacheLock(
        progress,
        () -> {
          if (writer) {
            return work.get();
          }
          database.awaitWriterLock(() -> pause(progress));
          return asWriter(work);
        });
  }

  @Override
  public boolean giveWay(Progress progress) {
    if (!database.isWriterLockAwaited()) {
      return false;
    }
    database.freeWriterLock();
    // Long enough for one who waits to try again.
    LockSupport.parkNanos(PAUSE.multipliedBy(3).toNanos());
    database.awaitWriterLock(() -> pause(progress));
    catchUp();
    return true;
  }

  private static void pause(Progress progress) {
    progress.report("Waiting for another desk", 0, 1);
    LockSupport.parkNanos(PAUSE.toNanos());
  }

  @Override
  public <T> Optional<T> unlessUnderWay(String task, Supplier<T> work) {
    return database.unlessUnderWay(task, work);
  }

  @Override
  public void ifWriterLockFree(Runnable work) {
    WriterLock.ifFree(
        desk.path(),
        () -> {
          if (database.tryWriterLock()) {
            asWriter(
                () ->
                    noting(
                        () -> {
                          work.run();
                          return true;
                        }));
          }
        });
  }

  private <T> T asWriter(Supplier<T> work) {
    writer = true;
    try {
      return work.get();
    } finally {
      writer = false;
      database.freeWriterLock();
    }
  }

  @Override
  public Optional<LabServer> server() {
    return Optional.of(users);
  }

  @Override
  public void forEachDigest(DigestVisitor visitor) {
    database.each(
        "SELECT kind, id, digest FROM digest",
        row -> visitor.visit(row.getString(1), row.getLong(2), row.getString(3)));
  }

  @Override
  public boolean isWritable() {
    return database.is("SELECT holds('examiner', 'enroller')");
  }

  /** This desk's own changes count too. */
  @Override
  public long changesByOthers() {
    catchUp();
    // To a user without a role, the server shows a workspace that is merely empty.
    if (!database.is("SELECT is_member()")) {
      throw noRole();
    }
    return audit().issued();
  }

  private Problem noRole() {
    return new Problem(
            Problem.Code.FORBIDDEN,
            users.user().name() + " has no role in this workspace. An administrator can grant one.")
        .orInACommand("See \"tragus lab grant --help\".");
  }

  @Override
  public FileStore evidence() {
    return evidence;
  }

  @Override
  public FileStore models() {
    return models;
  }

  @Override
  public Path folder() {
    return desk.path();
  }

  /** The server looks after its own pages. */
  @Override
  public List<String> damage() {
    return List.of();
  }

  @Override
  public void copyTo(Path file) {
    read(
        () -> {
          database.call("SELECT demand_may_copy()");
          LocalStore.copy(database, "whole_records()", file);
          return file;
        });
  }

  /**
   * What the server keeps of deleted rows, in its free space and its log, is out of a desk's reach.
   */
  @Override
  public void scrub() {
    database.call("SELECT mark_scrubbed(?)", erased());
  }

  @Override
  public void close() {
    try {
      if (unsettled) {
        catchUp();
      }
    } catch (Problem _) {
      // The desk is cleared at its next start, and counts as not reached until then.
    }
    release();
  }

  private void release() {
    database.close();
    spare.close();
    scratch.close();
  }
}
