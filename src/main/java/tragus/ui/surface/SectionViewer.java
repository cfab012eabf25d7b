package tragus.ui.surface;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;
import tragus.ui.kit.WindowContext;
import tragus.ui.viewer.OverlayGraphics;
import tragus.ui.viewer.ResizableCanvas;
import tragus.ui.viewer.ViewerFrame;

/** One cut through two aligned surfaces, drawn to scale on a grid. */
public final class SectionViewer extends StackPane {
  private static final Color PROBE = Color.web("#ffb000");
  private static final Color CANDIDATE = Color.web("#5aa9ff");
  private static final int GRID_MM = 5;

  private final ViewerFrame frame;
  private final ResizableCanvas plot =
      new ResizableCanvas() {
        @Override
        protected void paint(GraphicsContext g) {
          plot(g);
        }
      };
  private CrossSection probe = CrossSection.NONE;
  private CrossSection candidate = CrossSection.NONE;

  public SectionViewer(WindowContext desk) {
    frame = new ViewerFrame(desk, "Cross-section", plot);
    frame
        .readout()
        .set("Squares of " + GRID_MM + " mm. Dim was not compared.\nThe ruler moves the cut.");
    setMinSize(0, 0);
    getChildren().add(frame);
  }

  public ViewerFrame frame() {
    return frame;
  }

  /** Cuts what two viewers show, along a ruler or else across the middle, and marks it in both. */
  public void cut(SurfaceViewer ofProbe, SurfaceViewer ofCandidate, @Nullable Ruler ruler) {
    Surface one = ofProbe.shown();
    Surface other = ofCandidate.shown();
    frame.filled(one != null && other != null);
    if (one == null || other == null) {
      clear(ofProbe, ofCandidate);
      return;
    }
    Ruler line = ruler == null ? CrossSection.across(one) : ruler;
    probe = CrossSection.of(one, line);
    candidate = CrossSection.of(other, line);
    show(ofProbe, ofCandidate);
  }

  public void clear(SurfaceViewer ofProbe, SurfaceViewer ofCandidate) {
    probe = CrossSection.NONE;
    candidate = CrossSection.NONE;
    show(ofProbe, ofCandidate);
  }

  private void show(SurfaceViewer ofProbe, SurfaceViewer ofCandidate) {
    ofProbe.trace(probe, PROBE);
    ofCandidate.trace(candidate, CANDIDATE);
    plot.repaint();
  }

  private void plot(GraphicsContext g) {
    List<Point2D> all = Stream.concat(probe.points(), candidate.points()).map(probe::flat).toList();
    if (all.isEmpty()) {
      return;
    }
    DoubleSummaryStatistics x = all.stream().mapToDouble(Point2D::getX).summaryStatistics();
    DoubleSummaryStatistics z = all.stream().mapToDouble(Point2D::getY).summaryStatistics();
    double width = plot.getWidth();
    double height = plot.getHeight();
    double scale =
        Math.min(
            width / (x.getMax() - x.getMin() + GRID_MM),
            height / (z.getMax() - z.getMin() + GRID_MM));
    double left = (width - scale * (x.getMin() + x.getMax())) / 2;
    double level = (height + scale * (z.getMin() + z.getMax())) / 2;

    g.setLineWidth(1);
    g.setStroke(Color.gray(1, 0.14));
    double square = GRID_MM * scale;
    for (double at = left % square; at < width; at += square) {
      g.strokeLine(at, 0, at, height);
    }
    for (double at = level % square; at < height; at += square) {
      g.strokeLine(0, at, width, at);
    }

    var scaled = new Affine(scale, 0, left, 0, -scale, level);
    Function<Point3D, Point2D> toScreen = point -> scaled.transform(probe.flat(point));
    g.setLineWidth(2);
    candidate.paint(g, CANDIDATE, toScreen);
    probe.paint(g, PROBE, toScreen);
    probe.letter(new OverlayGraphics(g, new Affine()), toScreen);
    g.setFont(Font.font("Inter", 12));
    g.setTextAlign(TextAlignment.RIGHT);
    g.setFill(PROBE);
    g.fillText("Probe", width - 10, 20);
    g.setFill(CANDIDATE);
    g.fillText("Candidate", width - 10, 36);
  }
}
