package tragus.ui.viewer;

import atlantafx.base.theme.Styles;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;

/** A picture that zooms at the cursor and pans, and says what lies under the cursor. */
public final class ImageViewer extends StackPane {
  /** A viewer this narrow leaves its bar to the title. The keys still zoom it. */
  private static final double NARROW = 120;

  private final ImageCanvas canvas;
  private final ViewerFrame frame;

  public ImageViewer(WindowContext desk, String title, Viewport viewport) {
    canvas = new ImageCanvas(viewport);
    var zooms =
        new javafx.scene.layout.HBox(
            Controls.styled(Controls.iconButton("Fit (F)", Feather.MAXIMIZE, viewport::fit), "fit"),
            Controls.styled(
                Controls.hinted(
                    Controls.button("1:1", canvas::actualSize), "One pixel for one pixel (1)"),
                Styles.FLAT,
                "tool"));
    zooms.setAlignment(Pos.CENTER);
    frame =
        new ViewerFrame(
            desk, title, canvas, Controls.when(widthProperty().greaterThan(NARROW), zooms));
    viewport.pointer.subscribe(_ -> frame.readout().set(canvas.readout()));
    setMinSize(0, 0);
    getChildren().add(frame);
  }

  public void show(@Nullable ViewerImage image) {
    show(image, null);
  }

  public void show(@Nullable ViewerImage image, @Nullable Blend over) {
    canvas.show(image, over);
    frame.filled(image != null);
  }

  /** The overlay is painted again whenever one of the causes changes. */
  public void add(Overlay overlay, Observable... causes) {
    canvas.overlays.add(overlay);
    canvas.repaintOn(causes);
  }

  public void use(MouseTool tool) {
    canvas.tool = tool;
  }

  public ObjectProperty<Tone> tone() {
    return canvas.tone;
  }

  @Override
  public void requestFocus() {
    canvas.requestFocus();
  }

  public ViewerFrame frame() {
    return frame;
  }

  /** Where a pixel of the picture is on the screen now. */
  public Point2D onScreen(double column, double row) {
    return canvas.onScreen(new Point2D(column, row));
  }
}
