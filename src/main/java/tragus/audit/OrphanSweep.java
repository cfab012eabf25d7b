package tragus.audit;

import tragus.core.Problem;
import tragus.store.files.ScratchFolder;
import tragus.store.workspace.Workspace;

/** Deletes the files that a killed or failed task stored and that no record came to name. */
public final class OrphanSweep {
  private OrphanSweep() {}

  public static void sweep(Workspace workspace) {
    ScratchFolder.sweep(workspace.folder());
    if (!workspace.evidence().hasIncoming() && !workspace.modelFiles().hasIncoming()) {
      return;
    }
    try {
      workspace.ifWriterLockFree(
          () ->
              workspace.write(
                  () -> {
                    ReferencedFiles held = ReferencedFiles.ofRecords(workspace);
                    workspace
                        .evidence()
                        .sweep(
                            sha256 ->
                                held.evidence().containsKey(sha256)
                                    || workspace.galleries().hasFile(sha256));
                    workspace.modelFiles().sweep(held.models()::containsKey);
                    return true;
                  }));
    } catch (Problem _) {
      // A workspace that is read-only, busy or damaged must still open; the marks stay for next
      // time.
    }
  }
}
