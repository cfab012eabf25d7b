package tragus.audit.signing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.Cli;
import tragus.Labs;
import tragus.OtherProgram;
import tragus.report.pdf.PdfText;
import tragus.store.files.Folders;

@Tag("slow")
class LabKeysTest extends SigningFixture {
  @Test
  void aReportHasASignatureThatPdfsigAcceptsUntilAnythingChanges() throws IOException {
    assertThat(PdfText.of(Labs.bytes(report("unsigned.pdf")))).contains("the lab has no key");
    assertThat(refused("verify", folder.resolve("unsigned.pdf"))).contains("no digital signature");
    String fingerprint = newKey();
    Path report = report("signed.pdf");
    byte[] signed = Labs.bytes(report);

    assertThat(PdfText.of(signed)).contains("version 2", fingerprint);
    assertThat(Labs.bytes(report("again.pdf"))).isEqualTo(signed);
    assertThat(
            done("verify", report, "--fingerprint", fingerprint)
                .get("signer")
                .get("name")
                .asString())
        .isEqualTo("#1 Lab, Köln");
    assertThat(OtherProgram.run(folder, "pdfsig", "-nocert", report).output())
        .contains("Signature is Valid", "Total document signed", "1 Lab, Köln");

    Files.writeString(report, "% added\n", StandardOpenOption.APPEND);
    assertThat(refused("verify", report)).contains("does not cover the whole file");
    Files.write(report, signed);
    Labs.flipByte(report, 11);
    assertThat(refused("verify", report)).contains("signature is not valid");
    assertThat(OtherProgram.run(folder, "pdfsig", "-nocert", report).output())
        .contains("Digest Mismatch");

    done("report", "--case", "C1", "--draft", "--out", folder.resolve("draft.pdf"));
    assertThat(refused("verify", folder.resolve("draft.pdf"))).contains("no digital signature");
  }

  @Test
  void theKeyIsOnTheDeskAloneAndGoesToAnotherAsPkcs12() throws IOException {
    String fingerprint = newKey();
    Path key = folder.resolve("first-desk").resolve(fingerprint + ".key");
    Path exported = folder.resolve("lab.p12");
    done("key", "export", "--out", exported, "--passphrase-file", secret);
    assertThat(refused("key", "export", "--out", exported, "--passphrase-file", secret))
        .contains("already exists");
    assertThat(refused("key", "new", "--name", "Other")).contains("already has another key");
    String line = Files.readAllLines(key).get(10);
    for (Path file : Folders.filesIn(workspace())) {
      assertThat(Files.readString(file, ISO_8859_1)).doesNotContain(line, "PRIVATE KEY");
    }
    for (Path file : List.of(key, exported)) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");
    }

    sitAt("second-desk");
    assertThat(refused("report", "--case", "C1", "--out", folder.resolve("r.pdf")))
        .contains("not on this desk");
    assertThat(refused("disclose", "--case", "C1", "--out", folder.resolve("b.zip")))
        .contains("not on this desk");
    Cli backup = run("backup", "--out", folder.resolve("backup.zip"));
    assertThat(backup.status()).isZero();
    assertThat(backup.err()).contains("No checkpoint");
    assertThat(
            run(
                    "key",
                    "import",
                    exported,
                    "--passphrase-file",
                    Files.writeString(folder.resolve("wrong"), "not the one"))
                .json()
                .get("code")
                .asString())
        .isEqualTo("wrong-passphrase");
    done("key", "import", exported, "--passphrase-file", secret);
    done("verify", report("r.pdf"), "--fingerprint", fingerprint);

    OtherProgram.done(
        folder,
        "openssl",
        "pkcs12",
        "-in",
        exported,
        "-passin",
        "file:" + secret,
        "-nokeys",
        "-out",
        "from-p12.pem");
    done("key", "certificate", "--out", folder.resolve("lab.pem"));
    for (String certificate : List.of("from-p12.pem", "lab.pem")) {
      done(
          "verify",
          "--fingerprint",
          OtherProgram.done(
              folder, "openssl", "x509", "-in", certificate, "-noout", "-fingerprint", "-sha256"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-newkey rsa:2048 | -legacy | ",
        "-newkey ec -pkeyopt ec_paramgen_curve:P-256 | -macalg sha256 | ",
        "-newkey rsa:1024 | -macalg sha256 | at least 2,048 bits",
        "-newkey ed25519 | -macalg sha256 | or ECDSA",
        "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -addext keyUsage=keyAgreement | -macalg sha256 | allows neither",
        "-newkey ec -pkeyopt ec_paramgen_curve:P-256 | -nokeys | holds 0"
      })
  void aKeyFromOpenSslSignsOrIsRefusedWithTheCause(String key, String packing, String refusal) {
    OtherProgram.done(
        folder,
        (Object[])
            ("openssl req -x509 -nodes -subj /O=County/CN=Issued -keyout k.pem -out c.pem " + key)
                .split(" "));
    OtherProgram.done(
        folder,
        (Object[])
            ("openssl pkcs12 -export -inkey k.pem -in c.pem -out k.p12 -passout file:secret.txt "
                    + packing)
                .split(" "));
    Object[] words = {"key", "import", folder.resolve("k.p12"), "--passphrase-file", secret};

    if (refusal != null) {
      assertThat(refused(words)).contains(refusal);
      assertThat(done("key").get("fingerprint").isNull()).isTrue();
    } else {
      assertThat(done(words).get("name").asString()).isEqualTo("Issued");
      assertThat(OtherProgram.run(folder, "pdfsig", "-nocert", report("r.pdf")).output())
          .contains("Signature is Valid");
    }
  }
}
