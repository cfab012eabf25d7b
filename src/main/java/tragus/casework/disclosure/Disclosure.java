package tragus.casework.disclosure;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.audit.signing.Checkpoints;
import tragus.audit.signing.LabKeys;
import tragus.casework.Cases;
import tragus.casework.Reviews;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Release;
import tragus.core.Sha256;
import tragus.crypto.Cms;
import tragus.crypto.Passphrase;
import tragus.crypto.Pem;
import tragus.crypto.Signer;
import tragus.crypto.SigningKey;
import tragus.io.text.Json;
import tragus.records.audit.AuditEntry;
import tragus.records.audit.UserRole;
import tragus.records.cases.Act;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Original;
import tragus.records.searches.AddedNetwork;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.report.ListExport;
import tragus.search.SearchHistory;
import tragus.search.SearchResults;
import tragus.store.StoredDocument;
import tragus.store.files.ScratchFolder;
import tragus.store.files.SealedZip;
import tragus.store.files.WholeFile;
import tragus.store.workspace.Workspace;

/** Writes all of a case, and nothing of the rest of the gallery, for the other side to check. */
public final class Disclosure {
  private static final Pattern EXTENSION = Pattern.compile("(\\.abs)?\\.[a-z0-9]{1,5}$");

  private final Workspace workspace;

  public Disclosure(Workspace workspace) {
    this.workspace = workspace;
  }

  /** All that goes into a bundle, as it stood at one moment. */
  private record Snapshot(
      CaseFile file,
      List<CandidateList> searches,
      List<StoredDocument> records,
      BundleManifest.Audit audit,
      String head,
      Map<Long, BundleManifest.Compared> compared) {}

  /**
   * A bundle that was written.
   *
   * @param sha256 of the file as it is handed over, encrypted or not
   * @param signer null if the lab has no key
   * @param warnings what went wrong after it was written
   */
  public record Written(String sha256, @Nullable Signer signer, List<String> warnings) {}

  public Written write(
      String caseId, Destination destination, boolean withModels, Progress progress) {
    return write(caseId, destination, withModels, null, progress);
  }

  /**
   * Writes the bundle, signed if the lab has a key.
   *
   * @param withModels whether to include what {@link #needsModels} means
   * @param passphrase null for a bundle that is not encrypted
   */
  public Written write(
      String caseId,
      Destination destination,
      boolean withModels,
      @Nullable Passphrase passphrase,
      Progress progress) {
    workspace.require(UserRole.EXAMINER, "disclose a case");
    Snapshot contents = workspace.read(() -> snapshot(caseId));
    String id = contents.file.details().caseId();
    workspace.requireNotOwn(destination.path());
    Path file =
        destination.checked(
            "a disclosure bundle of case " + id, old -> wasDisclosed(contents.file, old));
    SigningKey key = new LabKeys(workspace).forSigning();
    try (var scratch = ScratchFolder.in(workspace.folder());
        var aside = scratch.alsoIn(file.toAbsolutePath().resolveSibling(""))) {
      Path whole = aside.path().resolve("bundle.zip");
      String sha256 =
          SealedZip.write(
              whole,
              passphrase,
              zip -> {
                fill(zip, contents, withModels, progress);
                addManifest(zip, contents, key);
              });
      // Nothing leaves a case without a record of it, and a failure leaves an earlier bundle in
      // place.
      new Cases(workspace)
          .add(id, new Act.Disclosed(sha256, withModels), "Disclosure bundle written");
      WholeFile.move(whole, file);
      return new Written(
          sha256, key == null ? null : key.signer(), new Checkpoints(workspace).signIfKeyed());
    }
  }

  /** By its hash, which also tells an encrypted one, and another lab's case of the same number. */
  private static boolean wasDisclosed(CaseFile file, Path bundle) {
    try {
      Set<String> earlier =
          file.acts(Act.Disclosed.class).map(Act.Disclosed::sha256).collect(Collectors.toSet());
      return !earlier.isEmpty() && earlier.contains(Sha256.of(bundle));
    } catch (IOException e) {
      throw Problem.cannot("read " + bundle, e);
    }
  }

  /** What whoever sends the bundle on should know. */
  public static List<String> warnings(CaseFile file) {
    return file.awaitingSecond().isEmpty()
        ? List.of()
        : List.of(
            "The bundle holds a first opinion that no second examiner has checked. It is UNVERIFIED, and whoever is to give the second opinion must not be shown it.");
  }

  /** Whether a list replays only with a model trained on pairs, or a network that is not public. */
  public static boolean needsModels(CaseFile file) {
    return file.searches().stream()
        .map(CandidateList::method)
        .anyMatch(
            method ->
                (method.model() != null && !method.selfTrained())
                    || method.networks().stream().anyMatch(network -> !network.known()));
  }

  private Snapshot snapshot(String caseId) {
    var cases = new Cases(workspace);
    CaseFile file = cases.file(caseId);
    List<CandidateList> elsewhere = cases.searchesElsewhere(file);
    List<CandidateList> searches =
        Stream.concat(file.searches().stream(), elsewhere.stream()).toList();
    searches.forEach(list -> new Reviews(workspace).unblinded(list.id()));

    // Records go in as the very text whose digest the audit trail holds.
    List<StoredDocument> records = new ArrayList<>();
    Stream.of(workspace.cases(), workspace.exhibits(), workspace.searches(), workspace.actions())
        .forEach(kind -> records.addAll(kind.storedOfCase(file.details().caseId())));
    for (CandidateList list : elsewhere) {
      workspace.searches().stored(list.id()).ifPresent(records::add);
      // Another case's reviews and opinions are that case's to disclose.
      workspace.actions().ofSearch(list.id()).stream()
          .filter(action -> action.caseId() == null)
          .forEach(action -> workspace.actions().stored(action.id()).ifPresent(records::add));
    }
    searches.stream()
        .flatMap(list -> new SearchHistory(workspace).amendments(list).stream())
        .map(SearchHistory.Amendment::change)
        .distinct()
        .forEach(change -> workspace.changes().stored(change).ifPresent(records::add));
    return new Snapshot(
        file,
        searches,
        records,
        links(records, searches),
        workspace.audit().head().orElseThrow().hash(),
        searches.stream().collect(Collectors.toMap(CandidateList::id, this::compared)));
  }

  private BundleManifest.Audit links(List<StoredDocument> records, List<CandidateList> searches) {
    Set<Long> ids = searches.stream().map(CandidateList::id).collect(Collectors.toSet());
    Set<String> digests = records.stream().map(StoredDocument::digest).collect(Collectors.toSet());
    List<BundleManifest.Link> links = new ArrayList<>();
    var previous = new AtomicReference<>(AuditEntry.START);
    workspace
        .audit()
        .forEach(
            entry -> {
              String before = Objects.requireNonNull(previous.getAndSet(entry.hash()));
              if (digests.contains(entry.digest())
                  || (entry.action().equals(AuditEntry.EXPORT) && ids.contains(entry.about()))) {
                links.add(new BundleManifest.Link(before, entry));
              }
            });
    return new BundleManifest.Audit(links);
  }

  private BundleManifest.Compared compared(CandidateList list) {
    return new BundleManifest.Compared(
        list.candidates().stream()
            .map(
                candidate ->
                    SearchResults.images(workspace, list, candidate).stream()
                        .filter(_ -> !candidate.subject().equals(Candidate.ERASED))
                        .map(EnrolledImage::original)
                        .toList())
            .toList());
  }

  private void fill(SealedZip zip, Snapshot contents, boolean withModels, Progress progress)
      throws IOException {
    zip.add("README.txt", Disclosure::readme);
    for (StoredDocument stored : contents.records) {
      zip.add(
          BundleManifest.record(stored.kind(), stored.id()),
          out -> out.write(stored.body().getBytes(UTF_8)));
    }
    addJson(zip, BundleManifest.AUDIT, contents.audit);
    for (Exhibit exhibit : contents.file.exhibits()) {
      addOriginal(zip, exhibit.sha256(), exhibit.fileName());
    }
    for (CandidateList list : contents.searches) {
      addSearch(
          zip,
          list,
          Objects.requireNonNull(contents.compared.get(list.id())).candidates(),
          withModels,
          progress);
    }
    for (Act.Issued report : contents.file.acts(Act.Issued.class).toList()) {
      addFile(
          zip,
          "reports/report-" + report.version() + ".pdf",
          workspace.evidence().checked(report.sha256()));
    }
  }

  /** The manifest has the hash of all else, so its signature covers the whole bundle. */
  private static void addManifest(SealedZip zip, Snapshot contents, @Nullable SigningKey key)
      throws IOException {
    byte[] manifest =
        Json.writeIndented(
                new BundleManifest(
                    BundleManifest.FORMAT,
                    Release.VERSION,
                    contents.file.details().caseId(),
                    Workspace.now(),
                    contents.head,
                    zip.hashes()))
            .getBytes(UTF_8);
    zip.add(BundleManifest.NAME, out -> out.write(manifest));
    if (key != null) {
      zip.add(
          BundleManifest.SIGNATURE,
          out -> out.write(Pem.write(Pem.SIGNATURE, Cms.detached(key, manifest)).getBytes(UTF_8)));
    }
  }

  private void addSearch(
      SealedZip zip,
      CandidateList list,
      List<List<Original>> compared,
      boolean withModels,
      Progress progress)
      throws IOException {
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
    // A self-trained model holds only sums over a hundred people or more, and nobody's own face.
    if (model != null && (withModels || list.method().selfTrained())) {
      addFile(zip, "models/" + model + ".zip", workspace.modelFiles().checked(model));
    }
    // The lab may have no right to pass on a network that is not a public one.
    for (AddedNetwork network : list.method().networks()) {
      if (withModels || network.known()) {
        addFile(
            zip,
            "networks/" + network.sha256() + ".onnx",
            workspace.modelFiles().checked(network.sha256()));
      }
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
