package tragus.ui.face;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Point2D;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.sample.Grid;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;
import tragus.ui.viewer.Cells;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.Overlay;
import tragus.ui.viewer.OverlayGraphics;
import tragus.ui.viewer.ViewerGrid;
import tragus.ui.viewer.ViewerImage;
import tragus.ui.viewer.Viewport;

/** A face as the matcher sees it: the crop and its three filtered images, with linked zoom. */
final class FaceStages extends VBox {
  private final Map<Stage, ImageViewer> viewers = new EnumMap<>(Stage.class);
  private final Viewport viewport = new Viewport();
  private final ObservableList<Integer> bagNumbers = FXCollections.observableArrayList(0);
  private final ObjectProperty<Integer> bag = new SimpleObjectProperty<>(0);
  private final Grid patches;
  private List<int[]> bags = List.of();

  public FaceStages(WindowContext desk, Grid patches, ObservableValue<String> stamp) {
    super(8);
    this.patches = patches;
    BooleanProperty grid = desk.layout().flag("patch-grid", false);
    var tiles = new ViewerGrid();
    Map.of(
            Stage.FACE_CROP, "Crop",
            Stage.DOG, "DoG",
            Stage.CSDN, "CSDN",
            Stage.GAUSSIAN, "Gaussian")
        .forEach((stage, title) -> viewers.put(stage, new ImageViewer(desk, title, viewport)));
    viewers.forEach(
        (stage, viewer) -> {
          viewer.frame().stamp().bind(stamp);
          viewer.frame().absence().set("Follows the eyes");
          viewer.add(graphics -> paint(graphics, grid.get()), grid, bag);
          tiles.getChildren().add(Controls.named(stage.spelling(), viewer));
        });
    var bagChoice = Controls.choice(bagNumbers, n -> n == 0 ? "No bag" : "Bag " + n, bag);
    getChildren()
        .addAll(
            Controls.row(
                Controls.toggle("Patch grid", Feather.GRID, grid),
                Controls.when(
                    Bindings.size(bagNumbers).greaterThan(1), Controls.named("bag", bagChoice))),
            Controls.growing(tiles));
  }

  public void show(Map<Stage, Raster> stages) {
    viewers.forEach(
        (stage, viewer) -> {
          Raster raster = stages.get(stage);
          viewer.show(raster == null ? null : ViewerImage.of(stage, raster));
        });
  }

  /** The patches of each bag of the chosen model; none without a model. */
  public void offer(List<int[]> modelBags) {
    bags = modelBags;
    bagNumbers.setAll(IntStream.rangeClosed(0, bags.size()).boxed().toList());
    bag.set(0);
  }

  private void paint(OverlayGraphics graphics, boolean grid) {
    if (grid) {
      Overlay.cells(
              patches,
              _ -> true,
              OverlayGraphics.MARK.deriveColor(0, 1, 1, 0.16),
              Color.TRANSPARENT)
          .paint(graphics);
      Point2D pointer = viewport.pointer.get();
      int under = pointer == null ? -1 : Cells.nearest(patches, pointer);
      Overlay.cells(patches, cell -> cell == under, Color.WHITE, Color.TRANSPARENT).paint(graphics);
    }
    Integer number = bag.get();
    if (number != null && number > 0) {
      int[] chosen = bags.get(number - 1);
      Overlay.cells(
              patches,
              cell -> Arrays.stream(chosen).anyMatch(patch -> patch == cell),
              Color.ORANGE,
              Color.ORANGE.deriveColor(0, 1, 1, 0.22))
          .paint(graphics);
    }
  }
}
