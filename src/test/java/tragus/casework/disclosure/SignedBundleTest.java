package tragus.casework.disclosure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tragus.Cli;
import tragus.Labs;
import tragus.OtherProgram;
import tragus.audit.signing.SigningFixture;
import tragus.core.Sha256;
import tragus.store.files.OpenedZip;
import tragus.store.files.SealedZip;

@Tag("slow")
class SignedBundleTest extends SigningFixture {
  /** The bundle with another README, and with a manifest and a seal that agree with it. */
  private Path rebuilt(Path bundle, boolean withSignature) {
    Path forged = folder.resolve("rebuilt.zip");
    byte[] readme = "Nothing to see".getBytes(UTF_8);
    try (var old = new OpenedZip(bundle, 1 << 30)) {
      SealedZip.write(
          forged,
          null,
          zip -> {
            zip.add("README.txt", out -> out.write(readme));
            zip.add(
                "manifest.json",
                out ->
                    out.write(
                        old.text("manifest.json")
                            .replace(old.sha256("README.txt"), Sha256.of(readme))
                            .getBytes(UTF_8)));
            for (String name : old.names()) {
              if (withSignature || !name.equals("signature.pem")) {
                zip.add(name, out -> old.copy(name, out));
              }
            }
          });
    }
    return forged;
  }

  @Test
  void aRebuiltBundleIsCaught() throws IOException {
    String fingerprint = newKey();
    Path bundle = bundle("b.zip");
    assertThat(done("verify", bundle).get("signer").get("fingerprint").asString())
        .isEqualTo(fingerprint);

    assertThat(refused("verify", rebuilt(bundle, true))).contains("signature is not valid");
    assertThat(done("verify", rebuilt(bundle, false)).get("notes").toString())
        .contains("not signed");
    assertThat(refused("verify", rebuilt(bundle, false), "--fingerprint", fingerprint))
        .contains("no valid signature");
    newKey();
    assertThat(refused("verify", bundle("other.zip"), "--fingerprint", fingerprint))
        .contains("another key");

    try (var zip = new OpenedZip(bundle, 1 << 30)) {
      for (String name : List.of("manifest.json", "signature.pem")) {
        Files.writeString(folder.resolve(name), zip.text(name));
      }
    }
    OtherProgram.done(
        folder,
        (Object[])
            "openssl cms -verify -noverify -binary -inform PEM -in signature.pem -content manifest.json -signer signer.pem"
                .split(" "));
    done(
        "verify",
        bundle,
        "--fingerprint",
        OtherProgram.done(
            folder,
            (Object[]) "openssl x509 -in signer.pem -noout -fingerprint -sha256".split(" ")));
  }

  @Test
  void aBundleReplacesOnlyOneOfItsOwnCase() {
    done("case", "new", "C2", "--examiner", "Ana");
    Path bundle = bundle("b.zip");
    byte[] before = Labs.bytes(bundle);
    Path otherLab = folder.resolve("other-lab");
    Cli.in(otherLab, "case", "new", "C1", "--examiner", "Ben");

    assertThat(refused("disclose", "--case", "C2", "--out", bundle))
        .contains("not a disclosure bundle of case C2");
    assertThat(
            Cli.in(otherLab, "disclose", "--case", "C1", "--out", bundle)
                .json()
                .get("code")
                .asString())
        .isEqualTo("already-exists");
    assertThat(bundle).hasBinaryContent(before);
    assertThat(Labs.bytes(bundle("b.zip"))).isNotEqualTo(before);
    done("disclose", "--case", "C2", "--out", bundle, "--replace");
  }
}
