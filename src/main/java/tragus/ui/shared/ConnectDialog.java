package tragus.ui.shared;

import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.VBox;
import tragus.lab.Lab;
import tragus.lab.Location;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;

/** Signs in to a shared workspace. */
public final class ConnectDialog {
  private ConnectDialog() {}

  /** The address and the problem are those of an earlier attempt, or empty. */
  public static void show(
      WindowContext desk, String earlier, String problem, Consumer<Lab> opened) {
    var address = new SimpleStringProperty(earlier);
    PasswordField password = Controls.named("password", new PasswordField());
    Job job = desk.tasks().job();
    job.problem().set(problem);
    Button connect =
        Forms.confirm(
            "Connect",
            job,
            () -> {
              String where = address.get();
              String secret = password.getText();
              job.load(() -> Location.ofServer(where, secret).open(), opened);
            });
    connect.setDefaultButton(true);
    VBox addressField =
        Forms.input("address", "Address", "postgresql://USER@HOST:PORT/DATABASE", address);
    VBox passwordField = Controls.field("Password", password);
    Forms.first(earlier.isEmpty() ? addressField : passwordField);
    desk.dialogs()
        .show(
            "Connect to a shared workspace",
            Forms.dialogBody(
                addressField,
                passwordField,
                Controls.muted(
                    "Your work is recorded under your database user's name. The password is not stored. Leave it empty if the server knows you without one."),
                new JobBar(job)),
            Forms.cancel(desk),
            connect);
  }
}
