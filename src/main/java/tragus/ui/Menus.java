package tragus.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import tragus.lab.Lab;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Place;
import tragus.ui.kit.WindowContext;
import tragus.ui.shared.UsersDialog;

/** The menu bar and its shortcuts. */
final class Menus {
  private final WindowContext desk;

  private Menus(WindowContext desk) {
    this.desk = desk;
  }

  static MenuBar of(Lab lab, WindowContext desk, Screens screens, Shell.Host host, DemoOffer demo) {
    var menus = new Menus(desk);
    var help =
        new Menu(
            "_Help",
            null,
            menus.item("Mouse and keys", "F1", () -> Help.keys(desk)),
            menus.item("What the words mean", "", () -> Glossary.show(desk)),
            menus.item("About Tragus", "", () -> Help.about(desk, lab)));
    var bar = new MenuBar(menus.file(lab, screens, host, demo), menus.view(screens), help);
    bar.setUseSystemMenuBar(true);
    return bar;
  }

  private Menu file(Lab lab, Screens screens, Shell.Host host, DemoOffer demo) {
    MenuItem users = item("Users and desks…", "", () -> UsersDialog.show(lab, desk));
    users.setVisible(lab.isShared());
    Choosers choosers = desk.choosers();
    Consumer<Path> enrol =
        input -> {
          desk.show(Place.GALLERIES);
          screens.at(Place.GALLERIES).dropped(List.of(input));
        };
    return new Menu(
        "_File",
        null,
        item(
            "Open a probe…",
            "Shortcut+O",
            () -> {
              desk.show(Place.PROBE);
              screens.probe.open(choosers.openMany("Open a probe", Choosers.Kind.PROBE));
            }),
        item(
            "Import a folder…",
            "Shortcut+I",
            () -> choosers.folder("Import a folder").ifPresent(enrol)),
        item(
            "Import a manifest…",
            "Shortcut+Shift+I",
            () -> choosers.open("Import a manifest", Choosers.Kind.MANIFEST).ifPresent(enrol)),
        new SeparatorMenuItem(),
        item("Open or start a workspace…", "", new WorkspaceChoice(desk, host)::ask),
        item(
            "Connect to a shared workspace…",
            "",
            () -> host.connect(lab.isShared() ? lab.name() : "", "")),
        users,
        item("Open my own workspace", "", () -> host.switchTo(Lab.defaultFolder())),
        item("Open the demo…", "", demo::show),
        new SeparatorMenuItem(),
        item("Quit", "Shortcut+Q", host::quit));
  }

  private Menu view(Screens screens) {
    var view = new Menu("_View");
    for (Place place : screens.places()) {
      view.getItems()
          .add(
              item(
                  place.title(),
                  "Shortcut+" + (view.getItems().size() + 1),
                  () -> desk.show(place)));
    }
    var dark = new CheckMenuItem("Dark theme");
    dark.setAccelerator(KeyCombination.valueOf("Shortcut+D"));
    dark.selectedProperty().bindBidirectional(desk.layout().dark());
    view.getItems().addAll(new SeparatorMenuItem(), dark);
    return view;
  }

  private MenuItem item(String text, String keys, Runnable action) {
    MenuItem item = Controls.item(text, action);
    item.disableProperty().bind(desk.dialogs().open().isNotNull());
    if (!keys.isEmpty()) {
      item.setAccelerator(KeyCombination.valueOf(keys));
    }
    return item;
  }
}
