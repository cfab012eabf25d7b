package tragus.ui.signing;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.casework.disclosure.FileCheck;
import tragus.core.Problem;
import tragus.crypto.Passphrase;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.Notice;
import tragus.ui.kit.WindowContext;

/** Asks for a passphrase, which is shown and kept nowhere. */
public final class PassphraseDialog {
  private PassphraseDialog() {}

  /** Goes on at once, with null, unless the output is to be encrypted. */
  public static void toProtectIf(
      boolean encrypt, WindowContext desk, Consumer<@Nullable Passphrase> then) {
    if (encrypt) {
      toProtect(desk, then);
    } else {
      then.accept(null);
    }
  }

  static void toProtect(WindowContext desk, Consumer<? super Passphrase> then) {
    var first = Controls.named("passphrase", new PasswordField());
    var second = Controls.named("passphrase-again", new PasswordField());
    first.setOnAction(_ -> second.requestFocus());
    show(
        desk,
        "Choose a passphrase",
        () -> Passphrase.confirmed(first.getText(), second.getText()),
        then,
        second,
        Controls.text(
            "Take five or more random words, and send them by another way than the file. Nobody can open it without them, and Tragus does not keep them."),
        Forms.first(
            Controls.field(
                "Passphrase, of at least " + Passphrase.SHORTEST + " characters", first)),
        Controls.field("Once more", second));
  }

  /** Asks only if the file is encrypted. */
  public static void toOpenIfEncrypted(WindowContext desk, Path file, Consumer<Passphrase> then) {
    if (FileCheck.needsPassphrase(file)) {
      toOpen(desk, file, then);
    } else {
      then.accept(new Passphrase(""));
    }
  }

  static void toOpen(WindowContext desk, Path file, Consumer<Passphrase> then) {
    var field = Controls.named("passphrase", new PasswordField());
    show(
        desk,
        "Give the passphrase",
        () -> new Passphrase(field.getText()),
        then,
        field,
        Controls.text(file.getFileName() + " is encrypted."),
        Forms.first(Controls.field("Passphrase", field)));
  }

  private static void show(
      WindowContext desk,
      String title,
      Supplier<Passphrase> read,
      Consumer<? super Passphrase> then,
      PasswordField last,
      Node... content) {
    var mistake = new SimpleStringProperty("");
    Button confirm =
        Controls.named(
            "confirm",
            Controls.styled(
                Controls.button(
                    "Continue",
                    () -> {
                      try {
                        Passphrase passphrase = read.get();
                        desk.dialogs().close();
                        then.accept(passphrase);
                      } catch (Problem problem) {
                        mistake.set(problem.getMessage());
                      }
                    }),
                Styles.ACCENT));
    last.setOnAction(_ -> confirm.fire());
    VBox body = Forms.dialogBody(content);
    body.getChildren().add(new Notice(Notice.Tone.ERROR, mistake));
    desk.dialogs().show(title, body, Forms.cancel(desk), confirm);
  }
}
