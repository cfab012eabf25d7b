package tragus.audit.signing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.crypto.Signer;
import tragus.records.audit.Checkpoint;
import tragus.store.workspace.Workspace;

/**
 * Holds the audit chain against its checkpoints: those in it, this desk's last, and any kept
 * elsewhere.
 */
public record CheckpointCheck(Workspace workspace, List<String> problems, List<String> notes) {
  /** Returns who signed the latest checkpoint that holds, which covers all before it. */
  public @Nullable Signer run(List<Path> keptElsewhere) {
    List<SignedHead> held = stored();
    Signer lab = new LabKeys(workspace).signer();
    if (lab != null && held.stream().noneMatch(one -> one.signer().equals(lab))) {
      problems.add(
          "The lab's key is "
              + lab.inWords()
              + ", but no checkpoint by that key holds. One is signed whenever a key is taken up.");
    }
    KeyFolder.ofThisDesk().objection(workspace).ifPresent(problems::add);
    keptElsewhere.forEach(this::kept);
    if (held.isEmpty()) {
      notes.add(
          "No signed checkpoint covers the audit chain, so anyone who can write to the workspace could have rebuilt it.");
      return null;
    }
    SignedHead last = held.stream().max(Comparator.comparingLong(SignedHead::entry)).orElseThrow();
    held.stream()
        .map(SignedHead::signer)
        .distinct()
        .filter(signer -> !signer.equals(last.signer()))
        .forEach(
            signer -> notes.add("Earlier checkpoints are signed by " + signer.inWords() + "."));
    notes.add(
        "The audit chain up to entry %s was signed on %s by %s."
            .formatted(last.entry(), last.made(), last.signer().inWords()));
    // The entry after it records the checkpoint itself.
    long unsigned = workspace.audit().issued() - last.entry() - 1;
    if (unsigned > 0) {
      notes.add(
          "Entries after that checkpoint's own, which no signature covers: " + unsigned + ".");
    }
    return last.signer();
  }

  private List<SignedHead> stored() {
    List<SignedHead> held = new ArrayList<>();
    List<String> broken = new ArrayList<>();
    for (Checkpoint checkpoint : workspace.documents(Checkpoints.KIND, Checkpoint.class).all()) {
      try {
        SignedHead head = SignedHead.of(checkpoint);
        if (head.isIn(workspace)) {
          held.add(head);
        } else {
          broken.add(head.lost());
        }
      } catch (Problem problem) {
        broken.add("A checkpoint is damaged. " + problem.getMessage());
      }
    }
    // The first tells how far back the change goes.
    broken.stream()
        .findFirst()
        .ifPresent(
            first ->
                problems.add(
                    first
                        + (broken.size() > 1
                            ? " Later checkpoints that fail too: " + (broken.size() - 1) + "."
                            : "")));
    return held;
  }

  private void kept(Path file) {
    try {
      SignedHead head = SignedHead.read(file);
      if (head.isIn(workspace)) {
        notes.add(
            "The chain holds the checkpoint %s: entry %s, signed on %s by %s."
                .formatted(file, head.entry(), head.made(), head.signer().inWords()));
      } else {
        problems.add(file + ": " + head.lost());
      }
    } catch (Problem problem) {
      problems.add(problem.getMessage());
    }
  }
}
