package tragus.ui.surface;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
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
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.OperatingSystem;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;
import tragus.ui.viewer.OverlayGraphics;
import tragus.ui.viewer.ResizableCanvas;
import tragus.ui.viewer.TypeLegend;
import tragus.ui.viewer.ViewerFrame;
import tragus.ui.words.DisplayText;
import tragus.vision.Picture;

/** A surface to orbit, pan, zoom and light. A click picks a point, or an end of the ruler. */
public final class SurfaceViewer extends StackPane {
  private final Renderer renderer = Renderer.best();
  private final ObjectProperty<@Nullable Point2D> marked = new SimpleObjectProperty<>();
  private final Label filledKey = new Label("Filled in", TypeLegend.swatch(Colouring.FILLED));
  private final ResizableCanvas marker =
      new ResizableCanvas() {
        @Override
        protected void paint(GraphicsContext g) {
          paintMarks(g);
        }
      };
  private final SurfaceViewState state;
  private final ViewerFrame frame;
  private @Nullable Surface surface;
  private @Nullable Picture colours;
  private final ObjectProperty<@Nullable Ruler> ruler = new SimpleObjectProperty<>();
  private @Nullable Point3D rulerStart;
  private @Nullable SurfaceTool tool;
  private final StackPane area;
  private CrossSection trace = CrossSection.NONE;
  private Color traceColour = Color.WHITE;

  /** The tools stand in the title bar, before the viewer's own. */
  public SurfaceViewer(WindowContext desk, String title, SurfaceViewState state, Node... tools) {
    this.state = state;
    StackPane.setAlignment(Controls.styled(filledKey, "chip"), Pos.TOP_RIGHT);
    StackPane.setMargin(filledKey, new Insets(6));
    area = Controls.styled(new StackPane(renderer.node(), marker, filledKey), "surface");
    area.setMinSize(0, 0);
    Gestures.install(area, state, this::pick);
    var own = new HBox(2, tools);
    own.setAlignment(Pos.CENTER);
    own.getChildren()
        .addAll(
            Controls.styled(
                Controls.hinted(
                    Controls.toggle("Ruler", Feather.GIT_COMMIT, state.measuring),
                    "Click two points to measure between them"),
                Styles.SMALL,
                Styles.FLAT,
                "tool",
                "ruler"),
            Controls.styled(
                Controls.hinted(
                    Controls.toggle("", Feather.SUN, state.movesLight),
                    OperatingSystem.HERE.keys("Dragging moves the light (or hold Ctrl)")),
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
    marker.repaintOn(area.focusVisibleProperty());
    state.measuring.subscribe(_ -> measure(null, null));
    state.colouring().subscribe(_ -> recolour());
    state.isolated().subscribe(_ -> recolour());
  }

  /** A list of the colourings to choose from, small enough for a title bar. */
  public static Node colourChoice(SurfaceViewState state, List<Colouring> offered) {
    return Controls.styled(
        Controls.choice(offered, Colouring::label, state.colouring()), "compact", "colouring");
  }

  public void show(@Nullable Surface shown) {
    if (!Objects.equals(surface, shown)) {
      surface = shown;
      measure(null, null);
    }
    frame.filled(shown != null);
    recolour();
    mark();
  }

  /** It is painted again whenever one of the causes changes. */
  public void use(SurfaceTool wanted, Observable... causes) {
    tool = wanted;
    marker.repaintOn(causes);
  }

  /** The picked pixel of the scan or region. Setting it marks that point. */
  public ObjectProperty<@Nullable Point2D> marked() {
    return marked;
  }

  /** What was last measured on this surface. */
  public ObservableValue<@Nullable Ruler> ruler() {
    return ruler;
  }

  @Nullable Surface shown() {
    return surface;
  }

  /** Draws a cut over the surface. */
  void trace(CrossSection cut, Color colour) {
    trace = cut;
    traceColour = colour;
    marker.repaint();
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
      int column = pixel % surface.points.width();
      if (!state.measuring.get()
          && pixel >= 0
          && tool != null
          && tool.click(new Point2D(column, row))) {
        return;
      }
      if (!state.measuring.get()) {
        marked.set(pixel < 0 ? null : new Point2D(column, row));
        return;
      }
      Point3D point = pixel < 0 ? null : surface.point(column, row);
      if (rulerStart == null) {
        measure(point, null);
      } else if (point != null && !point.equals(rulerStart)) {
        measure(null, new Ruler(rulerStart, point));
      }
    }
  }

  private void measure(@Nullable Point3D begun, @Nullable Ruler done) {
    rulerStart = begun;
    ruler.set(done);
    boolean asking = state.measuring.get() && done == null;
    frame.prompt().set(!asking ? "" : begun == null ? "Click a point" : "Click the other end");
    marker.repaint();
  }

  private void paintMarks(GraphicsContext g) {
    if (surface == null) {
      return;
    }
    PerspectiveProjection projection = projection(surface);
    g.setLineWidth(1.5);
    trace.paint(g, traceColour, projection::project);
    var pen = new OverlayGraphics(g, new Affine());
    trace.letter(pen, projection::project);
    ScaleBar.of(projection)
        .paint(pen, new Point2D(marker.getWidth() - 12, marker.getHeight() - 14));
    paintRuler(pen, projection);
    Surface shown = surface;
    if (tool != null) {
      tool.paint(pen.onScreen(), place -> projection.project(shown.near(place)));
    }
    if (area.isFocusVisible()) {
      pen.cross(new Point2D(marker.getWidth() / 2, marker.getHeight() / 2), Color.WHITE);
    }
    Point2D pixel = marked.get();
    Point3D point =
        pixel == null
            ? null
            : surface.point((int) Math.round(pixel.getX()), (int) Math.round(pixel.getY()));
    if (point != null) {
      pen.cross(projection.project(point), Color.YELLOW);
    }
  }

  private void paintRuler(OverlayGraphics pen, PerspectiveProjection projection) {
    if (rulerStart != null) {
      pen.cross(projection.project(rulerStart), OverlayGraphics.MARK);
    }
    Ruler line = ruler.get();
    if (line != null) {
      Point2D from = projection.project(line.from());
      Point2D to = projection.project(line.to());
      pen.line(from, to, OverlayGraphics.MARK);
      pen.cross(from, OverlayGraphics.MARK);
      pen.cross(to, OverlayGraphics.MARK);
      pen.label(
          from.midpoint(to).add(0, -10),
          DisplayText.decimal(line.millimetres(), 1) + " mm",
          TextAlignment.LEFT);
    }
  }

  private PerspectiveProjection projection(Surface shown) {
    return PerspectiveProjection.of(
        shown, state.orbit().get(), marker.getWidth(), marker.getHeight());
  }
}
