package tragus.lab;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import tragus.audit.Backups;
import tragus.audit.OrphanSweep;
import tragus.audit.Verification;
import tragus.audit.signing.Checkpoints;
import tragus.audit.signing.LabKeys;
import tragus.casework.Admission;
import tragus.casework.Cases;
import tragus.casework.MeshExport;
import tragus.casework.Opinions;
import tragus.casework.Reviews;
import tragus.casework.Teams;
import tragus.casework.disclosure.Disclosure;
import tragus.casework.examination.Drafts;
import tragus.casework.reporting.Letterheads;
import tragus.casework.reporting.Reports;
import tragus.casework.watch.Links;
import tragus.casework.watch.Watches;
import tragus.core.Progress;
import tragus.core.UserData;
import tragus.evaluation.validation.Validations;
import tragus.gallery.Galleries;
import tragus.gallery.duplicates.Duplicates;
import tragus.gallery.enrolment.CheckQueue;
import tragus.gallery.enrolment.Enrolment;
import tragus.gallery.erasure.Erasure;
import tragus.gallery.upkeep.Retention;
import tragus.gallery.upkeep.Upkeep;
import tragus.models.Models;
import tragus.models.Networks;
import tragus.models.Training;
import tragus.records.audit.Actor;
import tragus.search.FittedGallery;
import tragus.search.OneToOne;
import tragus.search.Policy;
import tragus.search.Repeats;
import tragus.search.Search;
import tragus.search.SearchHistory;
import tragus.search.SearchResults;
import tragus.store.local.LocalStore;
import tragus.store.workspace.Workspace;

/** An open workspace and its services. Safe on any thread. */
public final class Lab implements AutoCloseable {
  private final Models models;
  private final AtomicReference<@Nullable FittedGallery> lastFitted;
  private volatile Workspace workspace;

  private Lab(
      Workspace workspace, Models models, AtomicReference<@Nullable FittedGallery> lastFitted) {
    this.workspace = workspace;
    this.models = models;
    this.lastFitted = lastFitted;
  }

  /** Creates the workspace on first use. Until someone is named, the system's account acts. */
  public static Lab open(Path folder) {
    return over(Workspace.open(folder, Actor.account()));
  }

  static Lab over(Workspace workspace) {
    var lab = new Lab(workspace, new Models(workspace), new AtomicReference<>());
    lab.erasure().finishInterrupted();
    OrphanSweep.sweep(lab.workspace);
    return lab;
  }

  /** For work that makes no sense in a new workspace, where a mistyped name must not make one. */
  public static Lab openExisting(Path folder) {
    LocalStore.requireExisting(folder);
    return open(folder);
  }

  public static boolean exists(Path folder) {
    return Files.isRegularFile(folder.resolve(LocalStore.DATABASE));
  }

  /** Records what follows as this actor's. A service that is already at work keeps its own. */
  public void actAs(Actor actor) {
    workspace = workspace.as(actor);
  }

  /** The same lab for one act of someone else. Close only one of the two. */
  public Lab as(Actor actor) {
    return new Lab(workspace.as(actor), models, lastFitted);
  }

  public Actor actor() {
    return workspace.actor();
  }

  /** Where this platform keeps a user's data. */
  public static Path defaultFolder() {
    return UserData.folder().resolve("workspace");
  }

  /** A number that changes whenever another program has recorded something. */
  public long changesByOthers() {
    return workspace.store().changesByOthers();
  }

  public boolean hasRecords() {
    return workspace.audit().head().isPresent();
  }

  /** Whether it is on a server, where nobody can work under another name than their own. */
  public boolean isShared() {
    return workspace.store().server().isPresent();
  }

  /** Its folder, or its server's address. */
  public String name() {
    return workspace.name();
  }

  public Staff staff() {
    return new Staff(workspace);
  }

  public Teams teams() {
    return new Teams(workspace);
  }

  /** Of a shared workspace, this desk's private folder. */
  public Path folder() {
    return workspace.folder();
  }

  /** For services in other packages. Front ends stay out of it. */
  public Workspace workspace() {
    return workspace;
  }

  public Training training() {
    return new Training(workspace, models);
  }

  public Networks networks() {
    return new Networks(workspace, models);
  }

  public Models models() {
    return models;
  }

  public Enrolment enrolment() {
    return new Enrolment(workspace, models);
  }

  public Galleries galleries() {
    return new Galleries(workspace);
  }

  public Upkeep upkeep() {
    return new Upkeep(workspace, models);
  }

  public CheckQueue queue() {
    return new CheckQueue(workspace);
  }

  public Duplicates duplicates() {
    return new Duplicates(workspace, models);
  }

  public Watches watches() {
    return new Watches(workspace, repeats(), validations());
  }

  public Links links() {
    return new Links(workspace, models);
  }

  /** Holds what a gallery has gained since a revision against its other people. */
  public FollowUp followUp(String gallery, long since, Progress progress) {
    return FollowUp.of(this, gallery, since, progress);
  }

  public Retention retention() {
    return new Retention(workspace);
  }

  public Repeats repeats() {
    return new Repeats(workspace, models, search(), admission());
  }

  public SearchHistory history() {
    return new SearchHistory(workspace);
  }

  public Search search() {
    return new Search(workspace, models, admission(), lastFitted);
  }

  public OneToOne oneToOne() {
    return new OneToOne(workspace, models, admission());
  }

  public Drafts drafts() {
    return new Drafts(workspace);
  }

  public Letterheads letterheads() {
    return new Letterheads(workspace);
  }

  public SearchResults results() {
    return new SearchResults(workspace, models);
  }

  public Validations validations() {
    return new Validations(workspace, models, search());
  }

  public Cases cases() {
    return new Cases(workspace);
  }

  public Admission admission() {
    return new Admission(workspace);
  }

  public MeshExport meshExport() {
    return new MeshExport(workspace);
  }

  public Reviews reviews() {
    return new Reviews(workspace);
  }

  public Opinions opinions() {
    return new Opinions(workspace);
  }

  public Policy policy() {
    return new Policy(workspace);
  }

  public Reports reports() {
    return new Reports(workspace, models, validations());
  }

  public LabKeys keys() {
    return new LabKeys(workspace);
  }

  public Checkpoints checkpoints() {
    return new Checkpoints(workspace);
  }

  public Disclosure disclosure() {
    return new Disclosure(workspace);
  }

  public Verification verification() {
    return new Verification(workspace);
  }

  public Erasure erasure() {
    return new Erasure(workspace, () -> lastFitted.set(null));
  }

  public Backups backups() {
    return new Backups(workspace);
  }

  @Override
  public void close() {
    workspace.close();
  }
}
