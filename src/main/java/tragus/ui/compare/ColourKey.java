package tragus.ui.compare;

import java.util.function.DoubleToIntFunction;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import tragus.core.sample.Raster;
import tragus.core.sample.SurfaceType;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Images;
import tragus.ui.viewer.TypeLegend;
import tragus.vision.Palette;
import tragus.vision.Picture;

/** Says what the colours of a comparison mean. */
final class ColourKey {
  private ColourKey() {}

  /** A colour scale with a word at each end. */
  static HBox of(String low, String high, DoubleToIntFunction argbOfShare) {
    Picture scale = Picture.coloured(Raster.of(100, 9, (column, _) -> column / 99.0), argbOfShare);
    HBox key =
        Controls.row(Controls.muted(low), new ImageView(Images.of(scale)), Controls.muted(high));
    key.setMinWidth(HBox.USE_PREF_SIZE);
    return key;
  }

  /** Each surface type's colour beside its name. */
  static FlowPane ofSurfaceTypes() {
    var key = new FlowPane(14, 4);
    for (SurfaceType type : SurfaceType.values()) {
      Label name = Controls.muted(type.label());
      name.setGraphic(TypeLegend.swatch(Palette.of(type)));
      key.getChildren().add(name);
    }
    return key;
  }
}
