package tragus.ui.candidates;

import java.util.List;
import java.util.Objects;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import tragus.casework.watch.Watches;
import tragus.core.Problem;
import tragus.gallery.upkeep.Retention;
import tragus.lab.Lab;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Values;
import tragus.ui.kit.WindowContext;

/** Says above a list what has changed since, and offers to search again or to keep it open. */
final class SinceBar extends VBox {
  private final Lab lab;
  private final WindowContext desk;
  private final ReviewModel model;
  private final Job job;

  SinceBar(Lab lab, WindowContext desk, ReviewModel model) {
    this.lab = lab;
    this.desk = desk;
    this.model = model;
    job = desk.tasks().job();
    Button again = Forms.small("search-again", "Search again", this::again);
    again.disableProperty().bind(job.busy());
    getChildren()
        .addAll(
            new Notice(Notice.Tone.INFO, model.since.map(Since::change), again),
            new Notice(
                Notice.Tone.WARNING,
                model.since.map(since -> String.join("\n", since.amendments()))),
            new JobBar(job));
  }

  /** Its section for the side of the screen. */
  Node section() {
    Label story = Controls.muted("");
    story
        .textProperty()
        .bind(
            model.since.map(
                since ->
                    since.story().isEmpty()
                        ? "Keep it open, and whoever is enrolled later is compared with its probe."
                        : String.join("\n", since.story())));
    ObservableValue<Boolean> open = model.since.map(since -> since.openUntil() != null);
    Button keep = Forms.small("keep-open", "", this::keepOpen);
    keep.textProperty().bind(open.map(on -> on ? "Change the expiry…" : "Keep it open…"));
    return Controls.when(
        Values.part(model.shown(), shown -> !shown.blind() && !shown.list().oneToOne(), false),
        Controls.section(
            "Later enrolments",
            story,
            Controls.row(
                keep,
                Controls.when(
                    open,
                    Forms.small(
                        "stop-watching",
                        "Close it",
                        () -> {
                          long search = search();
                          job.run(
                              "Close search " + search,
                              progress -> lab.watches().close(List.of(search), progress),
                              _ -> model.refresh());
                        })))));
  }

  private long search() {
    return Objects.requireNonNull(model.shown().get()).list().id();
  }

  private void again() {
    long search = search();
    job.run(
        "Search again",
        progress -> lab.repeats().again(search, progress),
        list -> model.open(list.id()));
  }

  private void keepOpen() {
    long search = search();
    Job keeping = desk.tasks().job();
    var until =
        new SimpleStringProperty(
            Objects.requireNonNullElseGet(model.since.get().openUntil(), Watches::usualExpiry)
                .toString());
    desk.dialogs()
        .show(
            "Keep search " + search + " open",
            Forms.dialogBody(
                Controls.text(
                    "Someone enrolled later who would have headed this list, or passed a validated threshold, raises an alert. Some alerts come by chance, and each says how many to expect."),
                Forms.input("until", "Its last day", "As 2031-04-02", until),
                new JobBar(keeping)),
            Forms.cancel(desk),
            Forms.confirm(
                "Keep it open",
                keeping,
                () -> {
                  String typed = until.get();
                  keeping.run(
                      "Keep search " + search + " open",
                      progress -> {
                        lab.watches()
                            .keepOpen(
                                List.of(search),
                                Retention.date(typed)
                                    .orElseThrow(
                                        () ->
                                            new Problem(
                                                "\""
                                                    + typed
                                                    + "\" is not a date. Write it as 2031-04-02.")));
                        return lab.watches().checkIfFree(progress);
                      },
                      _ -> desk.dialogs().close());
                }));
  }
}
