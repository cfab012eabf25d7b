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
import tragus.core.sample.FileHints;
import tragus.core.sample.Side;
import tragus.io.MissingHints.Hint;
import tragus.ui.kit.Controls;
import tragus.ui.words.DisplayText;

/** Asks what a file does not say itself. Nothing is chosen beforehand. */
public final class HintsForm extends VBox {
  private final ComboBox<FileHints.Unit> unit =
      choice(FileHints.Unit.values(), unit -> DisplayText.capitalised(unit.word()));
  private final ComboBox<FileHints.Depth> depth =
      choice(
          FileHints.Depth.values(),
          way ->
              way == FileHints.Depth.TOWARD ? "Nearer to the scanner" : "Further from the scanner");
  private final ComboBox<Side> side =
      choice(Side.values(), ear -> DisplayText.capitalised(ear.spelling()) + " ear");
  private final TextField pitch = new TextField();
  private final TextField picture = new TextField();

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
                  case PICTURE ->
                      Controls.field(
                          "The picture's number, from 1", Controls.named("picture", picture));
                });
      }
    }
  }

  /** What has been said; a {@link Problem} if the pitch is no length. */
  public FileHints said() {
    return new FileHints(
            unit.getValue(), depth.getValue(), millimetres(pitch.getText()), side.getValue())
        .withPicture(number(picture.getText().strip()));
  }

  private static @Nullable Integer number(String text) {
    if (!text.matches("\\d{0,6}")) {
      throw new Problem("\"" + text + "\" is not the number of a picture.");
    }
    return text.isEmpty() ? null : Integer.valueOf(text);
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
