package tragus.ui.compare;

import java.util.function.DoubleToIntFunction;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import tragus.core.sample.Raster;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Images;
import tragus.vision.Picture;

/** A colour scale with a word at each end. */
final class ColourKey {
  private ColourKey() {}

  static HBox of(String low, String high, DoubleToIntFunction argbOfShare) {
    Picture scale = Picture.coloured(Raster.of(100, 9, (column, _) -> column / 99.0), argbOfShare);
    HBox key =
        Controls.row(Controls.muted(low), new ImageView(Images.of(scale)), Controls.muted(high));
    key.setMinWidth(HBox.USE_PREF_SIZE);
    return key;
  }
}
