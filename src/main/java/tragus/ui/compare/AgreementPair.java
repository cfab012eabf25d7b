package tragus.ui.compare;

import javafx.geometry.Point2D;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Grid;
import tragus.recognition.Agreement;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Images;
import tragus.ui.kit.Notice;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.viewer.Cells;
import tragus.ui.viewer.ColourRamp;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.OverlayGraphics;
import tragus.ui.viewer.ViewerGrid;
import tragus.ui.viewer.ViewerImage;
import tragus.ui.viewer.Viewport;
import tragus.ui.words.DisplayText;

/** Where the matcher finds the two alike: by patch for faces, by block for ears. */
final class AgreementPair extends VBox {
  private static final String CAUTION = "The matcher's view, not evidence";

  private final CompareModel model;

  AgreementPair(WindowContext desk, CompareModel model) {
    super(8);
    this.model = model;
    var viewport = new Viewport();
    var left = new ImageViewer(desk, "Probe", viewport);
    var right = new ImageViewer(desk, "Candidate", viewport);
    left.add(this::paint);
    right.add(this::paint);
    model.matcher.subscribe(
        view -> {
          left.show(view == null ? null : readingOut(view.probe(), view.agreement()));
          right.show(view == null ? null : readingOut(view.candidate(), view.agreement()));
          left.frame().stamp().set(stamp(model.probe.get()));
          right.frame().stamp().set(stamp(model.candidate.get()));
        });
    getChildren()
        .addAll(
            Controls.growing(new ViewerGrid(left, right)),
            Controls.row(
                ColourKey.of("Unlike", "Alike", ColourRamp::at),
                Controls.growing(
                    new Notice(
                        Notice.Tone.WARNING,
                        "This is the matcher's view and not evidence. Strangers agree in many places too."))),
            Controls.when(
                model.matcher.map(view -> view != null && view.agreement().folded()).orElse(false),
                Controls.muted(
                    "This method joins each patch with its twin on the other side of the face, so both sides get the same colours even where one is hidden.")));
  }

  private static String stamp(@Nullable DisplayedSample likeness) {
    return likeness == null || likeness.matcherStamp().isEmpty()
        ? CAUTION
        : CAUTION + " · " + likeness.matcherStamp();
  }

  private static ViewerImage readingOut(ViewerImage plate, Agreement agreement) {
    return ViewerImage.of(
        plate.picture(),
        (column, row) -> {
          int cell = Cells.nearest(agreement.grid(), new Point2D(column, row));
          return cell < 0 || Float.isNaN(agreement.similarity()[cell])
              ? "not compared"
              : "similarity " + DisplayText.decimal(agreement.similarity()[cell], 2);
        });
  }

  /** Patches overlap, so each is drawn as the square at its middle that is nearest to it. */
  private void paint(OverlayGraphics pen) {
    MatcherView view = model.matcher.get();
    if (view == null) {
      return;
    }
    Grid grid = view.agreement().grid();
    double inset = (grid.size() - grid.stride()) / 2.0 - 0.5;
    for (int cell = 0; cell < grid.cells(); cell++) {
      float similarity = view.agreement().similarity()[cell];
      if (!Float.isNaN(similarity)) {
        pen.box(
            grid.leftOf(cell) + inset,
            grid.topOf(cell) + inset,
            grid.stride(),
            grid.stride(),
            Color.TRANSPARENT,
            Images.colour(ColourRamp.at(similarity)).deriveColor(0, 1, 1, 0.55));
      }
    }
  }
}
