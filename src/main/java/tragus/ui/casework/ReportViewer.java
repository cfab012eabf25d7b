package tragus.ui.casework;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import tragus.report.PdfPreview;
import tragus.ui.cards.Thumbnails;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;

/** A report's pages inside the window, so that looking at it leaves no copy anywhere. */
final class ReportViewer {
  private static final double WIDTH = 760;
  private static final double HEIGHT = WIDTH * Math.sqrt(2);

  /** Sharp at 200% scale. */
  private static final float PIXELS_A_POINT = 2.4f;

  private ReportViewer() {}

  static void show(WindowContext desk, String title, PdfPreview report, Node... buttons) {
    var drawn =
        new Thumbnails<Integer>(desk.tasks(), number -> report.page(number, PIXELS_A_POINT));
    var pages =
        Controls.named(
            "pages",
            new ListView<>(
                FXCollections.observableList(IntStream.range(0, report.pages()).boxed().toList())));
    pages.setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(@Nullable Integer number, boolean empty) {
                super.updateItem(number, empty);
                setGraphic(empty || number == null ? null : drawn.view(number, HEIGHT));
              }
            });
    pages.setFixedCellSize(HEIGHT + 10);
    pages.setPrefSize(WIDTH + 40, 540);
    // A page is taller than the window, so the keys must move by less than one.
    pages.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          double by =
              switch (key.getCode()) {
                case UP -> -60;
                case DOWN -> 60;
                case PAGE_UP -> -480;
                case PAGE_DOWN, SPACE -> 480;
                default -> 0;
              };
          if (by != 0 && pages.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollPixels(by);
            key.consume();
          }
        });
    desk.dialogs()
        .show(
            title,
            pages,
            Stream.concat(
                    Stream.of(buttons),
                    Stream.of(
                        Controls.named("close", Controls.button("Close", desk.dialogs()::close))))
                .toArray(Node[]::new));
    Platform.runLater(pages::requestFocus);
  }
}
