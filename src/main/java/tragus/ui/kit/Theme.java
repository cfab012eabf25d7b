package tragus.ui.kit;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The look of the window: AtlantaFX's Primer, light or dark, with our own styles on top. */
public final class Theme {
  static {
    // One typeface on every machine, so that what fits on one screen fits on all.
    for (String weight : new String[] {"Regular", "Bold"}) {
      Font.loadFont(resource("/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf"), 13);
    }
  }

  private Theme() {}

  /** Loads the fonts and the first theme, which can be done while the workspace opens. */
  public static void preload() {
    Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheetBSS());
  }

  public static void dress(Scene scene, Layout layout) {
    layout
        .dark()
        .subscribe(
            dark ->
                Application.setUserAgentStylesheet(
                    (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS()));
    scene.getStylesheets().add(resource("/styles/tragus.css"));
  }

  private static String resource(String name) {
    return Objects.requireNonNull(Theme.class.getResource(name), name).toExternalForm();
  }
}
