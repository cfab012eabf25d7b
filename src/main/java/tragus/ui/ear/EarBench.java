package tragus.ui.ear;

import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import tragus.recognition.ear.EarViews;
import tragus.recognition.ear.method.WholeScan;
import tragus.recognition.method.Capture;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.BenchContext;
import tragus.ui.landmarks.DisplayedCapture;
import tragus.ui.landmarks.LandmarkTool;
import tragus.ui.landmarks.MatcherInput;
import tragus.ui.surface.Colouring;
import tragus.ui.surface.Surface;
import tragus.ui.surface.SurfaceViewState;
import tragus.ui.surface.SurfaceViewer;
import tragus.ui.viewer.ImageViewer;

/** An ear probe: the scan with its handles, the surface in 3D, and what the matcher gets. */
final class EarBench {
  private final ObjectProperty<Boolean> whole = new SimpleObjectProperty<>(false);
  private final ObjectProperty<@Nullable Point2D> onScan = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Point2D> onRegion = new SimpleObjectProperty<>();
  private final SurfaceViewState rig = new SurfaceViewState();
  private final BenchContext model;
  private final SurfaceViewer solid;
  private final Job meshing;
  private @Nullable Surface wholeScan;

  private EarBench(BenchContext model, WindowContext desk) {
    this.model = model;
    meshing = desk.tasks().job();
    solid =
        new SurfaceViewer(
            desk,
            "3D",
            rig,
            Controls.segments(List.of(false, true), all -> all ? "Scan" : "Region", whole),
            SurfaceViewer.colourChoice(rig, Colouring.OF_ONE_SURFACE));
    solid.frame().stamp().bind(whole.flatMap(all -> all ? model.stamp() : model.cropStamp()));
    solid
        .frame()
        .absence()
        .bind(whole.map(all -> all ? "Building the surface…" : "Follows the ear's position"));
    model
        .placement()
        .depicted()
        .subscribe(
            _ -> {
              meshing.forget();
              wholeScan = null;
              onScan.set(null);
              onRegion.set(null);
              rig.reset();
              showSolid();
            });
    model.placement().seen().subscribe(_ -> showSolid());
    whole.subscribe(
        all -> {
          solid.marked().unbindBidirectional(all ? onRegion : onScan);
          solid.marked().bindBidirectional(all ? onScan : onRegion);
          rig.reset();
          showSolid();
        });
    rig.isolated().subscribe((_, _) -> rig.colouring().set(Colouring.TYPE));
  }

  public static Node of(BenchContext model) {
    return new EarBench(model, model.desk()).view(model.desk());
  }

  private Node view(WindowContext desk) {
    ImageViewer scan = LandmarkTool.viewer(desk, "Scan", model.placement(), onScan::set);
    scan.frame().stamp().bind(model.stamp());
    scan.add(
        pen -> {
          Point2D marked = onScan.get();
          if (marked != null && whole.get()) {
            pen.cross(marked, Color.YELLOW);
          }
        },
        onScan,
        whole);
    var stages = new EarStages(desk, EarViews.BLOCKS, rig.isolated(), onRegion, model.cropStamp());
    model
        .placement()
        .seen()
        .subscribe(seen -> stages.show(seen == null ? Map.of() : seen.stages()));
    var above =
        new SplitPane(Controls.padded(Controls.named("scan", scan)), Controls.padded(solid));
    above.setDividerPositions(0.44);
    var split =
        new SplitPane(desk.layout().remember(above, "probe-ear-above"), Controls.padded(stages));
    split.setOrientation(Orientation.VERTICAL);
    split.setDividerPositions(0.6);
    return desk.layout().remember(split, "probe-ear");
  }

  private void showSolid() {
    MatcherInput seen = model.placement().seen().get();
    DisplayedCapture depicted = model.placement().depicted().get();
    solid.show(whole.get() ? wholeScan : seen == null ? null : seen.region());
    if (whole.get()
        && wholeScan == null
        && depicted != null
        && depicted.capture() instanceof Capture.Scan read) {
      meshing.load(
          () -> Surface.ofScan(read.scan(), WholeScan.stages(read.scan())),
          surface -> {
            wholeScan = surface;
            showSolid();
          });
    }
  }
}
