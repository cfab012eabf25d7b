package tragus.ui.galleries;

import atlantafx.base.theme.Styles;
import java.util.TreeMap;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;
import tragus.records.people.RecordChange;
import tragus.ui.audit.EraseDialog;
import tragus.ui.cards.Thumbnails;
import tragus.ui.galleries.GalleriesModel.Dossier;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.WindowContext;
import tragus.ui.upkeep.PositionDialog;
import tragus.ui.upkeep.RecordDialogs;
import tragus.ui.words.DisplayText;

/** What is recorded about the selected person, and each of their images. */
final class PersonPanel extends VBox {

  private final Lab lab;
  private final WindowContext desk;
  private final GalleriesModel model;
  private final Thumbnails<Thumbnails.Enrolled> pictures;

  PersonPanel(Lab lab, WindowContext desk, GalleriesModel model) {
    this.lab = lab;
    this.desk = desk;
    this.model = model;
    pictures = Thumbnails.ofGalleries(lab, desk.tasks());
    getStyleClass().add("sections");
    model.dossier.subscribe(this::show);
    model.history.subscribe(() -> show(model.dossier.get()));
  }

  private void show(@Nullable Dossier dossier) {
    if (dossier == null) {
      getChildren()
          .setAll(
              Controls.section(
                  "Nobody is selected",
                  Controls.muted("Select someone to see and correct their record and images.")));
      return;
    }
    VBox record =
        Controls.section(dossier.title(), Controls.fact("Subject", dossier.person().subject()));
    new TreeMap<>(dossier.person().fields())
        .forEach(
            (field, value) -> {
              if (!field.equals("name")) {
                record.getChildren().add(Controls.fact(RecordDialogs.label(field), value));
              }
            });
    var changes = new RecordDialogs(lab, desk, dossier.gallery(), dossier.person());
    record
        .getChildren()
        .add(
            Controls.row(
                Forms.small("correct-details", "Correct details…", changes::correct),
                Forms.small("merge", "Merge…", () -> changes.merge(dossier.images()))));
    VBox images = Controls.section(DisplayText.count(dossier.images().size(), "image", "images"));
    dossier.images().forEach(image -> images.getChildren().add(entry(dossier, image, changes)));
    images
        .getChildren()
        .add(
            Controls.row(
                Forms.small("add-image", "Add an image…", () -> changes.add(dossier.images()))));
    Node erase =
        Controls.styled(
            Controls.button(
                "Erase this person…",
                Feather.TRASH_2,
                () ->
                    EraseDialog.show(
                        lab, desk, dossier.gallery(), dossier.person(), model::refresh)),
            Styles.SMALL,
            Styles.DANGER,
            Styles.BUTTON_OUTLINED);
    getChildren()
        .setAll(
            Controls.styled(record, "facts"),
            images,
            Controls.padded(Controls.row(Controls.named("erase", erase))));
    if (!model.history.get().isEmpty()) {
      getChildren()
          .add(
              2,
              Controls.section(
                  "History",
                  model.history.get().stream().map(PersonPanel::line).toArray(Node[]::new)));
    }
  }

  private static Node line(RecordChange change) {
    return Forms.stated(
        change.kind().label() + " · " + change.examiner() + ", " + Forms.time(change.made()),
        change.reason() + (change.formerly().isEmpty() ? "" : "\nBefore: " + change.formerly()));
  }

  private Node more(Dossier dossier, EnrolledImage image, RecordDialogs changes) {
    var more =
        Controls.styled(
            new MenuButton(
                "More",
                null,
                Controls.item(
                    "Search with it",
                    () ->
                        model.opening.run(
                            "Search " + dossier.gallery(),
                            progress ->
                                lab.repeats().withEnrolled(image, dossier.gallery(), progress),
                            desk::open))),
            Styles.SMALL);
    if (dossier.images().size() > 1) {
      more.getItems()
          .addAll(
              Controls.item("Move it to someone else…", () -> changes.move(image)),
              Controls.item(
                  "Split it off as a new person…", () -> changes.split(dossier.images(), image)),
              Controls.item("Remove it…", () -> changes.remove(image)));
    }
    return Controls.named("image-" + image.id(), more);
  }

  private Node entry(Dossier dossier, EnrolledImage image, RecordDialogs changes) {
    var view = pictures.view(new Thumbnails.Enrolled(dossier.gallery(), image), 78);
    StackPane stage = Controls.styled(new StackPane(view), "stage");
    stage.setMinSize(64, 80);
    stage.setMaxSize(64, 80);
    var kind = Controls.row(Controls.muted(DisplayText.of(image.original().modality())));
    if (!image.doubts().isEmpty()) {
      kind.getChildren().add(Controls.badge("To check", Styles.WARNING));
    }
    Node fix =
        Controls.styled(
            Controls.button(
                "Correct position…",
                Feather.MOVE,
                () -> PositionDialog.show(lab, desk, dossier.gallery(), image)),
            Styles.SMALL);
    var about =
        new VBox(
            5, new Label(image.original().fileName()), kind, fix, more(dossier, image, changes));
    image.doubts().forEach(doubt -> about.getChildren().add(Controls.muted(doubt.words())));
    if (!image.doubts().isEmpty()) {
      about
          .getChildren()
          .add(
              Controls.named(
                  "accept-image",
                  Controls.styled(
                      Controls.button(
                          "It is right", Feather.CHECK, () -> model.accept(dossier, image)),
                      Styles.SMALL)));
    }
    about.setMinWidth(0);
    return Controls.row(stage, about);
  }
}
