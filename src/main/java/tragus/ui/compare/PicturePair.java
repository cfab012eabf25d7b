package tragus.ui.compare;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import tragus.records.cases.Act.Aid;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.markup.MarkTool;
import tragus.ui.viewer.Blend;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.Tone;
import tragus.ui.viewer.ViewerGrid;
import tragus.ui.viewer.Viewport;
import tragus.ui.words.DisplayText;

/** Both pictures with linked zoom, and the aids that lay one over the other. */
final class PicturePair extends VBox {
  private final CompareModel model;
  private final ImageViewer left;
  private final ImageViewer right;
  private final Slider share = new Slider(0, 1, 0.5);
  private final Timeline blink;
  private boolean blinked;

  PicturePair(WindowContext desk, CompareModel model) {
    super(8);
    this.model = model;
    var viewport = new Viewport();
    left = Controls.named("probe-picture", new ImageViewer(desk, "Probe", viewport));
    right = Controls.named("candidate-picture", new ImageViewer(desk, "Candidate", viewport));
    blink =
        new Timeline(
            new KeyFrame(
                Duration.millis(600),
                _ -> {
                  blinked = !blinked;
                  show();
                }));
    blink.setCycleCount(Animation.INDEFINITE);
    HBox aids = Controls.row();
    Arrays.stream(Aid.values()).map(this::toggle).forEach(aids.getChildren()::add);
    aids.getChildren()
        .addAll(
            Controls.when(model.aid.map(aid -> aid != Aid.BLINK).orElse(false), share),
            Controls.muted("These aids can bias toward \"same\". Each use is logged."));
    getChildren()
        .addAll(
            Controls.growing(new ViewerGrid(left, right)),
            Forms.pair(new ToneBar("probe", left.tone()), new ToneBar("candidate", right.tone())),
            aids);
    new MarkTool(model.markup, model::sheet, model.probe, false).install(left);
    new MarkTool(model.markup, model::sheet, model.candidate, true).install(right);
    left.tone().subscribe((_, _) -> show());
    right.tone().subscribe((_, _) -> show());
    model.probe.subscribe(
        _ -> {
          viewport.fit();
          show();
        });
    model.candidate.subscribe(_ -> show());
    share.valueProperty().subscribe(_ -> show());
    model.aid.subscribe(_ -> show());
    sceneProperty().subscribe(_ -> show());
  }

  private ToggleButton toggle(Aid aid) {
    var toggle =
        Controls.styled(new ToggleButton(DisplayText.capitalised(aid.spelling())), "small");
    toggle.setMinWidth(USE_PREF_SIZE);
    toggle.setOnAction(
        _ -> {
          boolean wanted = toggle.isSelected();
          toggle.setSelected(false);
          model.use(wanted ? aid : null);
        });
    model.aid.subscribe(now -> toggle.setSelected(now == aid));
    return toggle;
  }

  private void show() {
    DisplayedSample probe = model.probe.get();
    DisplayedSample candidate = model.candidate.get();
    Aid aid = model.aid.get();
    Blend blend = probe == null || aid == null ? null : blend(probe, aid);
    left.show(probe == null ? null : probe.plate());
    right.show(candidate == null ? null : candidate.plate(), blend);
    left.frame().stamp().set(stamp("", probe, left));
    right
        .frame()
        .stamp()
        .set(
            stamp(
                aid == null ? "" : DisplayText.capitalised(aid.spelling()) + " with the probe",
                candidate,
                right));
    if (aid == Aid.BLINK && getScene() != null) {
      blink.play();
    } else {
      blink.stop();
    }
  }

  private Blend blend(DisplayedSample probe, Aid aid) {
    return switch (aid) {
      case OVERLAY -> new Blend(probe.plate(), share.getValue(), 0);
      case WIPE -> new Blend(probe.plate(), 1, share.getValue());
      case BLINK -> new Blend(probe.plate(), blinked ? 1 : 0, 0);
    };
  }

  private static String stamp(String aid, @Nullable DisplayedSample sample, ImageViewer viewer) {
    return Stream.of(
            aid,
            sample == null ? "" : sample.stamp(),
            viewer.tone().get().equals(Tone.PLAIN) ? "" : "Tones adjusted")
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" · "));
  }
}
