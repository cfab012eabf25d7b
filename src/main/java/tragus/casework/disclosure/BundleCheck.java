package tragus.casework.disclosure;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tragus.audit.CheckResult;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.crypto.Cms;
import tragus.crypto.Pem;
import tragus.crypto.Signer;
import tragus.io.text.Json;
import tragus.records.audit.AuditEntry;
import tragus.records.searches.CandidateList;
import tragus.store.files.FormatVersions;
import tragus.store.files.OpenedZip;
import tragus.store.files.ScratchFolder;

/** Checks a disclosure bundle and replays its scores. It needs no workspace. */
public final class BundleCheck {
  private final Path file;
  private final List<String> problems = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private @Nullable Signer signer;

  private BundleCheck(Path file) {
    this.file = file;
  }

  public static CheckResult verify(Path file, Progress progress) {
    var check = new BundleCheck(file);
    try (var zip = new OpenedZip(file, BundleManifest.MOST_BYTES)) {
      check.run(zip, progress);
    } catch (Problem unreadable) {
      check.problems.add(unreadable.getMessage());
    } catch (NullPointerException | IndexOutOfBoundsException | IllegalArgumentException e) {
      // Anyone may have written the records, and left any part of them empty or out of range.
      check.problems.add(file + " is damaged: one of its records lacks a part that it must have.");
    }
    return CheckResult.of(check.problems, check.notes, check.signer);
  }

  private void run(OpenedZip zip, Progress progress) {
    if (!zip.sealIsWhole()) {
      problems.add(
          file
              + " is not byte for byte a bundle as Tragus wrote it: it has been changed, damaged or packed again.");
    }
    String json = zip.text(BundleManifest.NAME);
    FormatVersions.check(json, file.toString(), "bundle", BundleManifest.FORMAT);
    BundleManifest manifest = Json.readWhole(json, BundleManifest.class, BundleManifest.NAME);
    checkSignature(zip, json);
    checkFiles(zip, manifest, progress);
    checkAudit(
        Json.readWhole(
            zip.text(BundleManifest.AUDIT), BundleManifest.Audit.class, BundleManifest.AUDIT),
        manifest);
    if (!problems.isEmpty()) {
      notes.add("The scores were not replayed, since the bundle is not whole.");
      return;
    }
    notes.add(
        "Case "
            + manifest.caseId()
            + ": all "
            + manifest.files().size()
            + " files have their recorded hashes.");
    try (var scratch = ScratchFolder.create()) {
      var replay = new Replay(zip, manifest, scratch.path());
      manifest.files().keySet().stream()
          .filter(name -> name.startsWith("records/search-"))
          .map(name -> Json.read(zip.text(name), CandidateList.class))
          .sorted(Comparator.comparingLong(CandidateList::id))
          .forEach(list -> replay.check(list, problems, notes, progress));
    }
  }

  private void checkSignature(OpenedZip zip, String manifest) {
    if (!zip.names().contains(BundleManifest.SIGNATURE)) {
      notes.add(
          "The bundle is not signed, so nothing in it shows who made it. Compare its SHA-256 with the one that the lab recorded.");
      return;
    }
    try {
      signer =
          Cms.checkDetached(
              Pem.read(Pem.SIGNATURE, zip.text(BundleManifest.SIGNATURE)),
              manifest.getBytes(StandardCharsets.UTF_8));
      notes.add("The manifest is signed by " + signer.inWords() + ".");
    } catch (Problem invalid) {
      problems.add(invalid.in(BundleManifest.SIGNATURE).getMessage());
    }
  }

  private void checkFiles(OpenedZip zip, BundleManifest manifest, Progress progress) {
    // Another program might unpack the one that was not checked.
    Set<String> seen = new HashSet<>();
    zip.names().stream()
        .filter(name -> !seen.add(name))
        .forEach(name -> problems.add(name + " is in the bundle twice."));
    zip.names().stream()
        .filter(
            name ->
                !name.equals(BundleManifest.NAME)
                    && !name.equals(BundleManifest.SIGNATURE)
                    && !manifest.files().containsKey(name))
        .forEach(name -> problems.add(name + " is in the bundle but not in its manifest."));
    Batch.of(
            List.copyOf(manifest.files().entrySet()),
            Map.Entry::getKey,
            "Checking hashes",
            progress,
            entry -> {
              if (!zip.sha256(entry.getKey()).equals(entry.getValue())) {
                throw new Problem(
                    Problem.Code.DAMAGED_RECORD,
                    "It has been changed: its hash is not the one in the manifest.");
              }
              return entry;
            })
        .rejected()
        .forEach(changed -> problems.add(changed.toString()));
  }

  private void checkAudit(BundleManifest.Audit audit, BundleManifest manifest) {
    Set<String> unaudited =
        manifest.files().keySet().stream()
            .filter(name -> name.startsWith("records/"))
            .collect(Collectors.toCollection(TreeSet::new));
    for (BundleManifest.Link link : audit.links()) {
      String record = BundleManifest.record(link.entry().action(), link.entry().about());
      unaudited.remove(record);
      if (!link.entry().hashAfter(link.previous()).equals(link.entry().hash())) {
        problems.add("The audit entry " + link.entry().number() + " has been changed.");
      } else if (!link.entry().action().equals(AuditEntry.EXPORT)
          && !link.entry().digest().equals(manifest.files().get(record))) {
        problems.add(record + " is missing, or is not as the audit trail says it was stored.");
      }
    }
    unaudited.forEach(record -> problems.add(record + " has no audit entry."));
  }
}
