package tragus.ui.kit;

import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A person's picture with two lines of text, a corner label and a flag. */
public final class Card extends VBox {
  static final double WIDTH = 124;
  static final double HEIGHT = 190;

  private final ImageView picture = new ImageView();
  private final Label corner = Controls.styled(new Label(), "chip");
  private final Label flag = Controls.styled(new Label(), "chip", "flag");
  private final Label title = Controls.styled(new Label(), "card-title");
  private final Label detail = Controls.styled(new Label(), "card-detail");

  Card() {
    picture.setFitWidth(WIDTH - 10);
    picture.setFitHeight(HEIGHT - 48);
    picture.setPreserveRatio(true);
    StackPane stage = Controls.styled(new StackPane(picture, corner, flag), "stage");
    StackPane.setAlignment(corner, Pos.TOP_LEFT);
    StackPane.setAlignment(flag, Pos.BOTTOM_LEFT);
    for (Label chip : new Label[] {corner, flag}) {
      StackPane.setMargin(chip, new Insets(4));
      chip.visibleProperty().bind(chip.textProperty().isNotEmpty());
    }
    getStyleClass().setAll("person-card");
    setMinSize(WIDTH, HEIGHT);
    setMaxSize(WIDTH, HEIGHT);
    getChildren().addAll(Controls.growing(stage), title, detail);
  }

  public void picture(@Nullable Image image) {
    picture.setImage(image);
  }

  public void caption(String first, String second) {
    title.setText(first);
    detail.setText(second);
    setAccessibleText(first + ", " + second);
  }

  public void corner(String text) {
    corner.setText(text);
  }

  public void flag(String text) {
    flag.setText(text);
  }

  void clear() {
    picture(null);
    caption("", "");
    corner("");
    flag("");
  }

  void select(boolean selected) {
    pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), selected);
  }
}
