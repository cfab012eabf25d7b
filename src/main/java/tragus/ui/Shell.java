package tragus.ui;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tragus.io.manifest.Listing;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.records.searches.CandidateList;
import tragus.ui.candidates.ShownList;
import tragus.ui.jobs.Task;
import tragus.ui.kit.Controls;
import tragus.ui.kit.ExaminerDialog;
import tragus.ui.kit.Place;
import tragus.ui.kit.Screen;
import tragus.ui.kit.WindowContext;
import tragus.ui.searches.AlertBell;

/** The frame round the screens: menus, the navigation bar, the status bar, and dropped files. */
final class Shell extends BorderPane {
  private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

  final Screens screens;

  /** Why the workspace cannot be reached just now, or empty. */
  final StringProperty outage = new SimpleStringProperty("");

  /** Whether that is because the user's last role has been taken away. */
  final BooleanProperty shutOut = new SimpleBooleanProperty();

  private final WindowContext desk;
  private final AlertBell bell;

  /** What only the window itself can do. */
  interface Host {
    /** Closes the window, after asking about any work that is under way. */
    void quit();

    /** Leaves this workspace for another, after asking the same. */
    void switchTo(Path workspace);

    /** The same for a shared workspace, once the user has signed in. Either text may be empty. */
    void connect(String address, String problem);
  }

  Shell(Lab lab, WindowContext desk, Host host) {
    this.desk = desk;
    bell = new AlertBell(lab, desk);
    getStyleClass().add("shell");
    var demo = new DemoOffer(desk, host);
    screens =
        new Screens(lab, desk, () -> Controls.button("Try the demo", Feather.PLAY, demo::show));
    demo.startTourIn(lab);
    setTop(Menus.of(lab, desk, screens, host, demo));
    setLeft(navigation());
    setBottom(status(lab));
    desk.place()
        .subscribe(
            place -> {
              screens.review.keepNote();
              Screen screen = screens.at(place);
              setCenter(screen.view());
              screen.refresh();
              bell.refresh();
              screen.focus();
            });
    desk.tasks()
        .running()
        .addListener(
            (ListChangeListener<Task>)
                change -> {
                  while (change.next()) {
                    if (change.wasRemoved()) {
                      refresh();
                    }
                  }
                });
    desk.examiner().subscribe((_, _) -> refresh());
    desk.caseId()
        .subscribe(
            (_, caseId) -> {
              if (!caseId.isEmpty() && desk.examiner().get().isEmpty()) {
                ExaminerDialog.forACase(desk);
              }
            });
    desk.place().subscribe((_, _) -> askNameForACasesList());
    screens.review.shown().subscribe((_, _) -> askNameForACasesList());
    // Wherever the keyboard is: a control that had it may have been hidden or disabled since.
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER
              && key.isShortcutDown()
              && desk.place().get() == Place.PROBE
              && desk.dialogs().open().get() == null) {
            screens.probe.search();
            key.consume();
          }
        });
    setOnDragOver(
        drag -> {
          if (drag.getDragboard().hasFiles()) {
            drag.acceptTransferModes(TransferMode.COPY);
          }
        });
    setOnDragEntered(drag -> pseudoClassStateChanged(DROPPING, drag.getDragboard().hasFiles()));
    setOnDragExited(_ -> pseudoClassStateChanged(DROPPING, false));
    setOnDragDropped(
        drop -> {
          take(drop.getDragboard().getFiles().stream().map(File::toPath).toList());
          drop.setDropCompleted(true);
        });
  }

  /** Reads the workspace again for the screen in view. */
  void refresh() {
    screens.review.resend();
    screens.at(desk.place().get()).refresh();
    bell.refresh();
  }

  private void askNameForACasesList() {
    ShownList shown = screens.review.shown().get();
    if (shown != null
        && shown.list().caseId() != null
        && List.of(Place.CANDIDATES, Place.COMPARE).contains(desk.place().get())) {
      ExaminerDialog.atFirstSightOfACase(desk);
    }
  }

  void focusScreen() {
    screens.at(desk.place().get()).focus();
  }

  /** The screen in view has the first say; otherwise folders and manifests are galleries. */
  void take(List<Path> files) {
    if (files.isEmpty() || screens.at(desk.place().get()).dropped(files)) {
      return;
    }
    Path first = files.getFirst();
    if (Files.isDirectory(first) || Listing.isList(first)) {
      desk.show(Place.GALLERIES);
      screens.at(Place.GALLERIES).dropped(files);
    } else {
      screens.probe.open(files);
      desk.show(Place.PROBE);
    }
  }

  private Node navigation() {
    var bar = Controls.styled(new VBox(), "navigation");
    for (Place place : screens.places()) {
      var entry = new ToggleButton(place.title(), new FontIcon(place.icon()));
      entry.getStyleClass().setAll("place");
      entry.setOnAction(
          _ -> {
            entry.setSelected(true);
            desk.show(place);
          });
      desk.place().subscribe(now -> entry.setSelected(now == place));
      if (place == Place.TASKS) {
        bar.getChildren().add(Controls.spacer());
      }
      bar.getChildren().add(Controls.named("go-" + place.name().toLowerCase(Locale.ROOT), entry));
    }
    return bar;
  }

  private Node status(Lab lab) {
    var caveat =
        Controls.styled(
            new Label(CandidateList.CAVEAT, new FontIcon(Feather.ALERT_TRIANGLE)), "caveat");
    caveat.setMinWidth(USE_PREF_SIZE);
    var inCase = new Label("", new FontIcon(Feather.BRIEFCASE));
    inCase.textProperty().bind(Bindings.concat("Case ", desk.caseId()));
    var work = Controls.styled(new Label("", new FontIcon(Feather.ACTIVITY)), "work");
    work.setOnMouseClicked(_ -> desk.show(Place.TASKS));
    var running = desk.tasks().running();
    work.textProperty()
        .bind(
            Bindings.createObjectBinding(
                    () -> running.isEmpty() ? null : running.getFirst(), running)
                .flatMap(task -> task.status().map(status -> task.title() + ": " + status))
                .orElse(""));
    var who =
        Controls.named(
            "who",
            Controls.styled(
                Controls.button(
                    "", Feather.USER, () -> ExaminerDialog.show(desk, "Who is working?", () -> {})),
                "who"));
    who.textProperty()
        .bind(desk.examiner().map(name -> name.isEmpty() ? Actor.account().name() : name));
    who.setTooltip(
        new Tooltip(
            "Your work is recorded under this name."
                + (lab.isShared() ? "" : " Click to change it.")));
    var workspace =
        new Label(
            WindowLauncher.nameOf(lab),
            new FontIcon(lab.isShared() ? Feather.SERVER : Feather.HARD_DRIVE));
    workspace.setTooltip(new Tooltip(lab.name()));
    Label offline = Controls.named("offline", Controls.badge("", Styles.DANGER));
    offline
        .textProperty()
        .bind(
            Bindings.when(shutOut)
                .then(outage)
                .otherwise("Not connected. Trying again; drafts are kept"));
    offline.setMinWidth(USE_PREF_SIZE);
    offline.setTooltip(new Tooltip());
    offline.getTooltip().textProperty().bind(outage);
    return Controls.styled(
        Controls.row(
            caveat,
            Controls.spacer(),
            Controls.when(outage.map(why -> lab.isShared() && !why.isEmpty()), offline),
            Controls.when(work.textProperty().isNotEmpty(), work),
            bell,
            Controls.when(desk.caseId().isNotEmpty(), inCase),
            who,
            workspace),
        "status-bar");
  }
}
