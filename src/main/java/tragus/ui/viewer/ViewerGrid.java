package tragus.ui.viewer;

import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Viewers in cells of one size, in as many columns as make their upright pictures largest. */
public final class ViewerGrid extends Pane {
  private static final double GAP = 8;
  private static final double BAR = 30;
  private static final double ASPECT = 0.75;

  public ViewerGrid(Node... viewers) {
    super(viewers);
    setMinSize(0, 0);
    setPrefSize(100, 100);
  }

  @Override
  protected void layoutChildren() {
    List<Node> cells = getManagedChildren();
    int count = cells.size();
    int columns = 1;
    for (int tried = 2; tried <= count; tried++) {
      if (count % tried == 0 && pictureHeight(tried, count) > pictureHeight(columns, count)) {
        columns = tried;
      }
    }
    double width = share(getWidth(), columns);
    double height = share(getHeight(), Math.max(1, count / columns));
    for (int i = 0; i < count; i++) {
      int row = i / columns;
      layoutInArea(
          cells.get(i),
          i % columns * (width + GAP),
          row * (height + GAP),
          width,
          height,
          0,
          HPos.CENTER,
          VPos.CENTER);
    }
  }

  private double pictureHeight(int columns, int count) {
    return Math.min(share(getWidth(), columns) / ASPECT, share(getHeight(), count / columns) - BAR);
  }

  private static double share(double room, int parts) {
    return Math.floor((room - GAP * (parts - 1)) / parts);
  }
}
