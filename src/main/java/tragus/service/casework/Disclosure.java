package tragus.service.casework;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tragus.cases.Act;
import tragus.cases.AuditEntry;
import tragus.cases.CandidateList;
import tragus.cases.CaseFile;
import tragus.cases.EnrolledImage;
import tragus.cases.Exhibit;
import tragus.cases.Original;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Release;
import tragus.report.ListExport;
import tragus.service.Results;
import tragus.store.Documents;
import tragus.store.Folders;
import tragus.store.SealedZip;
import tragus.store.Workspace;
import tragus.text.Json;

/** Writes all of a case, and nothing of the rest of the gallery, for the other side to check. */
public final class Disclosure {
  private static final Pattern EXTENSION = Pattern.compile("(\\.abs)?\\.[a-z0-9]{1,5}$");

  private final Workspace workspace;

  public Disclosure(Workspace workspace) {
    this.workspace = workspace;
  }

  /**
   * Returns the bundle's SHA-256.
   *
   * @param withModels a face model holds its training faces, but scores cannot be replayed without
   *     it
   */
  public String write(String caseId, Path file, boolean withModels, Progress progress) {
    var cases = new Cases(workspace);
    CaseFile contents = cases.file(caseId);
    String id = contents.details().caseId();
    workspace.requireNotOwn(file);
    contents.searches().forEach(list -> new Reviews(workspace).unblinded(list.id()));
    String sha256 =
        SealedZip.write(
            file,
            zip -> {
              zip.add("README.txt", Disclosure::readme);
              addRecords(zip, id);
              for (Exhibit exhibit : contents.exhibits()) {
                addOriginal(zip, exhibit.sha256(), exhibit.fileName());
              }
              for (CandidateList list : contents.searches()) {
                addSearch(zip, list, withModels, progress);
              }
              for (Act.Issued report : contents.acts(Act.Issued.class).toList()) {
                addFile(
                    zip,
                    "reports/report-" + report.version() + ".pdf",
                    workspace.evidence().checked(report.sha256()));
              }
              addJson(
                  zip,
                  BundleManifest.NAME,
                  new BundleManifest(
                      BundleManifest.FORMAT,
                      Release.VERSION,
                      id,
                      Workspace.now(),
                      workspace.audit().head().orElseThrow().hash(),
                      zip.hashes()));
            });
    try {
      cases.add(id, new Act.Disclosed(sha256, withModels), "Disclosure bundle written");
    } catch (Problem unrecorded) {
      Folders.delete(file); // Nothing leaves a case without a record of it.
      throw unrecorded;
    }
    return sha256;
  }

  /** Records go in as the very text whose digest the audit trail holds. */
  private void addRecords(SealedZip zip, String caseId) throws IOException {
    Set<String> digests = new HashSet<>();
    for (Documents<?> kind :
        List.of(
            workspace.cases(), workspace.exhibits(), workspace.searches(), workspace.actions())) {
      for (Documents.Stored stored : kind.storedOfCase(caseId)) {
        zip.add(
            BundleManifest.record(stored.kind(), stored.id()),
            out -> out.write(stored.body().getBytes(UTF_8)));
        digests.add(stored.digest());
      }
    }
    List<BundleManifest.Link> links = new ArrayList<>();
    var previous = new AtomicReference<>(AuditEntry.START);
    workspace
        .audit()
        .forEach(
            entry -> {
              String before = Objects.requireNonNull(previous.getAndSet(entry.hash()));
              if (digests.contains(entry.digest())) {
                links.add(new BundleManifest.Link(before, entry));
              }
            });
    addJson(zip, BundleManifest.AUDIT, new BundleManifest.Audit(links));
  }

  private void addSearch(SealedZip zip, CandidateList list, boolean withModels, Progress progress)
      throws IOException {
    List<List<Original>> compared =
        list.candidates().stream()
            .map(
                candidate ->
                    Results.images(workspace, list, candidate).stream()
                        .map(EnrolledImage::original)
                        .toList())
            .toList();
    zip.add("lists/search-" + list.id() + ".csv", out -> out.write(ListExport.csv(list)));
    addJson(zip, BundleManifest.compared(list.id()), new BundleManifest.Compared(compared));
    for (int i = 0; i < compared.size(); i++) {
      progress.report("Adding search " + list.id(), i, compared.size());
      for (Original original : compared.get(i)) {
        addOriginal(zip, original.sha256(), original.fileName());
      }
    }
    if (list.constants() != null) {
      addFile(
          zip,
          "constants/" + list.constants() + ".zip",
          workspace.evidence().checked(list.constants()));
    }
    String model = list.method().model();
    if (withModels && model != null) {
      addFile(zip, "models/" + model + ".zip", workspace.modelFiles().checked(model));
    }
  }

  /**
   * Named by hash, so that no user's text becomes a path; a plain extension lets people open it.
   */
  private void addOriginal(SealedZip zip, String sha256, String fileName) throws IOException {
    Matcher extension = EXTENSION.matcher(fileName.toLowerCase(Locale.ROOT));
    addFile(
        zip,
        "originals/" + sha256 + (extension.find() ? extension.group() : ""),
        workspace.evidence().checked(sha256));
  }

  private static void addFile(SealedZip zip, String name, Path file) throws IOException {
    zip.add(name, out -> Files.copy(file, out));
  }

  private static void addJson(SealedZip zip, String name, Object value) throws IOException {
    zip.add(name, out -> out.write(Json.writeIndented(value).getBytes(UTF_8)));
  }

  private static void readme(OutputStream out) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(Disclosure.class.getResourceAsStream("/bundle/README.txt"))) {
      in.transferTo(out);
    }
  }
}
