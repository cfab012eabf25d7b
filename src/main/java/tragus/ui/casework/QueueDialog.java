package tragus.ui.casework;

import java.util.List;
import java.util.function.Consumer;
import javafx.collections.ObservableList;
import javafx.scene.input.KeyCode;
import tragus.casework.Opinions;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.Place;
import tragus.ui.kit.Tables;
import tragus.ui.kit.WindowContext;

/** What awaits a second examiner, or a resolution, in any case. */
final class QueueDialog {
  private QueueDialog() {}

  static void show(WindowContext desk, ObservableList<Opinions.Waiting> queue) {
    Consumer<Opinions.Waiting> open =
        waiting -> {
          desk.dialogs().close();
          desk.caseId().set(waiting.caseId());
          desk.openSearch(waiting.search());
          if (waiting.oneToOne() || !waiting.disagreement()) {
            desk.show(Place.COMPARE);
          }
        };
    var table =
        Controls.named(
            "queue",
            Tables.of(
                queue,
                "Nothing waits.",
                List.of(
                    Tables.column("Case", 110, Opinions.Waiting::caseId),
                    Tables.column(
                        "On",
                        150,
                        one ->
                            one.oneToOne()
                                ? "Comparison " + one.search()
                                : "Search " + one.search() + ", " + one.letter()),
                    Tables.column("Needs", 130, Opinions.Waiting::need),
                    Tables.column("Examined by", 170, one -> String.join(" and ", one.examiners())),
                    Tables.column("Since", 150, one -> Forms.time(one.since())),
                    Tables.nodes(
                        "",
                        70,
                        one -> Forms.small("open-waiting", "Open", () -> open.accept(one))))));
    table.setPrefSize(800, 340);
    table.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER
              && table.getSelectionModel().getSelectedItem() != null) {
            open.accept(table.getSelectionModel().getSelectedItem());
          }
        });
    desk.dialogs()
        .show("Awaiting another examiner", table, Controls.button("Close", desk.dialogs()::close));
  }
}
