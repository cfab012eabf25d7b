package tragus.ui.viewer;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;
import tragus.vision.Picture;

/** The part of a 2D viewer that draws, and that answers the mouse and keys. */
final class ImageCanvas extends ResizableCanvas {
  private static final double REACH = 12;
  private static final double SLIP = 3;
  private static final double STEP = 1.25;

  final List<Overlay> overlays = new ArrayList<>();
  MouseTool tool = MouseTool.NONE;
  final ObjectProperty<Tone> tone = new SimpleObjectProperty<>(Tone.PLAIN);

  private final KeyCursor cursor = new KeyCursor();

  private final Viewport viewport;
  private final IdentityHashMap<Picture, Mipmap> pyramids = new IdentityHashMap<>();
  private @Nullable ViewerImage image;
  private @Nullable Blend blend;
  private Point2D last = Point2D.ZERO;
  private boolean grabbed;
  private boolean moved;

  ImageCanvas(Viewport viewport) {
    this.viewport = viewport;
    viewport.zoomAndCentre.subscribe(_ -> repaint());
    viewport.detail.subscribe(_ -> repaint());
    viewport.pointer.subscribe(_ -> repaint());
    setOnMouseMoved(this::hover);
    setOnMouseExited(_ -> viewport.pointer.set(null));
    setOnMousePressed(this::press);
    setOnMouseDragged(this::drag);
    setOnMouseReleased(this::release);
    setOnScroll(
        scroll -> {
          zoom(Math.pow(STEP, scroll.getDeltaY() / 40), offset(scroll.getX(), scroll.getY()));
          scroll.consume();
        });
    setOnZoom(pinch -> zoom(pinch.getZoomFactor(), offset(pinch.getX(), pinch.getY())));
    setOnKeyPressed(this::key);
    setFocusTraversable(true);
    repaintOn(tone, focusedProperty());
  }

  void show(@Nullable ViewerImage shown, @Nullable Blend over) {
    image = shown;
    blend = over;
    pyramids
        .keySet()
        .removeIf(
            picture ->
                (shown == null || !picture.equals(shown.picture()))
                    && (over == null || !picture.equals(over.image().picture())));
    repaint();
  }

  void actualSize() {
    if (image != null) {
      zoom(1 / (graphics(image).zoom() * outputScale()), Point2D.ZERO);
    }
  }

  /** The pixel under the cursor and what it holds, or empty. */
  String readout() {
    Point2D pointer = viewport.pointer.get();
    if (image == null || pointer == null) {
      return "";
    }
    Point2D pixel = OverlayGraphics.inverse(image.placement()).transform(pointer);
    int column = (int) Math.round(pixel.getX());
    int row = (int) Math.round(pixel.getY());
    Picture picture = image.picture();
    return column < 0 || row < 0 || column >= picture.width() || row >= picture.height()
        ? ""
        : column + ", " + row + ":  " + image.readout().at(column, row);
  }

  Point2D onScreen(Point2D pixel) {
    return localToScreen(image == null ? pixel : toScreen(image).transform(pixel));
  }

  @Override
  protected void paint(GraphicsContext g) {
    if (image == null) {
      return;
    }
    OverlayGraphics graphics = graphics(image);
    g.setEffect(tone.get().effect());
    graphics.picture(pyramids.computeIfAbsent(image.picture(), Mipmap::new), outputScale());
    g.setEffect(null);
    if (blend != null) {
      paintBlend(g, blend);
    }
    overlays.forEach(overlay -> overlay.paint(graphics));
    Point2D keyed = cursor.place();
    if (isFocused() && keyed != null) {
      graphics.cross(keyed, cursor.isHolding() ? Color.ORANGE : Color.YELLOW);
    }
    if (isFocusVisible()) {
      g.setStroke(OverlayGraphics.MARK);
      g.setLineWidth(2);
      g.strokeRect(1, 1, getWidth() - 2, getHeight() - 2);
    }
    Point2D pointer = viewport.pointer.get();
    if (pointer != null && !isHover()) {
      graphics.cross(OverlayGraphics.inverse(image.placement()).transform(pointer), Color.WHITE);
    }
  }

  private void paintBlend(GraphicsContext g, Blend over) {
    double edge = Math.round(over.from() * getWidth());
    g.save();
    g.beginPath();
    g.rect(edge, 0, getWidth() - edge, getHeight());
    g.clip();
    g.setGlobalAlpha(over.opacity());
    graphics(over.image())
        .picture(pyramids.computeIfAbsent(over.image().picture(), Mipmap::new), outputScale());
    g.restore();
    if (edge > 0) {
      g.setFill(OverlayGraphics.MARK);
      g.fillRect(edge, 0, 1, getHeight());
    }
  }

  private OverlayGraphics graphics(ViewerImage drawn) {
    return new OverlayGraphics(graphics(), toScreen(drawn));
  }

  private ZoomAndCentre zoomAndCentre() {
    ZoomAndCentre chosen = viewport.zoomAndCentre.get();
    if (chosen != null) {
      return chosen;
    }
    return image == null
        ? new ZoomAndCentre(0, 0, 1)
        : ZoomAndCentre.fitting(
            Objects.requireNonNullElse(viewport.detail.get(), image.home()),
            getWidth(),
            getHeight());
  }

  private Affine toScreen(ViewerImage drawn) {
    Affine transform = zoomAndCentre().toScreen(getWidth(), getHeight());
    transform.append(drawn.placement());
    return transform;
  }

  private Point2D offset(double x, double y) {
    return new Point2D(x - getWidth() / 2, y - getHeight() / 2);
  }

  private void zoom(double factor, Point2D offset) {
    if (image != null) {
      viewport.zoomAndCentre.set(zoomAndCentre().zoomed(factor, offset));
    }
  }

  private Point2D pixel(ViewerImage drawn, MouseEvent mouse) {
    return OverlayGraphics.inverse(toScreen(drawn)).transform(mouse.getX(), mouse.getY());
  }

  private boolean canGrab(MouseEvent mouse) {
    return image != null && tool.canGrab(pixel(image, mouse), REACH / graphics(image).zoom());
  }

  private void hover(MouseEvent mouse) {
    if (image != null) {
      viewport.pointer.set(image.placement().transform(pixel(image, mouse)));
      setCursor(canGrab(mouse) ? Cursor.MOVE : Cursor.CROSSHAIR);
    }
  }

  private void press(MouseEvent mouse) {
    requestFocus();
    cursor.hide();
    last = new Point2D(mouse.getX(), mouse.getY());
    moved = false;
    grabbed = mouse.getButton() == MouseButton.PRIMARY && canGrab(mouse);
    if (grabbed && image != null) {
      tool.grab(pixel(image, mouse));
    }
  }

  private void drag(MouseEvent mouse) {
    var now = new Point2D(mouse.getX(), mouse.getY());
    moved |= grabbed || now.distance(last) > SLIP;
    if (image == null || !moved) {
      return;
    }
    if (grabbed) {
      tool.drag(pixel(image, mouse));
    } else {
      viewport.zoomAndCentre.set(zoomAndCentre().panned(now.subtract(last)));
    }
    last = now;
  }

  private void release(MouseEvent mouse) {
    if (image != null && !moved && !grabbed && mouse.getButton() == MouseButton.PRIMARY) {
      tool.click(pixel(image, mouse));
    }
  }

  private Point2D keyedOffset() {
    Point2D keyed = cursor.place();
    return keyed == null || image == null
        ? Point2D.ZERO
        : toScreen(image).transform(keyed).subtract(getWidth() / 2, getHeight() / 2);
  }

  /** The cross pans the picture when it reaches an edge. */
  private void keepInView(Point2D place) {
    var inside =
        new Point2D(
            Math.clamp(place.getX(), 0, getWidth()), Math.clamp(place.getY(), 0, getHeight()));
    if (!inside.equals(place)) {
      viewport.zoomAndCentre.set(zoomAndCentre().panned(inside.subtract(place)));
    }
    repaint();
  }

  private void key(KeyEvent key) {
    if (key.isShortcutDown()) {
      return;
    }
    if (image != null
        && cursor.answer(
            key, tool, toScreen(image), new Point2D(getWidth() / 2, getHeight() / 2), REACH)) {
      keepInView(toScreen(image).transform(Objects.requireNonNull(cursor.place())));
      key.consume();
      return;
    }
    switch (key.getCode()) {
      case PLUS, EQUALS, ADD -> zoom(STEP, keyedOffset());
      case MINUS, SUBTRACT -> zoom(1 / STEP, keyedOffset());
      case F, DIGIT0 -> viewport.fit();
      case DIGIT1 -> actualSize();
      default -> {
        return;
      }
    }
    key.consume();
  }
}
