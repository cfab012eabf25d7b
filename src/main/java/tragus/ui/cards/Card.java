package tragus.ui.cards;

import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.ui.kit.Controls;

/** A person's picture with two lines of text, a corner label and a flag. */
public final class Card extends VBox {
  static final double LEAST_WIDTH = 116;
  private static final double MARGINS = 10;
  private static final double CAPTION = 44;

  /** The picture's height for each unit of its width. */
  private static final double TALL = 1.28;

  private final ImageView picture = new ImageView();
  private final Label corner = Controls.styled(new Label(), "chip");
  private final Label flag = Controls.styled(new Label(), "chip", "flag");
  private final Label title = Controls.styled(new Label(), "card-title");
  private final Label detail = Controls.styled(new Label(), "card-detail");

  Card(ObservableValue<Number> width) {
    StackPane stage = Controls.styled(new StackPane(picture, corner, flag), "stage");
    StackPane.setAlignment(corner, Pos.TOP_LEFT);
    StackPane.setAlignment(flag, Pos.BOTTOM_LEFT);
    for (Label chip : new Label[] {corner, flag}) {
      StackPane.setMargin(chip, new Insets(4));
      chip.visibleProperty().bind(chip.textProperty().isNotEmpty());
    }
    getStyleClass().setAll("person-card");
    width.subscribe(now -> fit(now.doubleValue()));
    getChildren().addAll(stage, title, detail);
  }

  static double height(double width) {
    return Math.round((width - MARGINS) * TALL) + CAPTION;
  }

  private void fit(double width) {
    picture.setFitWidth(width - MARGINS);
    picture.setFitHeight(height(width) - CAPTION);
    setMinSize(width, height(width));
    setMaxSize(width, height(width));
  }

  /** The picture is trimmed evenly to fill its place. */
  public void picture(@Nullable Image image) {
    picture.setImage(image);
    if (image != null) {
      double width = Math.min(image.getWidth(), image.getHeight() / TALL);
      double height = width * TALL;
      picture.setViewport(
          new Rectangle2D(
              (image.getWidth() - width) / 2, (image.getHeight() - height) / 2, width, height));
    }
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
