package tragus.audit.signing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.file.Path;
import java.util.List;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.crypto.SigningKey;
import tragus.records.audit.Checkpoint;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;
import tragus.store.workspace.Workspace;

/** Signs the head of the audit chain, after which nothing before it can be rewritten unseen. */
public final class Checkpoints {
  static final String KIND = "checkpoint";

  private final Workspace workspace;
  private final LabKeys keys;
  private final KeyFolder desk = KeyFolder.ofThisDesk();

  public Checkpoints(Workspace workspace) {
    this.workspace = workspace;
    keys = new LabKeys(workspace);
  }

  public SignedHead sign() {
    return SignedHead.of(add());
  }

  /**
   * Also writes the checkpoint to a file, to be kept where the lab's own people cannot change it.
   */
  public SignedHead sign(Destination destination) {
    workspace.requireNotOwn(destination.path());
    // A checkpoint that the chain no longer holds is the very proof that must not be lost.
    Path file =
        destination.checked(
            "an earlier checkpoint of this audit chain",
            old -> SignedHead.read(old).isIn(workspace));
    Checkpoint checkpoint = add();
    WholeFile.write(file, out -> out.write(checkpoint.signed().getBytes(US_ASCII)));
    return SignedHead.of(checkpoint);
  }

  /** For work that must not fail for want of a checkpoint. Returns a warning if one is wanting. */
  public List<String> signIfKeyed() {
    try {
      if (keys.current().isPresent()) {
        add();
      }
      return List.of();
    } catch (Problem problem) {
      return List.of("No checkpoint of the audit chain was signed. " + problem.getMessage());
    }
  }

  /** For a workspace that this desk has just restored, where another may have stood before. */
  public void forgetLast() {
    Folders.delete(desk.lastCheckpoint(workspace));
  }

  private Checkpoint add() {
    SigningKey key = keys.ready(keys.required());
    Checkpoint checkpoint = workspace.write(() -> keys.addCheckpoint(key));
    desk.remember(workspace, checkpoint);
    return checkpoint;
  }
}
