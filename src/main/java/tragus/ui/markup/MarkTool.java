package tragus.ui.markup;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.transform.Affine;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import tragus.records.cases.Mark;
import tragus.records.cases.Mark.Place;
import tragus.report.chart.MarkDrawing;
import tragus.report.pdf.VectorGraphics;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.surface.SurfaceTool;
import tragus.ui.surface.SurfaceViewer;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.MouseTool;
import tragus.ui.viewer.Overlay;
import tragus.ui.viewer.OverlayGraphics;
import tragus.ui.viewer.ViewerImage;
import tragus.vision.Picture;

/**
 * Draws the marks on one side of a comparison, flat or in 3D, and lets them be placed and dragged.
 */
public final class MarkTool implements MouseTool, Overlay {
  private static final double TYPE_SIZE = 12;

  /** A new detail's half side, as a share of the width of a head or an ear in its viewer. */
  private static final double DETAIL = 0.1;

  private final ObservableValue<@Nullable Markup> markup;
  private final Supplier<Markup.Sheet> sheet;
  private final ObservableValue<@Nullable DisplayedSample> sample;
  private final boolean onCandidate;
  private final LongProperty changes = new SimpleLongProperty();
  private Subscription watching = Subscription.EMPTY;
  private int[] held = {};
  private Point2D grip = Point2D.ZERO;
  private boolean moved;

  public MarkTool(
      ObservableValue<@Nullable Markup> markup,
      Supplier<Markup.Sheet> sheet,
      ObservableValue<@Nullable DisplayedSample> sample,
      boolean onCandidate) {
    this.markup = markup;
    this.sheet = sheet;
    this.sample = sample;
    this.onCandidate = onCandidate;
    Runnable count = () -> changes.set(changes.get() + 1);
    changes.subscribe(_ -> {}); // A property that nobody reads tells of only its first change.
    markup.subscribe(
        now -> {
          watching.unsubscribe();
          watching =
              now == null
                  ? Subscription.EMPTY
                  : Subscription.combine(
                      now.marks().subscribe(_ -> count.run()),
                      now.begun.subscribe(_ -> count.run()),
                      now.selected.subscribe(_ -> count.run()),
                      now.tool.subscribe(_ -> count.run()));
          count.run();
        });
  }

  public void install(ImageViewer viewer) {
    viewer.use(this);
    viewer.add(this, changes);
    changes.subscribe(
        _ ->
            viewer
                .frame()
                .prompt()
                .set(Optional.ofNullable(markup.getValue()).map(Markup::request).orElse("")));
  }

  /** The supplier gives the way from the plate's pixels to those of the surface on show. */
  public void install(SurfaceViewer viewer, Supplier<Affine> onSurface) {
    viewer.use(
        new SurfaceTool() {
          @Override
          public boolean click(Point2D pixel) {
            return place(OverlayGraphics.inverse(onSurface.get()).transform(pixel));
          }

          @Override
          public void paint(VectorGraphics pen, UnaryOperator<Point2D> onScreen) {
            draw(pen, point -> onScreen.apply(onSurface.get().transform(point)));
          }
        },
        changes);
  }

  @Override
  public boolean canGrab(Point2D point, double reach) {
    Markup now = markup.getValue();
    return now != null
        && !now.isLocked()
        && now.begun.get() == null
        && handles(now).anyMatch(handle -> at(now, handle).distance(point) <= reach);
  }

  @Override
  public void grab(Point2D point) {
    Markup now = Objects.requireNonNull(markup.getValue());
    held =
        handles(now)
            .min(Comparator.comparingDouble(handle -> at(now, handle).distance(point)))
            .orElseThrow();
    grip = at(now, held).subtract(point);
    moved = false;
    now.selected.set(held[0]);
  }

  @Override
  public void drag(Point2D point) {
    Markup now = markup.getValue();
    if (now != null && now.selected.get() == held[0]) {
      if (!moved) {
        now.remember();
      }
      moved = true;
      now.move(held[0], onCandidate, held[1], inside(point.add(grip)));
    }
  }

  @Override
  public void click(Point2D point) {
    place(point);
  }

  @Override
  public void paint(OverlayGraphics graphics) {
    draw(graphics.onScreen(), graphics::toScreen);
  }

  private boolean place(Point2D point) {
    Markup now = markup.getValue();
    DisplayedSample shown = sample.getValue();
    if (now == null || shown == null) {
      return false;
    }
    ViewerImage plate = shown.plate();
    double width =
        OverlayGraphics.inverse(plate.placement())
            .deltaTransform(plate.home().getWidth(), 0)
            .magnitude();
    return now.click(sheet.get(), onCandidate, inside(point), DETAIL * width);
  }

  private void draw(VectorGraphics pen, UnaryOperator<Point2D> onScreen) {
    Markup now = markup.getValue();
    if (now == null) {
      return;
    }
    var drawing =
        new MarkDrawing(
            pen,
            place -> {
              Point2D point = onScreen.apply(new Point2D(place.x(), place.y()));
              return new Place(point.getX(), point.getY());
            },
            TYPE_SIZE,
            Double.POSITIVE_INFINITY);
    List<Mark> marks =
        Stream.concat(now.marks().get().stream(), Stream.ofNullable(now.begun.get())).toList();
    for (int i = 0; i < marks.size(); i++) {
      if (sheet.get().has(marks.get(i))) {
        drawing.draw(
            marks.get(i),
            onCandidate,
            i + 1,
            i == now.selected.get() || i == now.marks().get().size());
      }
    }
  }

  /** Each as the number of its mark and of its point. */
  private Stream<int[]> handles(Markup now) {
    List<Mark> marks = now.marks().get();
    return IntStream.range(0, marks.size())
        .filter(i -> sheet.get().has(marks.get(i)))
        .boxed()
        .flatMap(
            i ->
                IntStream.range(0, marks.get(i).on(onCandidate).size())
                    .mapToObj(point -> new int[] {i, point}));
  }

  private Point2D at(Markup now, int[] handle) {
    Place place = now.marks().get().get(handle[0]).on(onCandidate).get(handle[1]);
    return new Point2D(place.x(), place.y());
  }

  /** To a tenth of a pixel, which is finer than any hand. */
  private Place inside(Point2D point) {
    Picture picture = Objects.requireNonNull(sample.getValue()).plate().picture();
    return new Place(
        Math.round(10 * Math.clamp(point.getX(), 0, picture.width() - 1)) / 10.0,
        Math.round(10 * Math.clamp(point.getY(), 0, picture.height() - 1)) / 10.0);
  }
}
