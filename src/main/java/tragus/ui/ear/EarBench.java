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
import tragus.core.sample.Sample;
import tragus.recognition.ear.EarViews;
import tragus.recognition.ear.method.WholeEar;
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
  /** How much the 3D view shows. */
  private enum Extent {
    EAR("Ear"),
    REGION("Region"),
    SCAN("Scan");

    private final String label;

    Extent(String label) {
      this.label = label;
    }
  }

  private final ObjectProperty<Extent> extent = new SimpleObjectProperty<>(Extent.EAR);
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
            Controls.segments(List.of(Extent.values()), one -> one.label, extent),
            SurfaceViewer.colourChoice(rig, Colouring.OF_ONE_SURFACE));
    solid
        .frame()
        .stamp()
        .bind(extent.flatMap(now -> now == Extent.REGION ? model.cropStamp() : model.stamp()));
    solid
        .frame()
        .absence()
        .bind(
            extent.map(
                now ->
                    now == Extent.SCAN ? "Building the surface…" : "Follows the ear's position"));
    model
        .placement()
        .depicted()
        .subscribe(
            _ -> {
              wholeScan = null;
              onScan.set(null);
              onRegion.set(null);
              startAfresh();
            });
    model.placement().seen().subscribe(_ -> showSolid());
    extent.subscribe(
        now -> {
          solid.marked().unbindBidirectional(onRegion);
          solid.marked().unbindBidirectional(onScan);
          solid.marked().set(null);
          if (now != Extent.EAR) {
            solid.marked().bindBidirectional(now == Extent.SCAN ? onScan : onRegion);
          }
          startAfresh();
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
          if (marked != null && extent.get() == Extent.SCAN) {
            pen.cross(marked, Color.YELLOW);
          }
        },
        onScan,
        extent);
    var stages = new EarStages(desk, EarViews.BLOCKS, rig.isolated(), onRegion, model.cropStamp());
    model
        .placement()
        .seen()
        .subscribe(seen -> stages.show(seen == null ? Map.of() : seen.stages()));
    var above =
        new SplitPane(Controls.padded(Controls.named("scan", scan)), Controls.padded(solid));
    above.setDividerPositions(0.4);
    var split =
        new SplitPane(desk.layout().remember(above, "probe-ear-above"), Controls.padded(stages));
    split.setOrientation(Orientation.VERTICAL);
    split.setDividerPositions(0.6);
    return desk.layout().remember(split, "probe-ear");
  }

  private void startAfresh() {
    meshing.forget();
    solid.show(null);
    rig.reset();
    showSolid();
  }

  private void showSolid() {
    MatcherInput seen = model.placement().seen().get();
    if (extent.get() == Extent.SCAN) {
      showScan();
    } else if (extent.get() == Extent.EAR && seen != null) {
      meshing.follow(
          () -> {
            WholeEar whole = WholeEar.of((Sample.Ear) seen.sample());
            return Surface.ofScan(whole.points(), whole.stages());
          },
          solid::show);
    } else {
      meshing.forget();
      solid.show(seen == null ? null : seen.region());
    }
  }

  private void showScan() {
    solid.show(wholeScan);
    DisplayedCapture depicted = model.placement().depicted().get();
    if (wholeScan == null && depicted != null && depicted.capture() instanceof Capture.Scan read) {
      meshing.load(
          () -> Surface.ofScan(read.scan(), WholeScan.stages(read.scan())),
          surface -> {
            wholeScan = surface;
            solid.show(surface);
          });
    }
  }
}
