package tragus.audit.signing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.core.UserData;
import tragus.crypto.Signer;
import tragus.crypto.SigningKey;
import tragus.records.audit.Checkpoint;
import tragus.records.audit.LabKey;
import tragus.store.files.OwnerOnly;
import tragus.store.workspace.Workspace;

/**
 * What a desk keeps where those who can write to a workspace cannot reach it: private keys, and the
 * last checkpoint that it signed in each workspace.
 */
record KeyFolder(Path path) {
  static KeyFolder ofThisDesk() {
    String named = System.getProperty("tragus.keys", System.getenv("TRAGUS_KEYS"));
    return new KeyFolder(
        named == null || named.isEmpty() ? UserData.folder().resolve("keys") : Path.of(named));
  }

  boolean has(LabKey key) {
    return Files.isRegularFile(file(key.fingerprint()));
  }

  SigningKey load(LabKey key) {
    Path file = file(key.fingerprint());
    try {
      SigningKey loaded =
          SigningKey.read(new String(Files.readAllBytes(file), UTF_8), key.certificates());
      if (!loaded.signer().equals(key.signer())) {
        throw new Problem(
            Problem.Code.DAMAGED_RECORD,
            "The workspace's certificate for this key has been changed.");
      }
      return loaded;
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    } catch (Problem problem) {
      throw problem.in(file);
    }
  }

  void keep(SigningKey key) {
    OwnerOnly.write(file(key.signer().fingerprint()), key.privatePem().getBytes(UTF_8));
  }

  /** The fingerprint comes from a record, which must not be able to name any other file. */
  private Path file(String fingerprint) {
    return path.resolve(Signer.readFingerprint(fingerprint) + ".key");
  }

  void remember(Workspace workspace, Checkpoint checkpoint) {
    OwnerOnly.write(lastCheckpoint(workspace), checkpoint.signed().getBytes(UTF_8));
  }

  /** Why the chain is not one that this desk's last checkpoint leads to, if it is not. */
  Optional<String> objection(Workspace workspace) {
    Path file = lastCheckpoint(workspace);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    SignedHead last = SignedHead.read(file);
    return last.isIn(workspace)
        ? Optional.empty()
        : Optional.of(
            last.lost()
                + " This desk kept that checkpoint as "
                + file
                + ". Only if the workspace was replaced on purpose, move that file away.");
  }

  /** Named by where the workspace is, since whoever rebuilds it can change all that is in it. */
  Path lastCheckpoint(Workspace workspace) {
    return path.resolve(
        "checkpoint-"
            + Sha256.of(workspace.folder().toString().getBytes(UTF_8)).substring(0, 16)
            + ".pem");
  }
}
