package tragus.ui.audit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tragus.lab.Lab;
import tragus.records.people.ErasureReceipt;
import tragus.records.people.Mention;
import tragus.records.people.Model;
import tragus.records.people.Person;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** Erases a person for good, and shows the receipt. */
public final class EraseDialog {
  private EraseDialog() {}

  public static void show(
      Lab lab, WindowContext desk, String gallery, Person person, Runnable erased) {
    var reason = new SimpleStringProperty("");
    Job job = desk.tasks().job();
    Button erase =
        Controls.named(
            "confirm",
            Controls.styled(
                Controls.button(
                    "Erase for good",
                    () -> {
                      String why = reason.get();
                      // The list of tasks outlives the person, so its entry does not name them.
                      job.run(
                          "Erase a person from " + gallery,
                          progress -> lab.erasure().erase(gallery, person.subject(), why, progress),
                          receipt -> {
                            erased.run();
                            receipt(lab, desk, receipt);
                          });
                    }),
                Styles.DANGER));
    erase.disableProperty().bind(job.busy().or(reason.isEmpty()));
    desk.dialogs()
        .show(
            "Erase this person?",
            Forms.dialogBody(
                Forms.stated(
                    "In the gallery " + gallery,
                    person.name().isEmpty()
                        ? person.subject()
                        : person.name() + " (" + person.subject() + ")"),
                Controls.text(
                    "Their images, templates, thumbnails and recorded fields are removed, and cannot be brought back. Cases, face models and backups that hold them keep them; the receipt lists those."),
                Forms.first(
                    Forms.input(
                        "reason",
                        "Reason, for the receipt",
                        "Such as the order that requires it",
                        reason)),
                new JobBar(job)),
            Forms.cancel(desk),
            erase);
  }

  static void receipt(Lab lab, WindowContext desk, ErasureReceipt receipt) {
    List<String> models = receipt.models().stream().map(Model::name).toList();
    boolean remains =
        lab.isShared()
            || Stream.of(
                    receipt.cases(),
                    models,
                    receipt.galleries(),
                    receipt.backups(),
                    receipt.desks())
                .anyMatch(held -> !held.isEmpty());
    Forms.tell(
        desk,
        "Erasure receipt " + receipt.id(),
        Forms.stated(
            Forms.time(receipt.made()),
            "Person "
                + receipt.person()
                + " was erased from "
                + String.join(", ", receipt.erasedFrom())
                + ", with "
                + DisplayText.count(receipt.images(), "image", "images")
                + (receipt.listsRedacted() == 0
                    ? "."
                    : ", and from "
                        + DisplayText.count(receipt.listsRedacted(), "list", "lists")
                        + " outside cases.")),
        Forms.stated("Reason", receipt.reason()),
        Forms.stated(
            "Models retired. " + ErasureReceipt.ONCE_RETIRED, String.join(", ", receipt.retired())),
        remains
            ? new Notice(Notice.Tone.WARNING, "They are still held in the places below.")
            : new Notice(
                Notice.Tone.SUCCESS,
                "No case, model, other gallery or recorded backup holds them."),
        Forms.stated("Cases", String.join(", ", receipt.cases())),
        Forms.stated(
            "Face models. Train the lab's own again; a self-trained one is retired, and stays only for its cases",
            String.join(", ", models)),
        Forms.stated(
            "Galleries with the same subject or file, who may be someone else",
            String.join(", ", receipt.galleries())),
        Forms.stated("Backups", String.join("\n", receipt.backups())),
        Forms.stated(
            "Desks not yet reached. Each clears its cache before it does anything else",
            String.join("\n", receipt.desks())),
        Forms.stated("On the server", lab.isShared() ? ErasureReceipt.ON_A_SERVER : ""),
        mentions(lab, desk, receipt));
  }

  private static Node mentions(Lab lab, WindowContext desk, ErasureReceipt receipt) {
    VBox lines = Controls.column();
    Job job = desk.tasks().job();
    for (int i = 0; i < receipt.mentions().size(); i++) {
      Mention mention = receipt.mentions().get(i);
      int number = i + 1;
      HBox line = Controls.row(Controls.growing(Controls.text(mention.where())), Controls.spacer());
      Long search = mention.search();
      if (search != null) {
        line.getChildren()
            .addAll(
                Forms.small(
                    "read-mention-" + number,
                    "Read",
                    () -> {
                      desk.dialogs().close();
                      desk.openSearch(search);
                    }),
                Forms.small(
                    "remove-mention-" + number,
                    mention.probe() == null ? "Remove" : "Remove probe",
                    () ->
                        job.run(
                            "Remove a mention",
                            progress -> lab.erasure().remove(receipt.id(), number, progress),
                            _ -> line.setDisable(true))));
      }
      lines.getChildren().add(line);
    }
    return receipt.mentions().isEmpty()
        ? lines
        : Controls.column(
            Controls.heading("Text that may name them"),
            Controls.muted(
                "Read each before you remove it. A probe's picture goes with its name, and its search closes. The receipt stays on the Audit screen."),
            lines,
            new JobBar(job));
  }
}
