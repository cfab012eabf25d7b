package tragus.ui.landmarks;

import java.util.Arrays;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.ScanHints;
import tragus.core.sample.Side;
import tragus.io.range.MissingHints.Hint;
import tragus.ui.kit.Controls;
import tragus.ui.words.DisplayText;

/** Asks what a range file does not say itself. Nothing is chosen beforehand. */
public final class HintsForm extends VBox {
  private final ComboBox<ScanHints.Unit> unit =
      choice(ScanHints.Unit.values(), unit -> unit == ScanHints.Unit.MM ? "Millimetres" : "Metres");
  private final ComboBox<ScanHints.Depth> depth =
      choice(
          ScanHints.Depth.values(),
          way ->
              way == ScanHints.Depth.TOWARD ? "Nearer to the scanner" : "Further from the scanner");
  private final ComboBox<Side> side =
      choice(Side.values(), ear -> DisplayText.capitalised(ear.spelling()) + " ear");
  private final TextField pitch = new TextField();

  public HintsForm(Set<Hint> asked) {
    super(8);
    pitch.setPromptText("Not stated");
    for (Hint hint : Hint.values()) {
      if (asked.contains(hint)) {
        getChildren()
            .add(
                switch (hint) {
                  case UNIT -> Controls.field("Unit of length", Controls.named("unit", unit));
                  case DEPTH ->
                      Controls.field("Larger depth values are", Controls.named("depth", depth));
                  case PITCH ->
                      Controls.field("Millimetres between pixels", Controls.named("pitch", pitch));
                  case SIDE -> Controls.field("Which ear", Controls.named("side", side));
                });
      }
    }
  }

  /** What has been said; a {@link Problem} if the pitch is no length. */
  public ScanHints said() {
    return new ScanHints(
        unit.getValue(), depth.getValue(), millimetres(pitch.getText()), side.getValue());
  }

  private static @Nullable Double millimetres(String text) {
    if (text.isBlank()) {
      return null;
    }
    String number = text.replace("mm", "").strip().replace(',', '.');
    if (!number.matches("\\d*\\.?\\d+") || Double.parseDouble(number) == 0) {
      throw new Problem(
          "\"" + text + "\" is no length. Give the millimetres between pixels, such as 0.5.");
    }
    return Double.parseDouble(number);
  }

  private static <T> ComboBox<T> choice(T[] items, Function<T, String> label) {
    ComboBox<T> box = Controls.choice(Arrays.asList(items), label, new SimpleObjectProperty<>());
    box.setPromptText("Not stated");
    return box;
  }
}
