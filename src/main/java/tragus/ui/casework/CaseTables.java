package tragus.ui.casework;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.lab.Lab;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Step;
import tragus.ui.jobs.Fetcher;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.Images;
import tragus.ui.kit.Tables;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;
import tragus.vision.Framing;

/** A case's exhibits and searches, each with a way to open it. */
final class CaseTables {
  private static final int THUMBNAIL = 44;

  private final WindowContext desk;
  private final CasesModel model;
  private final CaseDialogs dialogs;
  private final Fetcher<Exhibit, Optional<Image>> thumbnails;
  private final ObservableList<Row<Exhibit>> exhibits = FXCollections.observableArrayList();
  private final ObservableList<Row<CandidateList>> searches = FXCollections.observableArrayList();

  private record Row<T>(CaseFile file, T item) {}

  CaseTables(Lab lab, WindowContext desk, CasesModel model, CaseDialogs dialogs) {
    this.dialogs = dialogs;
    this.desk = desk;
    this.model = model;
    thumbnails =
        new Fetcher<>(
            desk.tasks(),
            exhibit ->
                lab.reports()
                    .picture(exhibit)
                    .map(picture -> Images.of(Framing.reduced(picture, 2 * THUMBNAIL))),
            _ -> Optional.empty());
  }

  void show(CaseFile file) {
    exhibits.setAll(file.exhibits().stream().map(one -> new Row<>(file, one)).toList());
    searches.setAll(file.searches().reversed().stream().map(one -> new Row<>(file, one)).toList());
  }

  Node exhibits() {
    return table(
        "exhibits",
        exhibits,
        "No exhibits yet. Drop files here, or add them above.",
        List.of(
            Tables.nodes("Exhibit", 330, row -> exhibit(row.item)),
            Tables.nodes("Suitability", 190, row -> assessment(row.file, row.item)),
            Tables.nodes(
                "",
                120,
                row ->
                    Controls.row(
                        Forms.small(
                            "open-exhibit-" + row.item.id(), "Open", () -> model.open(row.item)),
                        Controls.named(
                            "custody-" + row.item.id(),
                            Controls.iconButton(
                                "Chain of custody",
                                Feather.LINK,
                                () -> dialogs.custody(row.file, row.item)))))));
  }

  Node searches() {
    return table(
        "searches",
        searches,
        "No searches yet. Open an exhibit to search with it.",
        List.of(
            Tables.nodes(
                "Search",
                200,
                row ->
                    lines(
                        row.item.id()
                            + " · "
                            + (row.item.oneToOne() ? "one to one" : row.item.gallery().name()),
                        Forms.time(row.item.made()))),
            Tables.nodes(
                "Probe",
                180,
                row ->
                    lines(
                        probes(row.item),
                        row.item.method().name()
                            + (row.item.oneToOne()
                                ? ""
                                : ", "
                                    + DisplayText.count(
                                        row.item.gallery().compared(), "person", "people")))),
            Tables.nodes(
                "Review",
                170,
                row ->
                    lines(
                        CasesModel.review(row.file, row.item),
                        CasesModel.opinions(row.file, row.item))),
            Tables.nodes(
                "",
                80,
                row ->
                    Forms.small(
                        "open-search-" + row.item.id(), "Open", () -> desk.open(row.item)))));
  }

  private static <T> Node table(
      String id,
      ObservableList<Row<T>> rows,
      String whenEmpty,
      List<TableColumn<Row<T>, ?>> columns) {
    var table =
        Controls.styled(Controls.named(id, Tables.of(rows, whenEmpty, columns)), "tall-rows");
    table.setPrefHeight(1);
    return table;
  }

  private Node exhibit(Exhibit exhibit) {
    var picture = new ImageView();
    picture.setPreserveRatio(true);
    picture.setFitWidth(THUMBNAIL);
    picture.setFitHeight(THUMBNAIL);
    thumbnails.request(exhibit, image -> image.ifPresent(picture::setImage));
    HBox row =
        Controls.row(
            Controls.styled(new StackPane(picture), "thumbnail"),
            lines(exhibit.id() + " · " + exhibit.kind().label(), exhibit.fileName()));
    Tooltip.install(
        row,
        new Tooltip(
            "Made by: "
                + exhibit.madeBy()
                + "\nMade on: "
                + exhibit.madeOn()
                + "\nReceived: "
                + Forms.time(exhibit.received())
                + "\nSHA-256: "
                + exhibit.sha256()));
    return row;
  }

  private static Node lines(String main, String beneath) {
    return lines(new Label(main), beneath);
  }

  private static Node lines(Label main, String beneath) {
    var lines = new VBox(2, main);
    if (!beneath.isEmpty()) {
      lines.getChildren().add(Controls.styled(new Label(beneath), Styles.TEXT_MUTED, "hint"));
    }
    lines.setAlignment(Pos.CENTER_LEFT);
    return lines;
  }

  private static Node assessment(CaseFile file, Exhibit exhibit) {
    List<Step> steps = file.preparation(exhibit.id()).steps();
    return lines(
        Forms.badge(file.assessment(exhibit.id()).suitability()),
        steps.isEmpty()
            ? ""
            : DisplayText.count(steps.size(), "step", "steps")
                + (Step.mirror(steps) ? ", mirrored" : ""));
  }

  private static String probes(CandidateList list) {
    return list.probes().stream()
        .map(
            probe ->
                "Exhibit " + probe.exhibit() + (Step.mirror(probe.steps()) ? ", mirrored" : ""))
        .collect(Collectors.joining("; "));
  }
}
