package tragus.ui.compare;

import java.util.List;
import java.util.Objects;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tragus.imaging.Palette;
import tragus.ui.candidates.Likeness;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Desk;
import tragus.ui.kit.Words;
import tragus.ui.surface.Colouring;
import tragus.ui.surface.Rig;
import tragus.ui.surface.SurfaceViewer;
import tragus.ui.viewer.Tiles;

/** Both ears in 3D under one camera, and the distance between their surfaces. */
final class SurfacePair extends VBox {
  private final CompareModel model;
  private final SurfaceViewer left;
  private final SurfaceViewer right;

  SurfacePair(Desk desk, CompareModel model) {
    super(8);
    this.model = model;
    var rig = new Rig();
    left = new SurfaceViewer(desk, "Probe", rig);
    right = new SurfaceViewer(desk, "Candidate", rig);
    String reach = Words.decimal(Colouring.DISTANCE_REACH_MM, 0) + " mm";
    HBox key =
        ColourKey.of(
            "Probe lower by " + reach,
            "higher by " + reach,
            share -> Palette.signed(2 * share - 1));
    var apart = Controls.muted("");
    apart
        .textProperty()
        .bind(
            model
                .matcher
                .map(seen -> Objects.requireNonNull(seen).fit())
                .map(fit -> Words.decimal(fit.millimetres(), 2) + " mm apart after alignment")
                .orElse(""));
    getChildren()
        .addAll(
            Controls.growing(new Tiles(left, right)),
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
  }

  private void show() {
    Likeness probe = model.probe.get();
    Likeness candidate = model.candidate.get();
    MatcherView view = model.matcher.get();
    MatcherView.Fit fit = view == null ? null : view.fit();
    left.show(fit != null ? fit.probe() : probe == null ? null : probe.surface());
    right.show(candidate == null ? null : candidate.surface());
    left.frame().stamp().set(probe == null ? "" : probe.stamp());
    right.frame().stamp().set(candidate == null ? "" : candidate.stamp());
  }
}
