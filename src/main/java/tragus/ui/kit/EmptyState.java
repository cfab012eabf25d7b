package tragus.ui.kit;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** What a screen shows while it has nothing: why, and what to do next. */
public final class EmptyState extends VBox {
  public EmptyState(Ikon icon, String title, String advice, Node... actions) {
    HBox buttons = Controls.styled(Controls.row(actions), "actions");
    buttons.setAlignment(Pos.CENTER);
    getStyleClass().add("empty-state");
    getChildren()
        .addAll(
            Controls.styled(new HBox(new FontIcon(icon)), "emblem"),
            Controls.title(title),
            Controls.styled(Controls.text(advice), "advice"),
            buttons);
    setFillWidth(false);
  }
}
