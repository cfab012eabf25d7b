package tragus.ui.surface;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;
import tragus.ui.viewer.OverlayGraphics;
import tragus.ui.viewer.ResizableCanvas;
import tragus.ui.viewer.TypeLegend;
import tragus.ui.viewer.ViewerFrame;
import tragus.vision.Picture;

/** A surface to orbit, pan, zoom and light. A click picks a point. */
public final class SurfaceViewer extends StackPane {
  private final Renderer renderer = Renderer.best();
  private final ObjectProperty<@Nullable Point2D> marked = new SimpleObjectProperty<>();
  private final Label filledKey = new Label("Filled in", TypeLegend.swatch(Colouring.FILLED));
  private final ResizableCanvas marker =
      new ResizableCanvas() {
        @Override
        protected void paint(GraphicsContext g) {
          paintMark(g);
        }
      };
  private final SurfaceViewState state;
  private final ViewerFrame frame;
  private @Nullable Surface surface;
  private @Nullable Picture colours;

  /** The tools stand in the title bar, before the viewer's own. */
  public SurfaceViewer(WindowContext desk, String title, SurfaceViewState state, Node... tools) {
    this.state = state;
    StackPane.setAlignment(Controls.styled(filledKey, "chip"), Pos.TOP_RIGHT);
    StackPane.setMargin(filledKey, new Insets(6));
    var area = Controls.styled(new StackPane(renderer.node(), marker, filledKey), "surface");
    area.setMinSize(0, 0);
    Gestures.install(area, state, this::pick);
    var own = new HBox(2, tools);
    own.setAlignment(Pos.CENTER);
    own.getChildren()
        .addAll(
            Controls.styled(
                Controls.hinted(
                    Controls.toggle("", Feather.SUN, state.movesLight),
                    "Dragging moves the light (or hold Ctrl)"),
                Styles.BUTTON_ICON,
                Styles.FLAT,
                "tool"),
            Controls.styled(
                Controls.iconButton("Reset the camera and light (F)", Feather.HOME, state::reset),
                "reset"));
    frame = new ViewerFrame(desk, title, area, own);
    setMinSize(0, 0);
    getChildren().add(frame);
    state.orbit().subscribe(_ -> draw());
    state.moving.subscribe(_ -> draw());
    marked.subscribe(_ -> mark());
    state.colouring().subscribe(_ -> recolour());
    state.isolated().subscribe(_ -> recolour());
  }

  /** A list of the colourings to choose from, small enough for a title bar. */
  public static Node colourChoice(SurfaceViewState state, List<Colouring> offered) {
    return Controls.styled(
        Controls.choice(offered, Colouring::label, state.colouring()), "compact", "colouring");
  }

  public void show(@Nullable Surface shown) {
    surface = shown;
    frame.filled(shown != null);
    recolour();
    mark();
  }

  /** The picked pixel of the scan or region. Setting it marks that point. */
  public ObjectProperty<@Nullable Point2D> marked() {
    return marked;
  }

  public ViewerFrame frame() {
    return frame;
  }

  private void recolour() {
    colours = surface == null ? null : state.colouring().get().of(surface, state.isolated().get());
    filledKey.setVisible(
        colours != null
            && Arrays.stream(colours.argb()).anyMatch(argb -> argb == Colouring.FILLED));
    draw();
  }

  private void draw() {
    renderer.draw(
        surface == null || colours == null
            ? null
            : new Renderer.RenderRequest(
                state.moving.get() ? surface.coarse : surface.fine,
                colours,
                surface,
                state.orbit().get()));
    marker.repaint();
  }

  private void mark() {
    Point2D pixel = marked.get();
    frame
        .readout()
        .set(
            surface == null || pixel == null
                ? ""
                : surface.describe((int) Math.round(pixel.getX()), (int) Math.round(pixel.getY())));
    marker.repaint();
  }

  private void pick(Point2D place) {
    if (surface != null) {
      int pixel = projection(surface).pick(surface.fine, place.getX(), place.getY());
      int row = pixel / surface.points.width();
      marked.set(pixel < 0 ? null : new Point2D(pixel % surface.points.width(), row));
    }
  }

  private void paintMark(GraphicsContext g) {
    Point2D pixel = marked.get();
    if (surface != null && pixel != null) {
      Point3D point = surface.point((int) Math.round(pixel.getX()), (int) Math.round(pixel.getY()));
      if (point != null) {
        new OverlayGraphics(g, new Affine())
            .cross(projection(surface).project(point), Color.YELLOW);
      }
    }
  }

  private PerspectiveProjection projection(Surface shown) {
    return PerspectiveProjection.of(
        shown, state.orbit().get(), marker.getWidth(), marker.getHeight());
  }
}
