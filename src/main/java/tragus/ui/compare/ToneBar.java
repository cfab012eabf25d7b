package tragus.ui.compare;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tragus.ui.kit.Controls;
import tragus.ui.viewer.Tone;

/** Brightness, contrast and grey for one viewer. */
final class ToneBar extends HBox {
  ToneBar(String id, ObjectProperty<Tone> tone) {
    super(6);
    setAlignment(Pos.CENTER_LEFT);
    Slider brightness = slider(id + "-brightness", "Brightness");
    Slider contrast = slider(id + "-contrast", "Contrast");
    var grey = new SimpleBooleanProperty();
    tone.bind(
        Bindings.createObjectBinding(
            () -> new Tone(brightness.getValue(), contrast.getValue(), grey.get()),
            brightness.valueProperty(),
            contrast.valueProperty(),
            grey));
    getChildren()
        .addAll(
            new FontIcon(Feather.SUN),
            brightness,
            new FontIcon(Feather.CIRCLE),
            contrast,
            Controls.named(id + "-grey", Controls.check("Grey", grey)),
            Controls.iconButton(
                "Show it as it is",
                Feather.X,
                () -> {
                  brightness.setValue(0);
                  contrast.setValue(0);
                  grey.set(false);
                }));
  }

  private static Slider slider(String id, String name) {
    var slider =
        Controls.growing(
            Controls.named(id, Controls.styled(new Slider(-0.8, 0.8, 0), Styles.SMALL)));
    slider.setBlockIncrement(0.05);
    slider.setPrefWidth(40);
    slider.setAccessibleText(name);
    slider.setTooltip(new Tooltip(name));
    return slider;
  }
}
