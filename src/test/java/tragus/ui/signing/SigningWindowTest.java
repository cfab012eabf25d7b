package tragus.ui.signing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.casework.Cases;
import tragus.lab.Lab;
import tragus.store.files.Folders;
import tragus.ui.FxTest;
import tragus.ui.audit.AuditScreen;
import tragus.ui.casework.CasesScreen;

@Tag("slow")
class SigningWindowTest extends FxTest {
  private static final String SECRET = "one two three";

  @TempDir Path folder;
  private Lab lab;

  @BeforeEach
  void aLabWithACase() {
    System.setProperty("tragus.keys", folder.resolve("keys").toString());
    lab = Lab.open(folder.resolve("lab"));
    lab.cases().open(Cases.Intake.of("C1", "Ana"));
  }

  @AfterEach
  void close() {
    stopBackgroundWork();
    lab.close();
    System.clearProperty("tragus.keys");
  }

  private void closeOnceItSays(String text) {
    awaitText(text);
    clickOn("#close");
  }

  private void type(String field, String text) {
    interact(() -> lookup(field).queryTextInputControl().setText(text));
  }

  private void choosePassphrase() {
    awaitText("Choose a passphrase");
    type("#passphrase", SECRET);
    type("#passphrase-again", SECRET + "!");
    clickOn("#confirm");
    awaitText("differ");
    type("#passphrase-again", SECRET);
    clickOn("#confirm");
  }

  private void givePassphrase(String text) {
    awaitText("Give the passphrase");
    type("#passphrase", text);
    clickOn("#confirm");
  }

  @Test
  void theLabMakesAKeySignsItsChainAndRestoresAnEncryptedBackup() {
    show(() -> new AuditScreen(lab, desk).view());
    clickOn("#lab-key");
    awaitText("Give the lab a key");
    type("#key-name", "County Lab");
    clickOn("#confirm");
    awaitText("The key is made");
    Path exported = folder.resolve("lab.p12");
    choosers.willChoose(exported);
    clickOn("#export-key");
    choosePassphrase();
    closeOnceItSays("Saved as " + exported);

    Folders.delete(folder.resolve("keys"));
    clickOn("#lab-key");
    awaitText("not on this desk");
    choosers.willChoose(exported);
    clickOn("#import-key");
    givePassphrase(SECRET);
    closeOnceItSays("The key is on this desk");

    Path kept = folder.resolve("kept.pem");
    choosers.willChoose(kept);
    clickOn("#save-checkpoint");
    closeOnceItSays("The audit chain is signed up to");
    choosers.willChoose(kept);
    clickOn("#check-checkpoint");
    closeOnceItSays("The chain holds the checkpoint");

    Path backup = folder.resolve("backup.zip.gpg");
    choosers.willChoose(backup);
    clickOn("#encrypt-backup").clickOn("#back-up");
    choosePassphrase();
    closeOnceItSays("It is encrypted");
    choosers.willChoose(backup);
    choosers.willChoose(folder.resolve("restored"));
    clickOn("#restore");
    givePassphrase(SECRET);
    awaitText("The restored workspace passed");
    assertThat(Lab.exists(folder.resolve("restored"))).isTrue();
  }

  @Test
  void anEncryptedBundleNamesItsSignerAndIsHeldAgainstAFingerprint() {
    String fingerprint = lab.keys().make("County Lab", false).fingerprint();
    interact(() -> desk.examiner().set("Ana"));
    show(() -> new CasesScreen(lab, desk).view());
    await(() -> lookup("#disclose").tryQuery().isPresent());
    Path bundle = folder.resolve("bundle.zip.gpg");
    choosers.willChoose(bundle);
    clickOn("#disclose").clickOn("#encrypt-bundle").clickOn("#confirm");
    choosePassphrase();
    closeOnceItSays("written and encrypted");

    choosers.willChoose(bundle);
    clickOn("#verify-bundle");
    givePassphrase("wrong");
    awaitText("The passphrase does not open it");
    choosers.willChoose(bundle);
    clickOn("#verify-bundle");
    givePassphrase(SECRET);
    awaitText("The file passed");
    assertThat(lookup("#fingerprint").queryTextInputControl().getText()).isEqualTo(fingerprint);

    type("#expected-fingerprint", "0".repeat(64));
    clickOn("#compare-fingerprint");
    awaitText("signed by another key");
    type("#expected-fingerprint", fingerprint.toUpperCase(Locale.ROOT));
    clickOn("#compare-fingerprint");
    awaitText("The fingerprint matches");
  }
}
