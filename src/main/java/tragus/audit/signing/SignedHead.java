package tragus.audit.signing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import tragus.core.Problem;
import tragus.crypto.Cms;
import tragus.crypto.Pem;
import tragus.crypto.Signer;
import tragus.crypto.SigningKey;
import tragus.io.text.Json;
import tragus.records.audit.AuditEntry;
import tragus.records.audit.Checkpoint;
import tragus.store.workspace.Workspace;

/**
 * What a checkpoint with a valid signature says: that an entry of the audit chain had this hash.
 */
public record SignedHead(long entry, String hash, OffsetDateTime made, Signer signer) {
  private static final int MOST_BYTES = 1 << 20;

  private record Statement(
      @JsonProperty("audit_entry") long entry,
      @JsonProperty("audit_hash") String hash,
      @JsonProperty("made") OffsetDateTime made) {}

  static Checkpoint sign(AuditEntry head, SigningKey key) {
    String statement =
        Json.write(new Statement(head.number(), head.hash(), Workspace.now())) + "\n";
    return new Checkpoint(Pem.write(Pem.SIGNATURE, Cms.attached(key, statement.getBytes(UTF_8))));
  }

  static SignedHead of(Checkpoint checkpoint) {
    Cms.Signed signed = Cms.checkAttached(Pem.read(Pem.SIGNATURE, checkpoint.signed()));
    Statement said =
        Json.readWhole(new String(signed.content(), UTF_8), Statement.class, "The checkpoint");
    return new SignedHead(said.entry(), said.hash(), said.made(), signed.signer());
  }

  static SignedHead read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      String text = new String(in.readNBytes(MOST_BYTES), UTF_8);
      // A backup holds checkpoints too, and some may lie in it uncompressed.
      if (text.contains("\0")) {
        throw new Problem(
            Problem.Code.UNREADABLE_FILE,
            "This is not a checkpoint, which is a file of plain text.");
      }
      return of(new Checkpoint(text));
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    } catch (Problem problem) {
      throw problem.in(file);
    }
  }

  /** Whether the entries before it lead to that hash is for the walk along the chain to say. */
  boolean isIn(Workspace workspace) {
    return workspace
        .store()
        .audit()
        .numbered(entry)
        .filter(found -> found.hash().equals(hash))
        .isPresent();
  }

  String lost() {
    return "The audit chain has been rebuilt or cut short, or is another workspace's: it no longer holds entry %s as it was signed on %s."
        .formatted(entry, made);
  }
}
