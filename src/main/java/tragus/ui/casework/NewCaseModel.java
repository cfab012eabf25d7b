package tragus.ui.casework;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import tragus.casework.Cases;
import tragus.core.Names;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.ui.jobs.Job;
import tragus.ui.kit.WindowContext;

/** The form that opens a case, which new searches then belong to. */
final class NewCaseModel {
  final StringProperty number = new SimpleStringProperty("");
  final StringProperty examiner = new SimpleStringProperty("");
  final StringProperty requester = new SimpleStringProperty("");
  final StringProperty offence = new SimpleStringProperty("");
  final StringProperty offenceDate = new SimpleStringProperty("");
  final StringProperty authority = new SimpleStringProperty("");
  final Job job;
  private final Lab lab;
  private final WindowContext desk;

  NewCaseModel(Lab lab, WindowContext desk) {
    this.lab = lab;
    this.desk = desk;
    job = desk.tasks().job();
    examiner.set(desk.examiner().get());
  }

  void open(Runnable opened) {
    String typed = offenceDate.get().strip();
    LocalDate date;
    try {
      date = typed.isEmpty() ? null : LocalDate.parse(typed);
    } catch (DateTimeParseException _) {
      job.problem()
          .set(
              "Write the date of the offence as year-month-day, such as 2026-03-14, or leave it empty.");
      return;
    }
    var intake =
        new Cases.Intake(
            number.get(),
            examiner.get(),
            requester.get().strip(),
            offence.get().strip(),
            date,
            authority.get().strip());
    job.write(
        () -> lab.as(new Actor(intake.examiner())).cases().open(intake),
        () -> {
          desk.examiner().set(Names.plain(intake.examiner()));
          desk.caseId().set(Names.plain(intake.caseId()));
          opened.run();
        });
  }
}
