package tragus.ui.casework;

import tragus.lab.Lab;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;

final class NewCaseDialog {
  private NewCaseDialog() {}

  static void show(Lab lab, WindowContext desk, Runnable opened) {
    var model = new NewCaseModel(lab, desk);
    var open =
        Forms.confirm(
            "Open the case",
            model.job,
            () ->
                model.open(
                    () -> {
                      desk.dialogs().close();
                      opened.run();
                    }));
    open.setDefaultButton(true);
    desk.dialogs()
        .show(
            "Open a case",
            Forms.dialogBody(
                Forms.pair(
                    Forms.first(
                        Forms.input("case-number", "Case number", "The lab's own", model.number)),
                    Forms.input("examiner", "Examiner", "Your name", model.examiner)),
                Forms.input("requester", "Requested by", "Optional", model.requester),
                Forms.pair(
                    Forms.input("offence", "Offence", "Optional", model.offence),
                    Forms.input(
                        "offence-date", "Date of the offence", "YYYY-MM-DD", model.offenceDate)),
                Forms.input(
                    "authority",
                    "Authority for the search",
                    "A warrant or a statute; optional",
                    model.authority),
                Controls.muted(
                    "These go on the report and cannot be changed later."
                        + (lab.isShared() ? "" : " Names are declared, not authenticated.")),
                new JobBar(model.job)),
            Forms.cancel(desk),
            open);
  }
}
