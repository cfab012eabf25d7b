package tragus.ui.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** How the user left the window: its size, theme, dividers and switches. Never anyone's data. */
public final class Layout {
  private final Properties values;
  private final BooleanProperty dark;

  /** The layout of a first run. */
  public Layout() {
    this(new Properties());
  }

  private Layout(Properties values) {
    this.values = values;
    dark = flag("dark", false);
  }

  /** A missing or damaged file gives the layout of a first run. */
  public static Layout read(Path file) {
    var values = new Properties();
    try (var in = Files.newInputStream(file)) {
      values.load(in);
    } catch (IOException | IllegalArgumentException _) {
      values.clear();
    }
    return new Layout(values);
  }

  public void write(Path file) {
    try (var out = Files.newOutputStream(file)) {
      values.store(out, "The layout of the Tragus window. Delete this file to reset it.");
    } catch (IOException _) {
      // A layout that cannot be kept is no reason to keep someone from closing the window.
    }
  }

  public BooleanProperty dark() {
    return dark;
  }

  /** A switch that starts as it was left. */
  public BooleanProperty flag(String key, boolean atFirst) {
    var flag =
        new SimpleBooleanProperty(
            Boolean.parseBoolean(values.getProperty(key, String.valueOf(atFirst))));
    flag.addListener((_, _, on) -> values.setProperty(key, on.toString()));
    return flag;
  }

  public double number(String key, double atFirst) {
    try {
      double kept = Double.parseDouble(values.getProperty(key, ""));
      return Double.isFinite(kept) ? kept : atFirst;
    } catch (NumberFormatException _) {
      return atFirst;
    }
  }

  public void put(String key, double value) {
    values.setProperty(key, Double.toString(value));
  }

  /** Puts the dividers where the user last dragged them, and follows them from now on. */
  public SplitPane remember(SplitPane split, String key) {
    double[] positions = split.getDividerPositions();
    for (int i = 0; i < positions.length; i++) {
      split.setDividerPosition(i, number(key + "." + i, positions[i]));
    }
    split.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        _ -> {
          double[] now = split.getDividerPositions();
          for (int i = 0; i < now.length; i++) {
            put(key + "." + i, now[i]);
          }
        });
    return split;
  }
}
