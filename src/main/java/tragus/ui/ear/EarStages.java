package tragus.ui.ear;

import java.util.EnumMap;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.sample.Grid;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.core.sample.SurfaceType;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;
import tragus.ui.viewer.Cells;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.MouseTool;
import tragus.ui.viewer.Overlay;
import tragus.ui.viewer.OverlayGraphics;
import tragus.ui.viewer.TypeLegend;
import tragus.ui.viewer.ViewerGrid;
import tragus.ui.viewer.ViewerImage;
import tragus.ui.viewer.Viewport;

/** An ear as the matcher sees it: depth, H, K and surface types, with linked zoom. */
final class EarStages extends HBox {
  private final Map<Stage, ImageViewer> viewers = new EnumMap<>(Stage.class);
  private final Viewport viewport = new Viewport();
  private final ObjectProperty<@Nullable SurfaceType> isolated;
  private final TypeLegend legend;
  private final Grid blocks;
  private Map<Stage, Raster> stages = Map.of();

  /** The isolated type and the marked pixel are shared with the 3D viewer. */
  public EarStages(
      WindowContext desk,
      Grid blocks,
      ObjectProperty<@Nullable SurfaceType> isolated,
      ObjectProperty<@Nullable Point2D> marked,
      ObservableValue<String> stamp) {
    super(8);
    this.blocks = blocks;
    this.isolated = isolated;
    legend = new TypeLegend(isolated);
    BooleanProperty grid = desk.layout().flag("block-grid", false);
    var tiles = new ViewerGrid();
    Map.of(
            Stage.EAR_REGION, "Depth",
            Stage.MEAN_CURVATURE, "H",
            Stage.GAUSSIAN_CURVATURE, "K",
            Stage.SURFACE_TYPES, "Types")
        .forEach((stage, title) -> viewers.put(stage, new ImageViewer(desk, title, viewport)));
    viewers.forEach(
        (stage, viewer) -> {
          viewer.frame().stamp().bind(stamp);
          viewer.frame().absence().set("Follows the ear's position");
          viewer.add(graphics -> paint(graphics, grid.get(), marked.get()), grid, marked);
          viewer.use(
              new MouseTool() {
                @Override
                public void click(Point2D point) {
                  marked.set(point);
                }
              });
          tiles.getChildren().add(Controls.named(stage.spelling(), viewer));
        });
    viewport.pointer.subscribe(_ -> count());
    isolated.subscribe(_ -> show(stages));
    var gridSwitch = Controls.styled(Controls.toggle("Block grid", Feather.GRID, grid), "small");
    javafx.scene.layout.VBox.setMargin(gridSwitch, new Insets(6, 0, 0, 4));
    legend.getChildren().add(gridSwitch);
    var side = new ScrollPane(legend);
    side.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    side.setMinWidth(USE_PREF_SIZE);
    getChildren().addAll(Controls.growing(tiles), side);
  }

  public void show(Map<Stage, Raster> shown) {
    stages = shown;
    viewers.forEach(
        (stage, viewer) -> {
          Raster raster = stages.get(stage);
          viewer.show(raster == null ? null : image(stage, raster));
        });
    count();
  }

  private ViewerImage image(Stage stage, Raster raster) {
    ViewerImage image = ViewerImage.of(stage, raster);
    return stage == Stage.SURFACE_TYPES
        ? image.recoloured(TypeLegend.picture(raster, isolated.get()))
        : image;
  }

  private int blockUnderCursor() {
    Point2D pointer = viewport.pointer.get();
    return pointer == null ? -1 : Cells.nearest(blocks, pointer);
  }

  private void count() {
    Raster types = stages.get(Stage.SURFACE_TYPES);
    int block = blockUnderCursor();
    legend.count(
        block < 0 ? "Whole region" : "Block " + (block + 1) + " of " + blocks.cells(),
        types == null
            ? new int[SurfaceType.values().length]
            : Cells.typeCounts(types, blocks, block));
  }

  private void paint(OverlayGraphics graphics, boolean grid, @Nullable Point2D marked) {
    if (grid) {
      Overlay.cells(blocks, _ -> true, Color.rgb(0, 0, 0, 0.5), Color.TRANSPARENT).paint(graphics);
    }
    int under = blockUnderCursor();
    Overlay.cells(blocks, cell -> cell == under, OverlayGraphics.MARK, Color.TRANSPARENT)
        .paint(graphics);
    if (marked != null) {
      graphics.cross(marked, Color.YELLOW);
    }
  }
}
