package tragus.audit.signing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.crypto.Passphrase;
import tragus.crypto.Pkcs12;
import tragus.crypto.SelfSigned;
import tragus.crypto.Signer;
import tragus.crypto.SigningKey;
import tragus.records.audit.Checkpoint;
import tragus.records.audit.LabKey;
import tragus.store.files.OwnerOnly;
import tragus.store.files.WholeFile;
import tragus.store.workspace.Documents;
import tragus.store.workspace.Workspace;

/**
 * The key with which the lab signs. The workspace records its certificate, and each desk that signs
 * has the private key, so that neither a database's owner nor a backup's finder can sign.
 */
public final class LabKeys {
  private final Workspace workspace;
  private final KeyFolder desk = KeyFolder.ofThisDesk();

  public LabKeys(Workspace workspace) {
    this.workspace = workspace;
  }

  private Documents<LabKey> stored() {
    return workspace.documents("key", LabKey.class);
  }

  public Optional<LabKey> current() {
    return stored().newest(1).stream().findFirst();
  }

  /** Who signs what is issued now; null if the lab has no key. */
  public @Nullable Signer signer() {
    return current().map(LabKey::signer).orElse(null);
  }

  public boolean isOnThisDesk(LabKey key) {
    return desk.has(key);
  }

  /** Where this desk keeps private keys. */
  public Path folder() {
    return desk.path();
  }

  /**
   * Makes the lab a key.
   *
   * @param replace whether it may take the place of one that the lab has
   */
  public LabKey make(String name, boolean replace) {
    requireRoom(replace);
    // A first key has a fingerprint of its own, so it cannot vouch for what another one signed
    // here.
    if (current().isPresent()) {
      requireChainAsSigned();
    }
    return adopt(SelfSigned.key(name), replace);
  }

  /** Puts a key on this desk, and makes it the lab's unless it is already. */
  public LabKey importFrom(Path file, Passphrase passphrase, boolean replace) {
    SigningKey key = Pkcs12.read(file, passphrase);
    Optional<LabKey> same = current().filter(now -> now.signer().equals(key.signer()));
    if (same.isPresent()) {
      workspace.audit().append("key-import", 0, "The lab's key was put on a desk", "");
      desk.keep(key);
      return same.get();
    }
    requireRoom(replace);
    requireChainAsSigned();
    return adopt(key, replace);
  }

  private LabKey adopt(SigningKey key, boolean replace) {
    Signer signer = key.signer();
    var adopted =
        new LabKey(
            signer.name(),
            signer.fingerprint(),
            LocalDate.ofInstant(key.expires(), ZoneOffset.UTC),
            key.certificatesPem());
    desk.keep(key);
    // Together, so that a key without a checkpoint can only mean that checkpoints were removed.
    Checkpoint first =
        workspace.write(
            () -> {
              requireRoom(replace);
              stored().add("The lab's key is now " + signer.fingerprint(), _ -> adopted);
              return addCheckpoint(key);
            });
    desk.remember(workspace, first);
    return adopted;
  }

  private void requireRoom(boolean replace) {
    Signer signer = signer();
    if (signer != null && !replace) {
      throw new Problem(
              Problem.Code.ALREADY_EXISTS,
              "The lab already has another key, "
                  + signer.inWords()
                  + ". With a new one, all who check its signatures need a new fingerprint.")
          .orInACommand("To change the key, add --replace.");
    }
  }

  /** Writes the private key for another desk or for the safe. */
  public LabKey export(Destination destination, Passphrase passphrase) {
    LabKey key = required();
    workspace.requireNotOwn(destination.path());
    // An earlier export may be the last copy of another key.
    Path file = destination.checked("empty", _ -> false);
    byte[] bytes = Pkcs12.write(privateKey(key), passphrase);
    workspace.audit().append("key-export", 0, "The lab's private key was exported", "");
    OwnerOnly.write(file, bytes);
    return key;
  }

  /** Writes the certificate, which is no secret, for a PDF reader to trust. */
  public LabKey writeCertificate(Destination destination) {
    LabKey key = required();
    workspace.requireNotOwn(destination.path());
    Path file =
        destination.checkedByStart(
            "this certificate", start -> key.certificates().startsWith(start));
    WholeFile.write(file, out -> out.write(key.certificates().getBytes(US_ASCII)));
    return key;
  }

  /**
   * The key to sign with; null if the lab has none. A lab that has one sends nothing out unsigned.
   */
  public @Nullable SigningKey forSigning() {
    return current().map(this::ready).orElse(null);
  }

  SigningKey ready(LabKey key) {
    SigningKey loaded = privateKey(key).fitToSign();
    requireChainAsSigned();
    return loaded;
  }

  LabKey required() {
    return current()
        .orElseThrow(
            () ->
                new Problem(Problem.Code.NOT_FOUND, "The lab has no key. Make or import one first.")
                    .orInACommand("See \"tragus key --help\"."));
  }

  /** Call it in a transaction, and have the desk remember the result once that has committed. */
  Checkpoint addCheckpoint(SigningKey key) {
    var head = workspace.audit().head().orElseThrow();
    Checkpoint signed = SignedHead.sign(head, key);
    return workspace
        .documents(Checkpoints.KIND, Checkpoint.class)
        .add("The audit chain was signed up to entry " + head.number(), _ -> signed);
  }

  private SigningKey privateKey(LabKey key) {
    if (!desk.has(key)) {
      throw new Problem(
              Problem.Code.NOT_FOUND,
              "The lab signs as "
                  + key.signer().inWords()
                  + ", but that key is not on this desk. Export it from a desk that has it and import it here. If it is lost, make a new one.")
          .orInACommand("See \"tragus key --help\".");
    }
    return desk.load(key);
  }

  /** Otherwise the next signature would make a rebuilt chain good. */
  private void requireChainAsSigned() {
    desk.objection(workspace)
        .ifPresent(
            why -> {
              throw new Problem(Problem.Code.DAMAGED_RECORD, "Nothing was signed. " + why);
            });
  }
}
