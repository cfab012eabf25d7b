package tragus.ui.compare;

import java.util.List;
import java.util.Objects;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.surface.Colouring;
import tragus.ui.surface.Surface;
import tragus.ui.surface.SurfaceViewState;
import tragus.ui.surface.SurfaceViewer;
import tragus.ui.viewer.ViewerGrid;
import tragus.ui.words.DisplayText;
import tragus.vision.Palette;

/** Both ears in 3D under one camera, and the distance between their surfaces. */
final class SurfacePair extends VBox {
  private final SurfaceViewState rig = new SurfaceViewState();
  private final CompareModel model;
  private final SurfaceViewer left;
  private final SurfaceViewer right;

  SurfacePair(WindowContext desk, CompareModel model) {
    super(8);
    this.model = model;

    left = new SurfaceViewer(desk, "Probe", rig);
    right = new SurfaceViewer(desk, "Candidate", rig);
    String reach = DisplayText.decimal(Colouring.DISTANCE_REACH_MM, 0) + " mm";
    HBox key =
        ColourKey.of(
            "Probe lower by " + reach,
            "higher by " + reach,
            share -> Palette.signed(2 * share - 1));
    var apart = Controls.muted("");
    apart.setTooltip(
        new Tooltip(
            "After alignment and a slight bending, with large gaps counted as small ones. Strangers' ears come close too."));
    apart
        .textProperty()
        .bind(
            model
                .matcher
                .map(seen -> Objects.requireNonNull(seen).fit())
                .map(fit -> "Capped mean gap " + DisplayText.decimal(fit.millimetres(), 2) + " mm")
                .orElse(""));
    getChildren()
        .addAll(
            Controls.growing(new ViewerGrid(left, right)),
            Controls.row(
                SurfaceViewer.colourChoice(rig, List.of(Colouring.values())),
                Controls.when(
                    rig.colouring().isEqualTo(Colouring.DISTANCE).and(model.matcher.isNotNull()),
                    key),
                Controls.spacer(),
                apart));
    model.probe.subscribe(_ -> show());
    model.candidate.subscribe(_ -> show());
    model.matcher.subscribe(_ -> show());
    rig.colouring().subscribe(_ -> show());
  }

  /** The distance is known over the matcher's region alone, so that takes the whole ears' place. */
  private void show() {
    DisplayedSample probe = model.probe.get();
    DisplayedSample candidate = model.candidate.get();
    MatcherView view = model.matcher.get();
    MatcherView.Fit fit =
        view == null || rig.colouring().get() != Colouring.DISTANCE ? null : view.fit();
    show(left, probe, fit == null ? null : fit.probe());
    show(right, candidate, fit == null ? null : fit.candidate());
  }

  private static void show(
      SurfaceViewer viewer, @Nullable DisplayedSample likeness, @Nullable Surface region) {
    viewer.show(region != null || likeness == null ? region : likeness.surface());
    viewer
        .frame()
        .stamp()
        .set(likeness == null ? "" : region == null ? likeness.stamp() : likeness.matcherStamp());
  }
}
