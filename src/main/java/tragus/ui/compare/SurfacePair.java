package tragus.ui.compare;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.recognition.method.AlignedPair;
import tragus.recognition.method.GapFigures;
import tragus.ui.kit.Controls;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.markup.MarkTool;
import tragus.ui.surface.Colouring;
import tragus.ui.surface.Ruler;
import tragus.ui.surface.SectionViewer;
import tragus.ui.surface.SurfaceViewState;
import tragus.ui.surface.SurfaceViewer;
import tragus.ui.viewer.ViewerGrid;
import tragus.ui.words.DisplayText;
import tragus.vision.Palette;

/**
 * Both whole ears in 3D under one camera, with the distance between them and a cut through both.
 */
final class SurfacePair extends VBox {
  private final SurfaceViewState rig = new SurfaceViewState();
  private final BooleanProperty cutting = new SimpleBooleanProperty();
  private final HBox figures = Controls.named("gap", Controls.row());
  private final StringProperty exported = new SimpleStringProperty("");
  private final CompareModel model;
  private final SurfaceViewer left;
  private final SurfaceViewer right;
  private final SectionViewer section;
  private @Nullable Ruler line;

  SurfacePair(WindowContext desk, CompareModel model) {
    super(8);
    this.model = model;
    left = new SurfaceViewer(desk, "Probe", rig);
    right = new SurfaceViewer(desk, "Candidate", rig);
    new MarkTool(model.markup, model::sheet, model.probe, false)
        .install(Controls.named("probe-surface", left), () -> onSurface(model.probe.get(), false));
    new MarkTool(model.markup, model::sheet, model.candidate, true)
        .install(
            Controls.named("candidate-surface", right),
            () -> onSurface(model.candidate.get(), true));
    section = Controls.named("section", new SectionViewer(desk));
    BooleanBinding aligned = model.matcher.isNotNull();
    BooleanBinding mapped = rig.colouring().isEqualTo(Colouring.DISTANCE).and(aligned);
    String reach = DisplayText.decimal(AlignedPair.REACH_MM, 0) + " mm";
    HBox key =
        ColourKey.of(
            "Probe lower by " + reach,
            "higher by " + reach,
            share -> Palette.signed(2 * share - 1));
    Button export =
        Controls.button(
            "Export meshes…",
            Feather.BOX,
            () -> desk.choosers().folder("Export the aligned meshes").ifPresent(this::export));
    getChildren()
        .addAll(
            Controls.growing(
                new ViewerGrid(left, right, Controls.when(cutting.and(aligned), section))),
            Controls.row(
                SurfaceViewer.colourChoice(rig, List.of(Colouring.values())),
                Controls.spacer(),
                Controls.when(
                    aligned,
                    Controls.row(
                        Controls.styled(
                            Controls.named(
                                "cut", Controls.toggle("Cross-section", Feather.SCISSORS, cutting)),
                            "small"),
                        Controls.styled(export, "small")))),
            Controls.when(mapped, Controls.row(key, Controls.muted(AlignedPair.NOT_COMPARED))),
            Controls.when(rig.colouring().isEqualTo(Colouring.TYPE), ColourKey.ofSurfaceTypes()),
            Controls.when(aligned, figures),
            new JobBar(model.exporting),
            new Notice(Notice.Tone.SUCCESS, exported));
    model.probe.subscribe(_ -> show());
    model.candidate.subscribe(_ -> show());
    model.matcher.subscribe(_ -> show());
    cutting.subscribe(_ -> cut());
    for (SurfaceViewer viewer : List.of(left, right)) {
      viewer
          .ruler()
          .subscribe(
              ruler -> {
                line = ruler == null ? line : ruler;
                cut();
              });
    }
  }

  /** A candidate that was mirrored to fit has its columns reversed. */
  private Affine onSurface(@Nullable DisplayedSample sample, boolean candidate) {
    var way = sample == null ? new Affine() : new Affine(sample.onSurface());
    MatcherView.Fit fit = fit();
    if (candidate && fit != null && fit.gap().pair().referenceMirrored()) {
      way.prepend(-1, 0, fit.candidate().columns() - 1, 0, 1, 0);
    }
    return way;
  }

  private MatcherView.@Nullable Fit fit() {
    MatcherView view = model.matcher.get();
    return view == null ? null : view.fit();
  }

  /** Until the two are aligned, and in a blind review, each ear shows as it was scanned. */
  private void show() {
    DisplayedSample probe = model.probe.get();
    DisplayedSample candidate = model.candidate.get();
    MatcherView.Fit fit = fit();
    left.show(fit != null ? fit.probe() : probe == null ? null : probe.surface());
    right.show(fit != null ? fit.candidate() : candidate == null ? null : candidate.surface());
    boolean mirrored = fit != null && fit.gap().pair().referenceMirrored();
    left.frame().stamp().set(probe == null ? "" : probe.stamp());
    right
        .frame()
        .stamp()
        .set(candidate == null ? "" : DisplayText.stamp(candidate.synthetic(), mirrored));
    section.frame().stamp().set(DisplayText.stamp(model.synthetic(), mirrored));
    exported.set("");
    figures.getChildren().clear();
    if (fit != null) {
      GapFigures gap = fit.gap().figures();
      var words = new VBox(Controls.text(gap.inWords()), Controls.muted(gap.usualInWords()));
      figures.getChildren().addAll(new GapScale(gap), Controls.growing(words));
    }
    cut();
  }

  private void cut() {
    if (cutting.get() && fit() != null) {
      section.cut(left, right, line);
    } else {
      section.clear(left, right);
    }
  }

  private void export(Path folder) {
    model.export(
        folder,
        files ->
            exported.set(
                "Saved %s and %s in %s."
                    .formatted(
                        files.getFirst().getFileName(), files.getLast().getFileName(), folder)));
  }
}
