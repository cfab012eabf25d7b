package tragus.ui.kit;

import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.Problem;
import tragus.records.audit.Actor;

/** Asks who is at work. */
public final class ExaminerDialog {
  private ExaminerDialog() {}

  /** The first time that a case's work is in view, before any is recorded under the account. */
  public static void atFirstSightOfACase(WindowContext desk) {
    if (desk.dialogs().open().get() == null && desk.takeTurnToAskName()) {
      forACase(desk);
    }
  }

  public static void forACase(WindowContext desk) {
    show(desk, "Who is working on this case?", () -> {});
  }

  /** {@code then} runs once a name has been given. */
  public static void show(WindowContext desk, String title, Runnable then) {
    if (desk.isSignedIn()) {
      Forms.tell(
          desk,
          title,
          Controls.text(
              "You are signed in as "
                  + desk.examiner().get()
                  + ", and can work under no other name. Another examiner signs in at their own desk, or here with File, Connect to a shared workspace."));
      return;
    }
    var name = new SimpleStringProperty("");
    var mistake = new SimpleStringProperty("");
    TextField input = Controls.named("my-name", Controls.input("Your name", name));
    Button confirm =
        Controls.named(
            "confirm",
            Controls.primary(
                "Work under this name",
                Feather.USER,
                () -> {
                  try {
                    desk.examiner().set(new Actor(name.get()).name());
                    desk.dialogs().close();
                    then.run();
                  } catch (Problem problem) {
                    mistake.set(problem.getMessage());
                  }
                }));
    confirm.setDefaultButton(true);
    VBox content =
        Controls.column(
            Controls.text(
                "Searches, reviews, notes and reports are recorded under the name of whoever makes them."),
            input,
            Controls.muted(
                "Names are declared, not authenticated. Until you give one, your account's name is recorded."),
            new Notice(Notice.Tone.ERROR, mistake));
    content.setPrefWidth(400);
    desk.dialogs().show(title, content, Controls.button("Cancel", desk.dialogs()::close), confirm);
    Platform.runLater(input::requestFocus);
  }
}
