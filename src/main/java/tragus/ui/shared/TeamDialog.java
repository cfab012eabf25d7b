package tragus.ui.shared;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import tragus.lab.Lab;
import tragus.records.audit.Membership;
import tragus.records.cases.Case;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;

/** Restricts a case to its team, or opens it again. */
public final class TeamDialog {
  private TeamDialog() {}

  public static void show(Lab lab, WindowContext desk, Case details) {
    Job job = desk.tasks().job();
    VBox people = Controls.column();
    List<CheckBox> boxes = new ArrayList<>();
    job.load(
        () -> Map.entry(lab.staff().members(), lab.teams().of(details.caseId())),
        found -> {
          for (Membership member : found.getKey()) {
            CheckBox box = Controls.named("member-" + member.user(), new CheckBox(member.user()));
            box.setMnemonicParsing(false);
            box.setSelected(found.getValue().members().contains(member.user()));
            boxes.add(box);
          }
          people.getChildren().setAll(boxes);
        });
    desk.dialogs()
        .show(
            "Who may see case " + details.caseId(),
            Forms.dialogBody(
                Controls.text(
                    "Tick its team. With nobody ticked, the whole lab may see it. Its examiner and the administrators always may."),
                people,
                new JobBar(job)),
            Forms.cancel(desk),
            Forms.confirm(
                "Save",
                job,
                () -> {
                  List<String> team =
                      boxes.stream().filter(CheckBox::isSelected).map(CheckBox::getText).toList();
                  // With no list there is nothing to save, and least of all "nobody".
                  if (!boxes.isEmpty()) {
                    job.write(() -> lab.teams().set(details.caseId(), team), desk.dialogs()::close);
                  }
                }));
  }
}
