package tragus.audit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tragus.audit.signing.CheckpointCheck;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.crypto.Signer;
import tragus.records.audit.AuditEntry;
import tragus.records.audit.UserRole;
import tragus.records.people.Gallery;
import tragus.store.FileStore;
import tragus.store.LabServer;
import tragus.store.SealTable;
import tragus.store.local.PrivateWorkspace;
import tragus.store.workspace.Workspace;

/**
 * Checks that nothing in a workspace has changed behind Tragus's back. It changes nothing itself.
 */
public final class Verification {
  private final Workspace workspace;

  public Verification(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Entries of the audit trail, newest first. */
  public List<AuditEntry> auditTrail(long skip, int count) {
    return workspace.audit().newest(skip, count);
  }

  public CheckResult verify(Progress progress) {
    return verify(List.of(), progress);
  }

  /** Also holds the chain against checkpoints that were kept elsewhere. */
  public CheckResult verify(List<Path> checkpoints, Progress progress) {
    workspace.require(UserRole.AUDITOR, "verify the workspace");
    Signer signer = null;
    List<String> problems = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    try {
      progress.report("Checking the records", 0, 1);
      requireRecords();
      problems.addAll(workspace.store().damage());
      problems.addAll(workspace.read(() -> recordProblems(notes)));
      if (workspace.store().server().filter(LabServer::hasUnfinishedErasure).isPresent()) {
        problems.add(
            "An erasure is unfinished. Unless it is still running, the next enroller or administrator who connects finishes it.");
      } else if (Files.exists(workspace.erasureMark())) {
        problems.add(
            "An erasure is unfinished. Unless it is still running, give the workspace free space and write permission, and start Tragus again.");
      }
      ReferencedFiles holdings = ReferencedFiles.of(workspace);
      problems.addAll(
          changed(holdings.evidence(), workspace.evidence(), "Checking originals", progress));
      problems.addAll(
          changed(holdings.models(), workspace.modelFiles(), "Checking models", progress));
      List<Gallery> galleries = workspace.galleries().all();
      galleries.forEach(
          gallery ->
              problems.addAll(new GalleryCheck(workspace, gallery).derivedProblems(progress)));
      notes.add(
          "Stored files checked: "
              + holdings.evidence().size()
              + ". Models: "
              + holdings.models().size()
              + ". Galleries, with their people and templates: "
              + galleries.size()
              + ".");
      workspace
          .audit()
          .head()
          .ifPresent(
              head ->
                  notes.add("The audit chain ends at entry " + head.number() + ": " + head.hash()));
      signer = new CheckpointCheck(workspace, problems, notes).run(checkpoints);
      if (PrivateWorkspace.isOpenToOthers(workspace.folder())) {
        notes.add(
            "Other accounts can read "
                + workspace.folder()
                + ", and Tragus could not change that.");
      }
    } catch (Problem unreadable) {
      problems.add(unreadable.ofOneItem().getMessage());
    }
    return CheckResult.of(problems, notes, signer);
  }

  /** An empty workspace is most likely a mistyped one, which must not pass for the lab's own. */
  void requireRecords() {
    if (workspace.audit().issued() == 0 && workspace.galleries().all().isEmpty()) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "Nothing has ever been recorded in " + workspace.name() + ". Check the folder's name.");
    }
  }

  private List<String> recordProblems(List<String> notes) {
    var chain = new Chain();
    var clock = new ClockCheck();
    workspace
        .audit()
        .forEach(
            entry -> {
              chain.follow(entry);
              clock.follow(entry);
            });
    notes.addAll(clock.notes(Workspace.now()));
    if (chain.number != workspace.audit().issued()) {
      chain.problems.add(
          "The audit trail ends at entry "
              + chain.number
              + ", but "
              + workspace.audit().issued()
              + " were written.");
    }
    workspace
        .store()
        .forEachDigest(
            (kind, id, digest) -> {
              String record = kind + " " + id;
              if (!digest.equals(chain.digests.remove(record))) {
                chain.problems.add(
                    "The record of " + record + " is not as the audit trail says it was stored.");
              }
            });
    chain.digests.keySet().stream()
        .sorted()
        .forEach(
            record ->
                chain.problems.add(
                    "The record of " + record + " is in the audit trail but is missing."));
    for (Gallery gallery : workspace.galleries().all()) {
      List<String> audited =
          Objects.requireNonNullElse(chain.revisions.remove(gallery.id()), List.of());
      chain.problems.addAll(new GalleryCheck(workspace, gallery).rowProblems(audited));
    }
    chain
        .revisions
        .keySet()
        .forEach(
            id -> chain.problems.add("Gallery " + id + " is in the audit trail but is missing."));
    return chain.problems;
  }

  private static List<String> changed(
      Map<String, String> held, FileStore files, String stage, Progress progress) {
    return Batch.of(
            List.copyOf(held.entrySet()),
            Map.Entry::getValue,
            stage,
            progress,
            file -> {
              files.check(file.getKey());
              return file;
            })
        .rejected()
        .stream()
        .map(Object::toString)
        .sorted()
        .toList();
  }

  /** Walks the audit chain, keeping the latest digest of each record and all of each gallery. */
  private static final class Chain {
    final List<String> problems = new ArrayList<>();
    final Map<String, String> digests = new HashMap<>();
    final Map<Long, List<String>> revisions = new HashMap<>();
    long number;
    String hash = AuditEntry.START;

    void follow(AuditEntry entry) {
      if (entry.number() != number + 1) {
        problems.add("The audit trail lacks entry " + (number + 1) + ".");
      } else if (!entry.hashAfter(hash).equals(entry.hash())) {
        problems.add(
            "The audit entry "
                + entry.number()
                + " has been changed, or the hash of the one before it has.");
      }
      if (entry.action().equals(SealTable.ACTION)) {
        revisions.computeIfAbsent(entry.about(), _ -> new ArrayList<>()).add(entry.digest());
      } else if (!entry.digest().isEmpty()) {
        digests.put(entry.action() + " " + entry.about(), entry.digest());
      }
      number = entry.number();
      hash = entry.hash();
    }
  }
}
