package tragus.ui.kit;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;

/** The look of the window: AtlantaFX's Primer, light or dark, with our own styles on top. */
public final class Theme {
  private Theme() {}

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
