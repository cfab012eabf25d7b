package tragus.ui.shared;

import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tragus.lab.Lab;
import tragus.records.audit.Membership;
import tragus.records.audit.UserRole;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;

/** The users of a shared workspace with their roles, and its desks. */
public final class UsersDialog {
  private final Lab lab;
  private final Job reading;
  private final Job changing;
  private final GridPane users = new GridPane(16, 8);
  private final VBox desks = Controls.column();

  private UsersDialog(Lab lab, WindowContext desk) {
    this.lab = lab;
    reading = desk.tasks().job();
    changing = desk.tasks().job();
  }

  public static void show(Lab lab, WindowContext desk) {
    var dialog = new UsersDialog(lab, desk);
    var name = new SimpleStringProperty("");
    // A refused change must not leave its tick behind.
    dialog
        .changing
        .busy()
        .subscribe(
            busy -> {
              if (!busy) {
                dialog.read();
              }
            });
    Forms.tell(
        desk,
        "Users and desks",
        dialog.users,
        Controls.row(
            Controls.growing(
                Controls.named("new-user", Controls.input("A user of the database server", name))),
            Forms.small(
                "add-user",
                "Add as an examiner",
                () -> dialog.change(name.get().strip(), UserRole.EXAMINER, true))),
        Controls.muted("Only an administrator can change roles."),
        new JobBar(dialog.changing),
        new JobBar(dialog.reading),
        Controls.section("Other desks", dialog.desks));
  }

  private void read() {
    reading.load(
        () -> Map.entry(lab.staff().members(), lab.staff().otherDesks()),
        found -> {
          users.getChildren().clear();
          int row = 0;
          for (Membership member : found.getKey()) {
            users.addRow(row, new Label(member.user()));
            for (UserRole role : UserRole.values()) {
              CheckBox box =
                  Controls.named(
                      member.user() + "-" + role.spelling(), new CheckBox(role.spelling()));
              box.setMinWidth(Region.USE_PREF_SIZE);
              box.setSelected(member.roles().contains(role));
              box.setOnAction(_ -> change(member.user(), role, box.isSelected()));
              users.addRow(row, box);
            }
            row++;
          }
          desks
              .getChildren()
              .setAll(
                  found.getValue().isEmpty()
                      ? List.of(Controls.muted("None has connected yet."))
                      : found.getValue().stream()
                          .map(
                              one ->
                                  Controls.text(
                                      one.name()
                                          + ", Tragus "
                                          + one.release()
                                          + (one.cleared()
                                              ? ""
                                              : ". An erasure has not reached it yet.")))
                          .toList());
        });
  }

  private void change(String user, UserRole role, boolean granted) {
    changing.write(
        () -> {
          if (granted) {
            lab.staff().grant(user, role);
          } else {
            lab.staff().revoke(user, role);
          }
        },
        () -> {});
  }
}
