package tragus.ui.viewer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Raster;
import tragus.core.sample.SurfaceType;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Images;
import tragus.ui.words.DisplayText;
import tragus.vision.Palette;
import tragus.vision.Picture;

/** The nine surface types: a key to their colours, a histogram, and a switch that isolates one. */
public final class TypeLegend extends VBox {
  private static final double BAR = 44;
  private static final int DIMMED = 0xff59606a;

  private final Label scope = Controls.heading("");
  private final List<Rectangle> bars = new ArrayList<>();
  private final List<Label> numbers = new ArrayList<>();

  public TypeLegend(ObjectProperty<@Nullable SurfaceType> isolated) {
    getStyleClass().add("legend");
    setMinWidth(USE_PREF_SIZE);
    getChildren().add(scope);
    var group = new ToggleGroup();
    for (SurfaceType type : SurfaceType.values()) {
      bars.add(new Rectangle(0, 8, Images.colour(Palette.of(type))));
      numbers.add(Controls.styled(new Label(), "count"));
      var entry = new ToggleButton();
      entry.setGraphic(
          Controls.row(
              swatch(Palette.of(type)),
              Controls.styled(new Label(type.label()), "name"),
              Controls.styled(Controls.row(bars.getLast()), "bar"),
              numbers.getLast()));
      entry.getStyleClass().setAll("legend-entry");
      entry.setToggleGroup(group);
      entry.setOnAction(_ -> isolated.set(entry.isSelected() ? type : null));
      getChildren().add(Controls.hinted(entry, "Show only: " + type.label()));
    }
  }

  public static Rectangle swatch(int argb) {
    return Controls.styled(new Rectangle(11, 11, Images.colour(argb)), "swatch");
  }

  /** The map with every type but the isolated one, if there is one, in grey. */
  public static Picture picture(Raster types, @Nullable SurfaceType isolated) {
    return Picture.coloured(
        types,
        number -> {
          SurfaceType type = SurfaceType.numbered((int) number);
          return isolated == null || type == isolated ? Palette.of(type) : DIMMED;
        });
  }

  public void count(String of, int[] counts) {
    scope.setText(of);
    int most = Math.max(1, Arrays.stream(counts).max().orElse(0));
    for (int i = 0; i < counts.length; i++) {
      bars.get(i).setWidth(BAR * counts[i] / most);
      numbers.get(i).setText(DisplayText.number(counts[i]));
    }
  }
}
