package tragus.ui.viewer;

import javafx.scene.effect.ColorAdjust;
import javafx.scene.effect.Effect;
import org.jspecify.annotations.Nullable;

/**
 * How a viewer shows its picture. It changes nothing that is stored, scored or printed.
 *
 * @param brightness from −1 to 1, like the contrast
 */
public record Tone(double brightness, double contrast, boolean grey) {
  public static final Tone PLAIN = new Tone(0, 0, false);

  @Nullable Effect effect() {
    return equals(PLAIN) ? null : new ColorAdjust(0, grey ? -1 : 0, brightness, contrast);
  }
}
