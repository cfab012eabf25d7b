package tragus.ui.face;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import tragus.recognition.face.FaceViews;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.BenchContext;
import tragus.ui.landmarks.LandmarkTool;
import tragus.ui.viewer.ImageViewer;

/** A face probe: the picture with its eyes, beside what the matcher gets. */
final class FaceBench {
  private FaceBench() {}

  public static Node of(BenchContext model) {
    WindowContext desk = model.desk();
    ImageViewer picture = LandmarkTool.viewer(desk, "Picture", model.placement(), _ -> {});
    picture.frame().stamp().bind(model.stamp());
    var stages = new FaceStages(desk, FaceViews.PATCHES, model.stamp());
    model
        .placement()
        .seen()
        .subscribe(seen -> stages.show(seen == null ? Map.of() : seen.stages()));
    model.bags().subscribe(stages::offer);
    var split =
        new SplitPane(Controls.padded(Controls.named("picture", picture)), Controls.padded(stages));
    split.setDividerPositions(0.5);
    return desk.layout().remember(split, "probe-face");
  }
}
