package tragus.ui.probe;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Track;
import tragus.records.searches.Step;
import tragus.search.Probe;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.Images;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Values;
import tragus.ui.kit.WindowContext;
import tragus.ui.methods.SampleViewers;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.OverlayGraphics;
import tragus.ui.viewer.ViewerImage;
import tragus.ui.viewer.Viewport;

/** Steps through a video, and takes one frame or the best frames of one person. */
final class ClipDialog {
  private static final double PORTRAIT_HEIGHT = 66;

  private ClipDialog() {}

  static void show(
      WindowContext desk,
      Probe clip,
      String name,
      NetworkShelf networks,
      Consumer<List<Probe>> taken) {
    var model = new ClipModel(desk.tasks(), clip, name, networks);
    HBox body = Forms.dressed(new HBox(14, Controls.growing(player(desk, model)), people(model)));
    body.setPrefSize(900, 480);
    Consumer<List<Probe>> take =
        frames -> {
          desk.dialogs().close();
          taken.accept(frames);
        };
    Button frame =
        Controls.named(
            "use-frame", Controls.button("Use this frame", () -> take.accept(model.frameOnShow())));
    frame.disableProperty().bind(model.shown.isNull());
    Button person =
        Controls.named(
            "use-track",
            Controls.styled(
                Controls.button(
                    "Use this person's best frames", () -> take.accept(model.bestFrames())),
                Styles.ACCENT));
    person.disableProperty().bind(model.chosen.isNull());
    desk.dialogs().show(name, body, Forms.cancel(desk), frame, person);
    // Following an hour of video takes long, and nobody would see the result.
    desk.dialogs().whenClosed(model.following::cancel);
  }

  private static Node player(WindowContext desk, ClipModel model) {
    var viewer = new ImageViewer(desk, "Video", new Viewport());
    model.shown.subscribe(
        frame -> viewer.show(frame == null ? null : ViewerImage.photograph(frame.picture())));
    viewer.add(
        pen ->
            model
                .sighting()
                .ifPresent(
                    face -> {
                      Rectangle2D box =
                          SampleViewers.of(model.modality()).handles().outline(face, 1);
                      pen.box(
                          box.getMinX(),
                          box.getMinY(),
                          box.getWidth(),
                          box.getHeight(),
                          OverlayGraphics.MARK,
                          Color.TRANSPARENT);
                    }),
        model.shown,
        model.chosen);

    var slider = Controls.named("frames", Controls.styled(new Slider(), Styles.SMALL));
    slider.maxProperty().bind(model.frames.subtract(1));
    slider.setBlockIncrement(1);
    // The slider is short until the frames are counted, and must not drag the wanted frame back.
    slider
        .valueProperty()
        .subscribe(
            (_, value) -> {
              if (model.frames.get() > 0) {
                model.wanted.set((int) Math.round(value.doubleValue()));
              }
            });
    model.wanted.subscribe(number -> slider.setValue(number.doubleValue()));
    model.frames.subscribe((_, _) -> slider.setValue(model.wanted.get()));

    Label place = Controls.named("frame-place", new Label());
    place.setMinWidth(210);
    place
        .textProperty()
        .bind(
            Values.part(
                model.shown,
                frame ->
                    new Step.Frame(frame.number(), frame.seconds()).description()
                        + (frame.damaged() ? ", damaged" : ""),
                ""));
    return Controls.column(
        Controls.growing(viewer),
        Controls.row(
            Controls.named(
                "previous-frame",
                Controls.iconButton(
                    "The frame before", Feather.CHEVRON_LEFT, () -> model.step(-1))),
            Controls.named(
                "next-frame",
                Controls.iconButton("The next frame", Feather.CHEVRON_RIGHT, () -> model.step(1))),
            Controls.growing(slider),
            place),
        new JobBar(model.decoding));
  }

  private static Node people(ClipModel model) {
    ListView<ClipModel.Someone> list = Controls.named("tracks", new ListView<>(model.people));
    list.setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(ClipModel.@Nullable Someone someone, boolean empty) {
                super.updateItem(someone, empty);
                setGraphic(empty || someone == null ? null : card(someone));
              }
            });
    list.setFixedCellSize(PORTRAIT_HEIGHT + 10);
    Label nobody =
        Controls.muted(Track.NONE_FOUND + " You can still use a frame, and place the eyes.");
    list.setPlaceholder(Controls.padded(Controls.when(model.following.busy().not(), nobody)));
    model.chosen.bind(list.getSelectionModel().selectedItemProperty());
    VBox side =
        Controls.column(
            Controls.heading("People in the video"),
            new JobBar(model.following),
            new Notice(Notice.Tone.WARNING, model.damage),
            Controls.growing(list),
            Controls.muted("Someone who leaves and comes back is listed twice."));
    side.setMinWidth(290);
    side.setMaxWidth(290);
    return side;
  }

  private static Node card(ClipModel.Someone someone) {
    var portrait = new ImageView(Images.of(someone.portrait()));
    portrait.setFitHeight(PORTRAIT_HEIGHT);
    portrait.setPreserveRatio(true);
    return Controls.row(
        portrait,
        new VBox(
            2,
            new Label("Track " + someone.number()),
            Controls.styled(new Label(someone.track().span()), Styles.TEXT_SMALL)));
  }
}
