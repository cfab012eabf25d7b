package tragus.audit.signing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tragus.OtherProgram;
import tragus.lab.Lab;
import tragus.records.audit.AuditEntry;
import tragus.store.StoredDocument;
import tragus.store.files.Folders;

@Tag("slow")
class CheckpointsTest extends SigningFixture {
  /** Rewrites the note, and gives every entry the number, digest and hash that it then needs. */
  private void rebuildChain(String droppedKinds) throws SQLException {
    try (var connection =
            DriverManager.getConnection("jdbc:sqlite:" + workspace().resolve("workspace.db"));
        var statement = connection.createStatement()) {
      statement.executeUpdate(
          "UPDATE document SET body = replace(body, 'dusk', 'noon'); DELETE FROM document WHERE kind IN (%1$s); DELETE FROM audit WHERE action IN (%1$s)"
              .formatted(droppedKinds));
      List<AuditEntry> entries;
      try (Lab lab = Lab.open(workspace())) {
        entries = lab.verification().auditTrail(0, 100).reversed();
      }
      statement.executeUpdate(
          "DELETE FROM audit; DELETE FROM sqlite_sequence WHERE name = 'audit'");
      try (Lab lab = Lab.open(workspace())) {
        for (AuditEntry entry : entries) {
          lab.workspace()
              .audit()
              .append(
                  entry.action(),
                  entry.about(),
                  entry.detail(),
                  lab.workspace()
                      .store()
                      .documents()
                      .get(entry.action(), entry.about())
                      .map(StoredDocument::digest)
                      .orElse(entry.digest()));
        }
      }
    }
  }

  @Test
  void aRebuiltChainContradictsItsCheckpoints() throws SQLException {
    String fingerprint = newKey();
    done("case", "note", "C1", "Later");
    assertThat(done("verify", "--fingerprint", fingerprint).get("notes").toString())
        .contains("#1 Lab, Köln", fingerprint, "no signature covers: 1.");

    rebuildChain("''");
    sitAt("auditors-desk");
    assertThat(refused("verify")).contains("has been rebuilt");
  }

  @Test
  void theFingerprintExposesAChainWithoutThemOrWithAnotherKeys() throws SQLException {
    String fingerprint = newKey();
    rebuildChain("'checkpoint', 'key'");
    sitAt("auditors-desk");
    assertThat(done("verify").get("notes").toString()).contains("No signed checkpoint");
    assertThat(refused("verify", "--fingerprint", fingerprint)).contains("no valid signature");

    String other = newKey();
    assertThat(refused("verify", "--fingerprint", fingerprint)).contains("another key", other);
    done("verify", "--fingerprint", fingerprint, "--fingerprint", other);
    assertThat(run("verify", "--fingerprint", fingerprint.substring(8)).status()).isEqualTo(2);
  }

  @Test
  void aDeskNeverSignsOverAChainThatWasRebuilt() throws SQLException {
    newKey();
    rebuildChain("'checkpoint'");

    assertThat(refused("checkpoint")).contains("Nothing was signed");
    assertThat(refused("report", "--case", "C1", "--out", folder.resolve("r.pdf")))
        .contains("Nothing was signed");
    assertThat(refused("key", "new", "--name", "Lab", "--replace")).contains("Nothing was signed");
    assertThat(run("backup", "--out", folder.resolve("b.zip")).err()).contains("No checkpoint");
    assertThat(refused("verify")).contains("This desk kept", "no checkpoint by that key");
  }

  @Test
  void aCheckpointKeptElsewhereExposesAWorkspacePutBackInTime() {
    String fingerprint = newKey();
    Path backup = folder.resolve("backup.zip");
    Path kept = folder.resolve("kept.pem");
    done("backup", "--out", backup);
    done("case", "note", "C1", "Awkward");
    done("checkpoint", "--out", kept);
    String hash = done("checkpoint", "--out", kept).get("hash").asString();
    done("verify", "--checkpoint", kept);

    Folders.delete(workspace());
    done("restore", backup, "--fingerprint", fingerprint);
    done("checkpoint");
    assertThat(refused("verify", "--checkpoint", kept)).contains("kept.pem", "cut short");
    assertThat(refused("checkpoint", "--out", kept)).contains("already exists");
    assertThat(refused("verify", "--checkpoint", backup)).contains("not a checkpoint");
    assertThat(
            OtherProgram.done(
                folder, "openssl", "cms", "-verify", "-noverify", "-inform", "PEM", "-in", kept))
        .contains("Verification successful", hash);
  }

  @Test
  void anArchiveThatHoldsACheckpointIsNotWrittenOver() {
    newKey();
    done("checkpoint", "--out", folder.resolve("kept.pem"));
    OtherProgram.done(folder, "tar", "cf", "checkpoints.tar", "kept.pem");

    assertThat(refused("checkpoint", "--out", folder.resolve("checkpoints.tar")))
        .contains("already exists");
  }

  @Test
  void aNewKeyLeavesWhatTheOldOneSignedValid() {
    String old = newKey();
    Path bundle = bundle("b.zip");
    String now = newKey();

    assertThat(done("verify", "--fingerprint", now).get("notes").toString())
        .contains("Earlier checkpoints", old);
    done("verify", bundle, "--fingerprint", old);
  }
}
