package tragus.ui.galleries;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TitledPane;
import javafx.scene.image.ImageView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.gallery.duplicates.Duplicates;
import tragus.gallery.enrolment.Enrolment;
import tragus.gallery.enrolment.Enrolment.Enrolled;
import tragus.gallery.enrolment.EnrolmentPlan;
import tragus.io.MissingHints;
import tragus.io.text.CsvExport;
import tragus.lab.FollowUp;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Encodings;
import tragus.ui.kit.Forms;
import tragus.ui.kit.Images;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Tables;
import tragus.ui.kit.Values;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.HintsForm;
import tragus.ui.words.DisplayText;
import tragus.vision.Picture;

/** An import from preview to outcome, with every rejected file named. */
final class ImportPage {

  private static final double GLIMPSE_HEIGHT = 160;

  private final ImportModel model;
  private final WindowContext desk;
  private final VBox report = Controls.styled(Controls.column(), "padded");
  private final Onward onward;

  /** Where an import leads, each with the gallery's name. */
  record Onward(
      Consumer<String> enrolled,
      Consumer<String> check,
      BiConsumer<String, List<Duplicates.Duplicate>> duplicates,
      Runnable close) {}

  private ImportPage(ImportModel model, WindowContext desk, Onward onward) {
    this.model = model;
    this.desk = desk;
    this.onward = onward;
    model.plan.subscribe(_ -> fill());
    model.preview.subscribe(_ -> fill());
    model.outcome.subscribe(_ -> fill());
  }

  static Node of(ImportModel model, WindowContext desk, Onward onward) {
    var page = new ImportPage(model, desk, onward);
    var body = new BorderPane(page.report);
    body.setRight(page.form(onward.enrolled));
    return Controls.page(
        "Import",
        body,
        Controls.spacer(),
        Controls.button("Back to galleries", Feather.ARROW_LEFT, onward.close));
  }

  private Node form(Consumer<String> enrolled) {
    var hints = new HintsForm(EnumSet.complementOf(EnumSet.of(MissingHints.Hint.PICTURE)));
    var scans = Controls.styled(new TitledPane("Scans that do not say", hints), "folded");
    scans.setExpanded(false);
    scans.setAnimated(false);
    Button enrol =
        Controls.primary(
            "Enrol",
            Feather.USER_PLUS,
            () -> {
              try {
                model.enrol(hints.said(), enrolled);
              } catch (Problem problem) {
                model.enrolling.problem().set(problem.getMessage());
              }
            });
    enrol.setMaxWidth(Double.MAX_VALUE);
    var nothing = Values.part(model.preview, preview -> preview.entries().isEmpty(), true);
    enrol
        .disableProperty()
        .bind(model.enrolling.busy().flatMap(busy -> nothing.map(none -> busy || none)));
    Node choices =
        Controls.sidebar(
            Controls.section(
                "From",
                Controls.muted(
                    model.inputs.stream()
                            .limit(5)
                            .map(input -> String.valueOf(input.getFileName()))
                            .collect(Collectors.joining("\n"))
                        + (model.inputs.size() > 5
                            ? "\nand " + (model.inputs.size() - 5) + " more"
                            : ""))),
            Controls.section(
                "Into",
                Controls.field("Gallery", Controls.named("gallery-name", galleryName())),
                Controls.muted(
                    "A new name makes a new gallery. Files that a gallery already holds are passed over, so a cancelled import can be run again.")),
            Controls.section(
                "Reading",
                Controls.field(
                    "Take",
                    Controls.choice(
                        List.of(ImportModel.Content.values()),
                        content -> content.label,
                        model.content)),
                Encodings.field(model.encoding),
                scans));
    choices.disableProperty().bind(model.enrolling.busy());
    VBox side =
        new VBox(
            Controls.growing(choices),
            Controls.styled(
                Controls.column(new JobBar(model.enrolling), Controls.named("enrol", enrol)),
                "footer"));
    return Controls.styled(side, "side", "ruled");
  }

  private Node galleryName() {
    var name = new ComboBox<>(model.existing);
    name.setEditable(true);
    name.setMaxWidth(Double.MAX_VALUE);
    name.setValue(model.gallery.get());
    name.getEditor().textProperty().bindBidirectional(model.gallery);
    return name;
  }

  private void fill() {
    ImportModel.Preview preview = model.preview.get();
    Enrolled outcome = model.outcome.get();
    report.getChildren().setAll(new JobBar(model.reading));
    if (outcome != null) {
      report
          .getChildren()
          .add(
              new Notice(
                  outcome.rejected().isEmpty() ? Notice.Tone.SUCCESS : Notice.Tone.WARNING,
                  summary(outcome),
                  Controls.button("Show the gallery", onward.close)));
      followUp(outcome);
      remarks(
          Stream.concat(
                  outcome.changed().stream().map(Enrolment.Changed::inWords),
                  outcome.notes().stream())
              .toList());
      rejections(outcome.rejected(), " rejected");
    } else if (preview != null) {
      List<EnrolmentPlan> plan = model.plan.get();
      report
          .getChildren()
          .addAll(
              Controls.heading(summary(preview)),
              new JobBar(model.planning),
              Controls.muted(
                  plan == null
                      ? "Comparing the rows with the gallery…"
                      : EnrolmentPlan.summary(plan) + "."),
              Controls.growing(plan == null ? new Region() : withGlimpse(entries(plan))));
      rejections(preview.rejected(), " rejected already, and not counted above");
    } else {
      report
          .getChildren()
          .add(Controls.when(model.reading.busy(), Controls.muted("Reading the list of files…")));
    }
  }

  private void followUp(Enrolled outcome) {
    FollowUp follows = Objects.requireNonNull(model.followUp.get());
    String gallery = model.gallery.get().strip();
    int toCheck = outcome.doubtful().size() + outcome.rejected().size();
    report
        .getChildren()
        .addAll(
            new Notice(
                Notice.Tone.INFO,
                toCheck == 0
                    ? ""
                    : "Doubtful files, and rejected ones whose points can be placed, wait in a queue.",
                Forms.small("check-them", "Check them", () -> onward.check.accept(gallery))),
            new Notice(
                Notice.Tone.WARNING,
                follows.duplicates().isEmpty()
                    ? ""
                    : DisplayText.count(follows.duplicates().size(), "pair", "pairs")
                        + " of subjects may be one person.",
                Forms.small(
                    "see-duplicates",
                    "Decide",
                    () -> onward.duplicates.accept(gallery, follows.duplicates()))),
            new Notice(Notice.Tone.WARNING, String.join("\n", follows.problems())));
  }

  private static String summary(ImportModel.Preview preview) {
    return DisplayText.count(preview.entries().size(), "file", "files")
        + " of "
        + DisplayText.count(preview.people(), "person", "people")
        + (preview.passedOver() == 0
            ? ""
            : "; "
                + DisplayText.count(preview.passedOver(), "probe image is", "probe images are")
                + " passed over");
  }

  private static String summary(Enrolled outcome) {
    return DisplayText.number(outcome.enrolled())
        + " enrolled, "
        + DisplayText.number(outcome.already())
        + " already there, "
        + DisplayText.number(outcome.rejected().size())
        + " rejected. The files show "
        + DisplayText.count(outcome.people(), "person", "people")
        + "."
        + (outcome.doubtful().isEmpty()
            ? ""
            : " There is doubt about " + DisplayText.number(outcome.doubtful().size()) + ".");
  }

  private static Node pictured(String title, ObservableValue<@Nullable Picture> seen) {
    var picture = new ImageView();
    picture.setFitHeight(GLIMPSE_HEIGHT);
    picture.setPreserveRatio(true);
    picture.imageProperty().bind(seen.map(one -> Images.of(Objects.requireNonNull(one))));
    return Controls.when(picture.imageProperty().isNotNull(), Controls.field(title, picture));
  }

  private Node withGlimpse(TableView<EnrolmentPlan> table) {
    HBox faces =
        new HBox(
            12,
            pictured("This file", model.glimpse),
            Controls.named("known", pictured("Already enrolled", model.known)),
            Controls.column(
                Controls.muted(
                    "Select a file to see it as it would be enrolled, beside the person whom it joins."),
                new JobBar(model.glimpsing)));
    faces.setMinHeight(GLIMPSE_HEIGHT + 24);
    table.getSelectionModel().selectFirst();
    table.getSelectionModel().selectedItemProperty().subscribe(model::lookAt);
    return new VBox(12, Controls.growing(table), faces);
  }

  /** Those who gain an image come first, since a wrong subject does its harm there. */
  private static TableView<EnrolmentPlan> entries(List<EnrolmentPlan> plan) {
    return Tables.of(
        FXCollections.observableList(
            plan.stream()
                .sorted(
                    Comparator.comparing(
                        row ->
                            row.known() == null
                                || row.effect() == EnrolmentPlan.Effect.ALREADY_ENROLLED))
                .toList()),
        "There are no photos or ear scans here. Choose other files, or another kind at the right.",
        List.of(
            Tables.column("Subject", 110, row -> row.entry().subject()),
            Tables.column("Name", 120, row -> row.entry().fields().getOrDefault("name", "")),
            Tables.wrapped(
                "Effect",
                240,
                row -> row.effect().label() + (row.why().isEmpty() ? "" : ". " + row.why())),
            Tables.column(
                "Position",
                90,
                row -> row.entry().source().landmarks() == null ? "To be found" : "Given"),
            Tables.column(
                "File", 170, row -> String.valueOf(row.entry().source().path().getFileName()))));
  }

  private void remarks(List<String> remarks) {
    if (!remarks.isEmpty()) {
      TableView<String> table =
          Tables.of(
              FXCollections.observableList(remarks),
              "",
              List.of(Tables.wrapped("Changes and notes", 600, remark -> remark)));
      table.setPrefHeight(Math.min(260, 70 + 40.0 * remarks.size()));
      report.getChildren().add(Controls.growing(Controls.named("remarks", table)));
    }
  }

  private void rejections(List<Rejection> rejected, String heading) {
    if (rejected.isEmpty()) {
      return;
    }
    TableView<Rejection> table =
        Tables.of(
            FXCollections.observableList(rejected),
            "",
            List.of(
                Tables.wrapped("File", 200, Rejection::path),
                Tables.wrapped("Why", 400, Rejection::reason)));
    table.setPrefHeight(Math.min(300, 70 + 40.0 * rejected.size()));
    table.setMinHeight(100);
    Button save =
        Controls.button(
            "Save as CSV…",
            () ->
                desk.choosers()
                    .save("Save the rejections", "rejected.csv")
                    .ifPresent(file -> save(rejected, file)));
    report
        .getChildren()
        .addAll(
            Controls.row(
                Controls.heading(DisplayText.number(rejected.size()) + heading),
                Controls.spacer(),
                Controls.styled(save, "small")),
            Controls.growing(table));
  }

  private void save(List<Rejection> rejected, Path file) {
    model.reading.write(
        () -> {
          Stream<List<String>> rows =
              rejected.stream().map(one -> List.of(one.path(), one.reason()));
          try {
            Files.write(
                Destination.of(file)
                    .checkedByStart(
                        "a list of rejected files", start -> start.contains("path,reason")),
                CsvExport.bytes(
                    Stream.concat(Stream.of(List.of("path", "reason")), rows).toList()));
          } catch (IOException e) {
            throw Problem.cannot("save " + file, e);
          }
        },
        () -> {});
  }
}
