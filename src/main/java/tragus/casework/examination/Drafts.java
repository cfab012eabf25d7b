package tragus.casework.examination;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.io.text.Json;
import tragus.records.cases.Draft;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;
import tragus.store.workspace.Workspace;

/**
 * Unlocked work, kept on this machine as it is written so that a crash or a lost connection costs
 * none of it. A draft is no record: it is in no backup, bundle or audit trail.
 */
public final class Drafts {
  private final Workspace workspace;

  /** With the examiner, so that nobody is handed another's draft. */
  public record Key(String about, String examiner) {
    public static Key ofOpinion(long search, int person, String examiner) {
      return new Key("opinion-" + search + "-" + person, examiner);
    }

    public static Key ofAnalysis(long exhibit, String examiner) {
      return new Key("analysis-" + exhibit, examiner);
    }
  }

  public Drafts(Workspace workspace) {
    this.workspace = workspace;
  }

  public Draft read(Key key) {
    try {
      return Files.exists(file(key))
          ? Json.read(Files.readString(file(key)), Draft.class)
          : Draft.EMPTY;
    } catch (IOException e) {
      throw Problem.cannot("read the draft " + file(key), e);
    }
  }

  public void keep(Key key, Draft draft) {
    if (draft.equals(Draft.EMPTY)) {
      Folders.delete(file(key));
    } else {
      WholeFile.write(
          file(key), out -> out.write(Json.write(draft).getBytes(StandardCharsets.UTF_8)));
    }
  }

  private Path file(Key key) {
    String whose =
        Sha256.of(String.join("", Names.words(key.examiner)).getBytes(StandardCharsets.UTF_8))
            .substring(0, 16);
    return workspace.folder().resolve("drafts").resolve(key.about + "-" + whose + ".json");
  }
}
