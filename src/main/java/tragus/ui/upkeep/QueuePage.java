package tragus.ui.upkeep;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Landmarks;
import tragus.gallery.enrolment.CheckQueue;
import tragus.lab.Lab;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.EmptyState;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Values;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** The rejected and doubtful files of a gallery, one after another: look, place, accept. */
public final class QueuePage {
  private final Lab lab;
  private final WindowContext desk;
  private final String gallery;
  private final long revision;
  private final ObservableList<CheckQueue.Item> items = FXCollections.observableArrayList();
  private final ListView<CheckQueue.Item> list = Controls.named("queue", new ListView<>(items));
  private final PlacingPane placing;
  private final Job listing;
  private final Job beside;
  private final Job saving;

  private QueuePage(Lab lab, WindowContext desk, String gallery, long revision) {
    this.lab = lab;
    this.desk = desk;
    this.gallery = gallery;
    this.revision = revision;
    placing = new PlacingPane(lab, desk);
    listing = desk.tasks().job();
    beside = desk.tasks().job();
    saving = desk.tasks().job();
  }

  /** What is accepted after this revision is checked for duplicates when the page is left. */
  public static Node of(
      Lab lab, WindowContext desk, String gallery, long revision, Runnable close) {
    return new QueuePage(lab, desk, gallery, revision).view(close);
  }

  private Node view(Runnable close) {
    list.setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(CheckQueue.@Nullable Item item, boolean empty) {
                super.updateItem(item, empty);
                setText(
                    item == null
                        ? null
                        : item.subject()
                            + (item instanceof CheckQueue.Unplaced ? " · rejected" : ""));
              }
            });
    list.setMinWidth(190);
    list.setMaxWidth(190);
    var current = new SimpleObjectProperty<CheckQueue.@Nullable Item>();
    list.getSelectionModel().selectedItemProperty().subscribe(item -> current.set(item));
    current.subscribe((_, item) -> open(item));
    placing.placement.landmarks().subscribe(_ -> saving.problem().set(""));
    Label why = Controls.growing(Controls.text(""));
    why.textProperty()
        .bind(
            Values.part(
                current, item -> item.subject() + " · " + item.fileName() + "\n" + item.why(), ""));
    why.setMaxHeight(64);
    Button accept =
        Controls.named(
            "accept", Controls.primary("Accept and next (A)", Feather.CHECK, this::accept));
    Node work =
        new BorderPane(
            Controls.padded(placing),
            null,
            null,
            Controls.styled(
                Controls.row(
                    why,
                    Controls.when(
                        Values.part(current, CheckQueue.Unplaced.class::isInstance, false),
                        Controls.named(
                            "dismiss", Controls.button("Leave out (Del)", this::dismiss))),
                    Controls.when(
                        placing.several,
                        Controls.named(
                            "other-face", Controls.button("Pick a face (O)", placing::nextFound))),
                    Controls.button("Skip (N)", () -> step(1)),
                    accept),
                "footer"),
            list);
    var any = Bindings.isNotEmpty(items);
    Label left = Controls.muted("");
    left.textProperty()
        .bind(
            Bindings.size(items)
                .map(count -> DisplayText.number(count.intValue()) + " left in " + gallery));
    Node page =
        Controls.page(
            "To check",
            new VBox(
                new JobBar(listing),
                new JobBar(saving),
                Controls.when(any, Controls.growing(work)),
                Controls.when(
                    any.or(listing.busy()).not(),
                    Controls.growing(
                        new EmptyState(
                            Feather.CHECK_CIRCLE,
                            "Nothing to check",
                            "No file of this gallery is rejected or in doubt.")))),
            left,
            Controls.spacer(),
            Controls.muted("Arrows and Enter place the points; R starts again."),
            Controls.named(
                "back",
                Controls.button("Back to galleries", Feather.ARROW_LEFT, () -> leave(close))));
    page.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    listing.load(
        () -> lab.queue().items(gallery),
        found -> {
          items.setAll(found);
          list.getSelectionModel().selectFirst();
        });
    return page;
  }

  private void key(KeyEvent key) {
    if (key.isShortcutDown() || key.isAltDown()) {
      return;
    }
    switch (key.getCode()) {
      case A -> accept();
      case N, PAGE_DOWN -> step(1);
      case PAGE_UP -> step(-1);
      case R -> placing.placement.clear();
      case O -> placing.nextFound();
      case DELETE -> dismiss();
      default -> {
        return;
      }
    }
    key.consume();
  }

  private void open(CheckQueue.@Nullable Item item) {
    saving.problem().set("");
    placing.showBeside(gallery, List.of());
    switch (item) {
      case null -> {}
      case CheckQueue.Unplaced unplaced -> placing.open(unplaced.file().source());
      case CheckQueue.Doubted doubted -> {
        placing.open(doubted.image());
        beside.load(
            () ->
                lab.galleries().images(gallery, doubted.person().number()).stream()
                    .filter(image -> image.id() != doubted.image().id())
                    .toList(),
            others -> {
              if (item.equals(list.getSelectionModel().getSelectedItem())) {
                placing.showBeside(gallery, others);
              }
            });
      }
    }
    Platform.runLater(placing.picture::requestFocus);
  }

  private void step(int by) {
    if (!items.isEmpty()) {
      list.getSelectionModel()
          .select(Math.floorMod(list.getSelectionModel().getSelectedIndex() + by, items.size()));
      list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 3));
    }
  }

  private void accept() {
    CheckQueue.Item item = list.getSelectionModel().getSelectedItem();
    if (item == null || saving.busy().get()) {
      return;
    }
    try {
      Landmarks placed = placing.requirePlaced();
      saving.write(
          () -> {
            switch (item) {
              case CheckQueue.Unplaced unplaced ->
                  lab.enrolment().place(unplaced.file(), placed, Progress.NONE);
              case CheckQueue.Doubted doubted ->
                  lab.galleries().place(gallery, doubted.image(), placed, Progress.NONE);
            }
          },
          () -> done(item));
    } catch (Problem problem) {
      saving.problem().set(problem.getMessage());
    }
  }

  private void dismiss() {
    if (list.getSelectionModel().getSelectedItem() instanceof CheckQueue.Unplaced unplaced
        && !saving.busy().get()) {
      saving.write(() -> lab.queue().dismiss(unplaced.file()), () -> done(unplaced));
    }
  }

  private void done(CheckQueue.Item item) {
    if (item.equals(list.getSelectionModel().getSelectedItem())) {
      step(1);
    }
    items.remove(item);
  }

  private void leave(Runnable close) {
    close.run();
    desk.tasks()
        .job()
        .run(
            "Check the accepted files for duplicates in " + gallery,
            progress -> lab.followUp(gallery, revision, progress).inWords(),
            follows -> {
              if (!follows.isEmpty()) {
                Forms.tell(
                    desk, "About the accepted files", Controls.text(String.join("\n", follows)));
              }
            });
  }
}
