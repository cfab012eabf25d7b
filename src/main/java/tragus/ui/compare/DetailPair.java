package tragus.ui.compare;

import java.util.List;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import tragus.records.cases.Mark;
import tragus.ui.kit.Images;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.viewer.ViewerImage;
import tragus.vision.Cutout;
import tragus.vision.Framing;

/** The selected detail of both pictures, enlarged as the chart will show it. */
final class DetailPair extends HBox {
  private static final int PIXELS = 130;

  DetailPair(CompareModel model) {
    super(8);
    setAlignment(Pos.CENTER);
    var left = new ImageView();
    var right = new ImageView();
    getChildren().addAll(left, right);
    setId("detail-pair");
    managedProperty().bind(visibleProperty());
    model
        .markup
        .flatMap(markup -> Objects.requireNonNull(markup).selection())
        .subscribe(
            mark -> {
              DisplayedSample probe = model.probe.get();
              DisplayedSample candidate = model.candidate.get();
              setVisible(false);
              if (mark != null
                  && mark.kind() == Mark.Kind.DETAIL
                  && model.sheet().has(mark)
                  && probe != null
                  && candidate != null) {
                left.setImage(enlarged(probe.plate(), mark.onProbe()));
                right.setImage(enlarged(candidate.plate(), mark.onCandidate()));
                setVisible(true);
              }
            });
  }

  private static Image enlarged(ViewerImage plate, List<Mark.Place> square) {
    double side = 2 * Mark.reach(square);
    double radians = -Math.atan2(plate.placement().getMyx(), plate.placement().getMxx());
    return Images.of(
        Framing.cut(
            plate.picture(),
            new Cutout(square.getFirst().x(), square.getFirst().y(), side, side, radians),
            PIXELS));
  }
}
