package tragus.ui.signing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import tragus.audit.CheckResult;
import tragus.core.Problem;
import tragus.crypto.Signer;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.Notice;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/**
 * What a check found, and who signed.
 *
 * @param what as in "The workspace"
 * @param whenWhole what to say if nothing is wrong
 */
public record CheckDialog(WindowContext desk, String what, CheckResult found, String whenWhole) {
  private static final int MOST_LINES = 100;

  public void show() {
    show("", List.of());
  }

  private void show(String typed, List<String> fingerprints) {
    CheckResult verdict = found.against(fingerprints);
    List<Node> content = new ArrayList<>();
    content.add(
        verdict.ok()
            ? new Notice(
                Notice.Tone.SUCCESS,
                whenWhole + (fingerprints.isEmpty() ? "" : " The fingerprint matches."))
            : new Notice(
                Notice.Tone.ERROR,
                "The check found "
                    + DisplayText.count(verdict.problems().size(), "problem", "problems")
                    + "."));
    content.add(Controls.text(firstOf(verdict.problems())));
    if (verdict.ok()) {
      content.add(signature(verdict.signer()));
    }
    if (found.ok()) {
      content.add(comparison(typed));
    }
    content.add(Controls.muted(firstOf(verdict.notes())));
    content.removeIf(node -> node instanceof Label label && label.getText().isEmpty());
    Forms.tell(
        desk,
        what + (verdict.ok() ? " passed its check" : " failed its check"),
        content.toArray(Node[]::new));
  }

  private static Node signature(@Nullable Signer signer) {
    return signer == null
        ? new Notice(
            Notice.Tone.WARNING, "It is not signed, so the check does not show who made it.")
        : KeyDialog.signer("Signed by", signer);
  }

  private Node comparison(String before) {
    var typed = new SimpleStringProperty(before);
    var mistake = new SimpleStringProperty("");
    Runnable compare =
        () -> {
          try {
            show(typed.get(), List.of(Signer.readFingerprint(typed.get())));
          } catch (Problem problem) {
            mistake.set(problem.getMessage());
          }
        };
    TextField input =
        Controls.named("expected-fingerprint", Controls.input("Paste it here", typed));
    input.setOnAction(_ -> compare.run());
    return Controls.column(
        Controls.field(
            "The lab's fingerprint, from somewhere else",
            Controls.row(
                Controls.growing(input),
                Controls.named("compare-fingerprint", Controls.button("Compare", compare)))),
        new Notice(Notice.Tone.ERROR, mistake));
  }

  /** A long list is cut short here; the command prints all of it. */
  private static String firstOf(List<String> lines) {
    return lines.stream().limit(MOST_LINES).collect(Collectors.joining("\n\n"))
        + (lines.size() > MOST_LINES
            ? "\n\nThere are more: The command line prints them all."
            : "");
  }
}
