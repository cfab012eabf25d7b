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
import tragus.ui.kit.Desk;
import tragus.ui.viewer.Easel;
import tragus.ui.viewer.Frame;
import tragus.ui.viewer.Pen;
import tragus.ui.viewer.TypeLegend;
import tragus.vision.Picture;

/** A surface to orbit, pan, zoom and light. A click picks a point. */
public final class SurfaceViewer extends StackPane {
  private final Renderer renderer = Renderer.best();
  private final ObjectProperty<@Nullable Point2D> marked = new SimpleObjectProperty<>();
  private final Label filledKey = new Label("Filled in", TypeLegend.swatch(Colouring.FILLED));
  private final Easel marker =
      new Easel() {
        @Override
        protected void paint(GraphicsContext g) {
          paintMark(g);
        }
      };
  private final Rig rig;
  private final Frame frame;
  private @Nullable Surface surface;
  private @Nullable Picture colours;

  /** The tools stand in the title bar, before the viewer's own. */
  public SurfaceViewer(Desk desk, String title, Rig rig, Node... tools) {
    this.rig = rig;
    StackPane.setAlignment(Controls.styled(filledKey, "chip"), Pos.TOP_RIGHT);
    StackPane.setMargin(filledKey, new Insets(6));
    var area = Controls.styled(new StackPane(renderer.node(), marker, filledKey), "surface");
    area.setMinSize(0, 0);
    Gestures.install(area, rig, this::pick);
    var own = new HBox(2, tools);
    own.setAlignment(Pos.CENTER);
    own.getChildren()
        .addAll(
            Controls.styled(
                Controls.hinted(
                    Controls.toggle("", Feather.SUN, rig.movesLight),
                    "Dragging moves the light (or hold Ctrl)"),
                Styles.BUTTON_ICON,
                Styles.FLAT,
                "tool"),
            Controls.styled(
                Controls.iconButton("Reset the camera and light (F)", Feather.HOME, rig::reset),
                "reset"));
    frame = new Frame(desk, title, area, own);
    setMinSize(0, 0);
    getChildren().add(frame);
    rig.orbit().subscribe(_ -> draw());
    rig.moving.subscribe(_ -> draw());
    marked.subscribe(_ -> mark());
    rig.colouring().subscribe(_ -> recolour());
    rig.isolated().subscribe(_ -> recolour());
  }

  /** A list of the colourings to choose from, small enough for a title bar. */
  public static Node colourChoice(Rig rig, List<Colouring> offered) {
    return Controls.styled(
        Controls.choice(offered, Colouring::label, rig.colouring()), "compact", "colouring");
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

  public Frame frame() {
    return frame;
  }

  private void recolour() {
    colours = surface == null ? null : rig.colouring().get().of(surface, rig.isolated().get());
    filledKey.setVisible(
        colours != null
            && Arrays.stream(colours.argb()).anyMatch(argb -> argb == Colouring.FILLED));
    draw();
  }

  private void draw() {
    renderer.draw(
        surface == null || colours == null
            ? null
            : new Renderer.Shot(
                rig.moving.get() ? surface.coarse : surface.fine,
                colours,
                surface,
                rig.orbit().get()));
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
      int pixel = lens(surface).pick(surface.fine, place.getX(), place.getY());
      int row = pixel / surface.points.width();
      marked.set(pixel < 0 ? null : new Point2D(pixel % surface.points.width(), row));
    }
  }

  private void paintMark(GraphicsContext g) {
    Point2D pixel = marked.get();
    if (surface != null && pixel != null) {
      Point3D point = surface.point((int) Math.round(pixel.getX()), (int) Math.round(pixel.getY()));
      if (point != null) {
        new Pen(g, new Affine()).cross(lens(surface).project(point), Color.YELLOW);
      }
    }
  }

  private Lens lens(Surface shown) {
    return Lens.of(shown, rig.orbit().get(), marker.getWidth(), marker.getHeight());
  }
}
