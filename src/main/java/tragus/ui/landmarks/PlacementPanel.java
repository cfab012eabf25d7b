package tragus.ui.landmarks;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Side;
import tragus.recognition.method.Quality;
import tragus.ui.kit.Controls;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Values;
import tragus.ui.words.DisplayText;

/** Offers to change the landmarks, and shows the quality of the crop that they give. */
public final class PlacementPanel extends VBox {
  public PlacementPanel(Placement placement) {
    super(8);
    ObservableValue<Boolean> sided =
        Values.part(placement.depicted(), DisplayedCapture::hasSides, false);
    var advice = Controls.muted("");
    advice
        .textProperty()
        .bind(Values.part(placement.depicted(), shown -> shown.viewer().handles().advice(), ""));
    Button undo =
        small("Undo changes", () -> placement.landmarks().set(placement.found().getFirst()));
    Button again = small("Place anew", placement::clear);
    undo.disableProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> asFound(placement), placement.landmarks(), placement.depicted()));
    again
        .disableProperty()
        .bind(
            placement
                .landmarks()
                .isNull()
                .and(placement.clicks().isEqualTo(List.of()))
                .and(placement.profile().not()));
    Button profile =
        Controls.when(
            Values.part(
                placement.depicted(),
                shown -> shown.viewer().handles().inProfile().isPresent(),
                false),
            Controls.named("profile", small("Profile", placement::clearForProfile)));
    Controls.hinted(profile, "Place a head that is seen from the side, by its eye, nose and mouth");
    var quality = new VBox(4);
    placement
        .seen()
        .subscribe(
            seen ->
                quality
                    .getChildren()
                    .setAll(
                        seen == null
                            ? List.of()
                            : seen.quality().stream().map(PlacementPanel::figure).toList()));
    getChildren()
        .addAll(
            new JobBar(placement.cropping()),
            Controls.when(placement.landmarks().isNotNull(), advice),
            Controls.when(
                sided,
                Controls.segments(
                    List.of(Side.values()),
                    side -> DisplayText.capitalised(side.spelling()) + " ear",
                    placement.side())),
            new FlowPane(6, 6, again, profile, undo),
            Controls.when(placement.seen().isNotNull(), quality));
  }

  private static boolean asFound(Placement placement) {
    Landmarks now = placement.landmarks().get();
    return placement.found().isEmpty() || placement.found().getFirst().equals(now);
  }

  private static HBox figure(Quality quality) {
    HBox fact = Controls.fact(quality.name(), quality.value());
    if (quality.poor()) {
      fact.getChildren().add(Controls.badge("Poor", Styles.WARNING));
    }
    return fact;
  }

  private static Button small(String text, Runnable action) {
    return Controls.styled(Controls.button(text, action), Styles.SMALL);
  }
}
