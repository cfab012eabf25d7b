package tragus.store.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.records.audit.Actor;
import tragus.records.audit.Backup;
import tragus.records.audit.UserRole;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.Case;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.cases.Opinion;
import tragus.records.people.ErasureReceipt;
import tragus.records.people.Gallery;
import tragus.records.people.Model;
import tragus.records.people.Person;
import tragus.records.people.RecordChange;
import tragus.records.people.RetiredModel;
import tragus.records.people.TrainingSet;
import tragus.records.searches.CandidateList;
import tragus.records.searches.NetworkChoice;
import tragus.records.searches.WatchProgress;
import tragus.store.FileStore;
import tragus.store.GalleryTable;
import tragus.store.ImageTable;
import tragus.store.LabServer;
import tragus.store.PersonTable;
import tragus.store.RejectedTable;
import tragus.store.SealTable;
import tragus.store.Store;
import tragus.store.cache.DerivedFiles;
import tragus.store.local.LocalStore;

/** All that a lab has stored, as one actor works with it. Safe on any thread. */
public final class Workspace implements AutoCloseable {
  private static final String ERASURE_MARK = "erasure.pending";

  private final Store store;
  private final Actor actor;

  private final boolean named;

  public Workspace(Store store, Actor actor) {
    this(store, actor, store.server().isPresent());
  }

  private Workspace(Store store, Actor actor, boolean named) {
    this.store = store;
    this.actor = actor;
    this.named = named;
  }

  /** The local workspace in a folder, which is created or migrated if need be. */
  public static Workspace open(Path folder, Actor actor) {
    return new Workspace(LocalStore.open(folder), actor);
  }

  /** The time for a record: to the second, with this machine's offset. */
  public static OffsetDateTime now() {
    return OffsetDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS);
  }

  /** The same workspace, with every change recorded as this actor's. Close only one of the two. */
  public Workspace as(Actor other) {
    if (store.server().isPresent() && !other.equals(actor)) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "You are signed in as " + actor.name() + ", and can act under no other name.");
    }
    return new Workspace(store, other, true);
  }

  public Actor actor() {
    return actor;
  }

  /** Whether the actor is a person who signed in or gave their name, and no mere account. */
  public boolean isNamed() {
    return named;
  }

  /**
   * For upkeep of the store itself. Records are changed through the workspace, which audits them.
   */
  public Store store() {
    return store;
  }

  /** Its folder, or its server's address. */
  public String name() {
    return store.server().map(LabServer::address).orElseGet(() -> folder().toString());
  }

  /** The server of a shared workspace, or a {@link Problem}. */
  public LabServer server() {
    return store
        .server()
        .orElseThrow(
            () ->
                new Problem(
                    Problem.Code.FORBIDDEN,
                    "Only a shared workspace has users and teams. This one is a folder, open to whoever can read it."));
  }

  /** In a shared workspace, fails early for a user whom the server would refuse. */
  public void require(UserRole role, String deed) {
    store.server().ifPresent(server -> server.require(role, deed));
  }

  /** Of a shared workspace, this desk's private folder. */
  public Path folder() {
    return store.folder();
  }

  /**
   * Refuses a place for an export where it would overwrite, or be taken for, the workspace's own.
   */
  public void requireNotOwn(Path file) {
    Path place;
    try {
      place = file.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw Problem.cannot("write " + file, e);
    }
    if (Stream.of("", "-journal", "-wal", "-shm")
            .anyMatch(end -> place.equals(folder().resolve(LocalStore.DATABASE + end)))
        || Stream.of("writer.lock", ERASURE_MARK, "evidence", "models", "templates", "drafts")
            .anyMatch(own -> place.startsWith(folder().resolve(own)))) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "Cannot write " + file + ": that place belongs to the workspace. Name a file elsewhere.");
    }
  }

  /** One transaction: all of the change, or none. */
  public <T> T write(Supplier<T> change) {
    return store.write(change);
  }

  /** Queries that see one state. It holds up writers, so keep it short. */
  public <T> T read(Supplier<T> queries) {
    return store.read(queries);
  }

  /** Runs a long change to galleries or their files while no other can. */
  public <T> T withWriterLock(Progress progress, Supplier<T> work) {
    return store.withWriterLock(progress, work);
  }

  /** As {@link #withWriterLock}, but does nothing if another task is at work. */
  public void ifWriterLockFree(Runnable work) {
    store.ifWriterLockFree(work);
  }

  /**
   * Commits the next revision of a gallery, which is made if need be, with its audit entry.
   *
   * @param what the kind of change, for the audit trail; it must name nobody
   */
  public Gallery revise(String name, String what, Consumer<Revision> change) {
    return write(
        () -> {
          Gallery gallery = galleries().revise(name);
          var revision = new Revision(this, gallery);
          change.accept(revision);
          revision.seal(what);
          return gallery;
        });
  }

  /**
   * Exists from before an erasure's rows go until its files have gone, so a crash cannot hide it.
   */
  public Path erasureMark() {
    return folder().resolve(ERASURE_MARK);
  }

  /** The gallery of this name, or a {@link Problem} that lists those there are. */
  public Gallery gallery(String name) {
    return galleries()
        .named(Names.plain(name))
        .orElseThrow(
            () -> {
              List<String> names = galleries().all().stream().map(Gallery::name).toList();
              return new Problem(
                  Problem.Code.NOT_FOUND,
                  "There is no gallery named \""
                      + name
                      + "\" in "
                      + name()
                      + ". "
                      + (names.isEmpty()
                          ? "The workspace is empty: enrol photos or scans first."
                          : "Its galleries are: " + String.join(", ", names) + "."));
            });
  }

  public Person person(Gallery gallery, String subject) {
    return people(gallery)
        .withSubject(Names.plain(subject))
        .orElseThrow(
            () ->
                new Problem(
                        Problem.Code.NOT_FOUND,
                        "The gallery \""
                            + gallery.name()
                            + "\" has no subject \""
                            + subject
                            + "\".")
                    .orInACommand("\"tragus list people\" shows who is in it."));
  }

  public CandidateList search(long id) {
    return searches()
        .get(id)
        .orElseThrow(
            () ->
                new Problem(Problem.Code.NOT_FOUND, "There is no search " + id + orClosed() + ".")
                    .orInACommand("\"tragus list searches\" shows those there are."));
  }

  public CaseFile caseFile(String caseId) {
    return read(
        () -> {
          Case details =
              cases().ofCase(Names.plain(caseId)).stream()
                  .findFirst()
                  .orElseThrow(
                      () ->
                          new Problem(
                                  Problem.Code.NOT_FOUND,
                                  "There is no case \""
                                      + caseId
                                      + "\""
                                      + orClosed()
                                      + "."
                                      + (store.server().isPresent() ? "" : " Open it first."))
                              .orInACommand("See \"tragus case new --help\"."));
          String id = details.caseId();
          return new CaseFile(
              details, exhibits().ofCase(id), searches().ofCase(id), actions().ofCase(id));
        });
  }

  /** The server hides a restricted case so well that a desk cannot tell it from none. */
  private String orClosed() {
    return store.server().isPresent() ? " that you may see" : "";
  }

  public SealTable seals(Gallery gallery) {
    return store.seals(gallery);
  }

  public AuditTrail audit() {
    return new AuditTrail(store, actor);
  }

  public GalleryTable galleries() {
    return store.galleries();
  }

  public PersonTable people(Gallery gallery) {
    return store.people(gallery);
  }

  public ImageTable images(Gallery gallery) {
    return store.images(gallery);
  }

  public DerivedFiles derived(Gallery gallery) {
    return new DerivedFiles(
        store, gallery, folder().resolve("templates").resolve(gallery.folder()));
  }

  public RejectedTable rejected() {
    return store.rejected();
  }

  public FileStore evidence() {
    return store.evidence();
  }

  public FileStore modelFiles() {
    return store.models();
  }

  public <T> Documents<T> documents(String kind, Class<T> type) {
    return new Documents<>(store, audit(), kind, type);
  }

  public Documents<Model> models() {
    return documents("model", Model.class);
  }

  public Documents<TrainingSet> trainingSets() {
    return documents("training", TrainingSet.class);
  }

  public Documents<RetiredModel> retiredModels() {
    return documents("retirement", RetiredModel.class);
  }

  public Documents<NetworkChoice> networks() {
    return documents("networks", NetworkChoice.class);
  }

  public Documents<CandidateList> searches() {
    return documents("search", CandidateList.class);
  }

  public Documents<Case> cases() {
    return documents("case", Case.class);
  }

  public Documents<Exhibit> exhibits() {
    return documents("exhibit", Exhibit.class);
  }

  public Documents<Action> actions() {
    return documents("action", Action.class);
  }

  public Documents<ErasureReceipt> erasures() {
    return documents("erasure", ErasureReceipt.class);
  }

  public Documents<RecordChange> changes() {
    return documents("change", RecordChange.class);
  }

  /** Oldest first. */
  public List<RecordChange> changes(long gallery) {
    return changes().all().stream().filter(change -> change.gallery() == gallery).toList();
  }

  public Documents<WatchProgress> watchProgress() {
    return documents("watch", WatchProgress.class);
  }

  /** Records something that whoever is at work did with a search. The detail must name nobody. */
  public Action act(CandidateList list, Act act, String detail) {
    return actions()
        .add(
            detail + ", " + list.title() + (list.caseId() == null ? "" : ", case " + list.caseId()),
            id -> new Action(id, now(), actor.name(), list.caseId(), list.id(), act));
  }

  /** Whether whoever is at work is known by name, and may give a second opinion on a list. */
  public boolean isSecondLookDue(long search) {
    return named
        && Opinion.alone(actions().ofSearch(search)).stream()
            .anyMatch(first -> !actor.is(first.examiner()));
  }

  /**
   * Refuses whoever may give a second opinion on a list, since they must see its pictures alone.
   */
  public void requireNoSecondLookDue(long search) {
    if (isSecondLookDue(search)) {
      throw new Problem(
              Problem.Code.FORBIDDEN,
              "An opinion on this list awaits a second examiner, who must see the pictures alone.")
          .orInACommand("\"tragus opinion " + search + " --pictures DIR\" writes them.");
    }
  }

  public Documents<Backup> backups() {
    return documents("backup", Backup.class);
  }

  @Override
  public void close() {
    store.close();
  }
}
