package tragus.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.Cli;
import tragus.Labs;
import tragus.OtherProgram;
import tragus.audit.signing.SigningFixture;
import tragus.core.Sha256;
import tragus.lab.Lab;
import tragus.store.files.Folders;

@Tag("slow")
class EncryptionTest extends SigningFixture {
  private void gpg(Object... words) {
    OtherProgram.done(
        folder,
        Stream.concat(
                Stream.of(
                    "gpg",
                    "--homedir",
                    folder,
                    "--no-autostart",
                    "--no-symkey-cache",
                    "--batch",
                    "--pinentry-mode",
                    "loopback",
                    "--passphrase-file",
                    secret),
                Stream.of(words))
            .toArray());
  }

  @Test
  void anEncryptedBackupOpensWithTragusAndWithGnuPg() throws IOException {
    String fingerprint = newKey();
    Path backup = folder.resolve("backup.zip.gpg");
    Path restored = folder.resolve("restored");
    done("backup", "--out", backup, "--passphrase-file", secret);
    done("backup", "--out", backup, "--passphrase-file", secret);
    assertThat(Files.readString(backup, ISO_8859_1)).doesNotContain("dusk", "workspace.db");

    Path wrong = Files.writeString(folder.resolve("wrong.txt"), "another passphrase");
    assertThat(refused("backup", "--out", backup, "--passphrase-file", wrong))
        .contains("already exists");
    assertThat(
            Cli.in(restored, "restore", backup, "--passphrase-file", wrong)
                .json()
                .get("code")
                .asString())
        .isEqualTo("wrong-passphrase");
    assertThat(Folders.filesIn(restored)).isEmpty();

    done("verify", backup, "--passphrase-file", secret, "--fingerprint", fingerprint);
    assertThat(Cli.in(restored, "restore", backup, "--passphrase-file", secret).status()).isZero();
    assertThat(Cli.in(restored, "case", "show", "C1").out()).contains("Seen at dusk");
    try (Lab lab = Lab.open(restored)) {
      assertThat(lab.workspace().backups().all().getLast().file()).isEqualTo(backup.toString());
    }
    assertThat(restored).isDirectoryNotContaining(entry -> entry.toString().contains("scratch"));
    for (Path file : Folders.filesIn(workspace())) {
      assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("Pferde");
    }

    gpg("--output", "plain.zip", "--decrypt", backup);
    done("verify", folder.resolve("plain.zip"), "--fingerprint", fingerprint);
  }

  @Test
  void anEncryptedBundleOpensWithGnuPgAndFailsIfAByteChanges() throws IOException {
    Path bundle = folder.resolve("b.zip.gpg");
    assertThat(
            done("disclose", "--case", "C1", "--out", bundle, "--passphrase-file", secret)
                .get("sha256")
                .asString())
        .isEqualTo(Sha256.of(bundle));
    // As Windows PowerShell saves it.
    done(
        "verify",
        bundle,
        "--passphrase-file",
        Files.writeString(folder.resolve("wide.txt"), "\uFEFF" + SECRET + "\r\n", UTF_16LE));

    byte[] whole = Labs.bytes(bundle);
    for (int at : new int[] {whole.length / 2, whole.length - 1}) {
      Labs.flipByte(bundle, at);
      assertThat(refused("verify", bundle, "--passphrase-file", secret))
          .contains("b.zip.gpg", "changed, damaged or cut short");
      Labs.flipByte(bundle, at);
    }
    assertThat(
            refused(
                "verify",
                Files.write(folder.resolve("cut.gpg"), Arrays.copyOf(whole, whole.length - 22)),
                "--passphrase-file",
                secret))
        .contains("cut short");
    assertThat(Cli.in(folder.resolve("new"), "restore", bundle, "--passphrase-file", secret).err())
        .contains(bundle + ": This is not a Tragus backup");

    gpg("--output", "plain.zip", "--decrypt", bundle);
    gpg("--output", "by-gpg.asc", "--armor", "--s2k-count", "65536", "--symmetric", "plain.zip");
    done("verify", folder.resolve("by-gpg.asc"), "--passphrase-file", secret);
  }

  @Test
  void aShortPassphraseOrNoneWritesNothing() throws IOException {
    Path backup = folder.resolve("backup.gpg");
    assertThat(
            refused(
                "backup",
                "--out",
                backup,
                "--passphrase-file",
                Files.writeString(secret, "hunter2")))
        .contains("at least 12")
        .doesNotContain("hunter2");
    assertThat(refused("backup", "--out", backup)).contains("A passphrase is needed");
    assertThat(backup).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--passphrase hunter2",
        "--passphrase=hunter2",
        "--encrypt hunter2",
        "--encrypt=hunter2",
        "--passphrase-file hunter2"
      })
  void aPassphraseTypedAsAnArgumentIsNotRepeated(String words) {
    Cli run =
        run(
            Stream.concat(
                    Stream.of("backup", "--out", folder.resolve("b.zip")),
                    Stream.of(words.split(" ")))
                .toArray());

    assertThat(run.status()).isNotZero();
    assertThat(run.out() + run.err()).contains("passphrase").doesNotContain("hunter2");
  }
}
