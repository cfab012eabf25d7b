package tragus.service;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import tragus.service.casework.Backups;
import tragus.service.casework.Cases;
import tragus.service.casework.Disclosure;
import tragus.service.casework.Erasure;
import tragus.service.casework.Leftovers;
import tragus.service.casework.Opinions;
import tragus.service.casework.Policy;
import tragus.service.casework.Reviews;
import tragus.service.casework.Verification;
import tragus.store.Workspace;

/** An open workspace and its services. Safe on any thread. */
public final class Lab implements AutoCloseable {
  private final Workspace workspace;
  private final Models models;
  private final Search search;

  private Lab(Workspace workspace) {
    this.workspace = workspace;
    models = new Models(workspace);
    search = new Search(workspace, models);
  }

  /** Creates the workspace on first use. */
  public static Lab open(Path folder) {
    var lab = new Lab(Workspace.open(folder));
    lab.erasure().finishInterrupted();
    Leftovers.sweep(lab.workspace);
    return lab;
  }

  /** Where this platform keeps a user's data. */
  public static Path defaultFolder() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    if (system.startsWith("windows")) {
      return Path.of(
          Objects.requireNonNullElse(System.getenv("LOCALAPPDATA"), home), "Tragus", "workspace");
    }
    if (system.startsWith("mac")) {
      return Path.of(home, "Library", "Application Support", "Tragus", "workspace");
    }
    String data = Objects.requireNonNullElse(System.getenv("XDG_DATA_HOME"), "");
    return (data.isEmpty() ? Path.of(home, ".local", "share") : Path.of(data))
        .resolve("tragus")
        .resolve("workspace");
  }

  public Path folder() {
    return workspace.folder();
  }

  /** For services in other packages. Front ends stay out of it. */
  public Workspace workspace() {
    return workspace;
  }

  public Training training() {
    return new Training(workspace);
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

  public Search search() {
    return search;
  }

  public Results results() {
    return new Results(workspace, models);
  }

  public Validations validations() {
    return new Validations(this);
  }

  public Cases cases() {
    return new Cases(workspace);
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

  public Disclosure disclosure() {
    return new Disclosure(workspace);
  }

  public Verification verification() {
    return new Verification(workspace);
  }

  public Erasure erasure() {
    return new Erasure(workspace);
  }

  public Backups backups() {
    return new Backups(workspace);
  }

  @Override
  public void close() {
    workspace.close();
  }
}
