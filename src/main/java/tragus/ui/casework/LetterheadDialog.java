package tragus.ui.casework;

import java.io.ByteArrayInputStream;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import tragus.casework.reporting.Letterheads;
import tragus.core.Problem;
import tragus.lab.Lab;
import tragus.records.cases.Letterhead;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;

/** The lab's name, logo and declaration, and its examiners' qualifications. */
final class LetterheadDialog {
  private LetterheadDialog() {}

  static void show(Lab lab, WindowContext desk) {
    Job job = desk.tasks().job();
    job.load(() -> lab.letterheads().current(), current -> show(lab, desk, job, current));
  }

  private static void show(Lab lab, WindowContext desk, Job job, Letterhead current) {
    var name = new SimpleStringProperty(current.name());
    var logo = new SimpleStringProperty(current.logo());
    var declaration = new SimpleStringProperty(current.declaration());
    var qualifications =
        new SimpleStringProperty(
            current.qualifications().entrySet().stream()
                .map(one -> one.getKey() + ": " + one.getValue().replace('\n', ' '))
                .collect(Collectors.joining("\n")));
    var shown = new ImageView();
    shown.setFitHeight(32);
    shown.setFitWidth(140);
    shown.setPreserveRatio(true);
    logo.subscribe(
        png ->
            shown.setImage(
                png.isEmpty()
                    ? null
                    : new Image(new ByteArrayInputStream(Base64.getDecoder().decode(png)))));
    Runnable chooseLogo =
        () ->
            desk.choosers()
                .open(
                    "Choose the lab's logo",
                    Choosers.Kind.of("Pictures", "png", "jpg", "jpeg", "tif", "pdf"))
                .ifPresent(file -> job.load(() -> Letterheads.logo(file), logo::set));

    desk.dialogs()
        .show(
            "The lab's details for reports",
            Forms.dialogBody(
                Controls.field("Name and address", Forms.area("lab-name", "", 2, name)),
                Controls.row(
                    Forms.small("choose-logo", "Choose a logo…", chooseLogo),
                    Controls.when(
                        logo.isNotEmpty(),
                        Controls.row(shown, Forms.small("no-logo", "Remove", () -> logo.set(""))))),
                Controls.field(
                    "Declaration",
                    Forms.area(
                        "declaration",
                        "What the examiners sign, in the lab's own words",
                        3,
                        declaration)),
                Controls.field(
                    "Qualifications, an examiner on each line",
                    Forms.area(
                        "qualifications",
                        "A. Osei: MSc; facial examiner since 2015",
                        3,
                        qualifications)),
                new JobBar(job)),
            Forms.cancel(desk),
            Forms.confirm(
                "Save",
                job,
                () -> {
                  List<String> typed =
                      List.of(name.get(), logo.get(), declaration.get(), qualifications.get());
                  job.write(
                      () ->
                          lab.letterheads()
                              .set(
                                  new Letterhead(
                                      typed.get(0),
                                      typed.get(1),
                                      typed.get(2),
                                      byExaminer(typed.get(3)))),
                      desk.dialogs()::close);
                }));
  }

  private static Map<String, String> byExaminer(String text) {
    Map<String, String> all = new HashMap<>();
    text.lines()
        .filter(line -> !line.isBlank())
        .forEach(
            line -> {
              String[] parts = line.split(":", 2);
              if (parts.length < 2) {
                throw new Problem(
                    "Begin each line of the qualifications with the examiner's name and a colon.");
              }
              all.merge(parts[0].strip(), parts[1].strip(), (first, next) -> first + "; " + next);
            });
    return all;
  }
}
