package tragus.ui.upkeep;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Side;
import tragus.core.sample.Source;
import tragus.lab.Lab;
import tragus.recognition.method.Reading;
import tragus.records.people.EnrolledImage;
import tragus.samples.OpenSample;
import tragus.samples.Samples;
import tragus.ui.cards.Thumbnails;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.DisplayedCapture;
import tragus.ui.landmarks.LandmarkTool;
import tragus.ui.landmarks.Placement;
import tragus.ui.landmarks.PlacementPanel;
import tragus.ui.methods.SampleViewers;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.Viewport;
import tragus.ui.words.DisplayText;

/** One file with its landmarks to check or place, its crop, and the other images of its person. */
final class PlacingPane extends HBox {
  private static final int MOST_BESIDE = 3;

  final Placement placement;
  final ImageViewer picture;

  /** Whether more than one face was found in the picture. */
  final BooleanProperty several = new SimpleBooleanProperty();

  private final Lab lab;
  private final Job job;
  private final Thumbnails<Thumbnails.Enrolled> thumbnails;
  private final HBox others = Controls.row();

  private record Opened(
      DisplayedCapture depicted,
      List<Landmarks> found,
      @Nullable Landmarks placed,
      boolean synthetic) {}

  PlacingPane(Lab lab, WindowContext desk) {
    super(12);
    this.lab = lab;
    job = desk.tasks().job();
    thumbnails = Thumbnails.ofGalleries(lab, desk.tasks());
    placement = new Placement(desk.tasks(), new SimpleObjectProperty<>(Preset.TUNED));
    picture = Controls.named("position", LandmarkTool.viewer(desk, "Picture", placement, _ -> {}));
    var crop = new ImageViewer(desk, "Crop", new Viewport());
    placement.seen().subscribe(seen -> crop.show(seen == null ? null : seen.plate()));
    crop.frame()
        .stamp()
        .bind(
            picture
                .frame()
                .stamp()
                .flatMap(
                    stamp ->
                        placement
                            .side()
                            .map(side -> DisplayText.stamp(!stamp.isEmpty(), side == Side.RIGHT))));
    VBox side =
        Controls.column(
            Controls.growing(crop),
            new PlacementPanel(placement),
            new JobBar(job),
            Controls.when(
                Bindings.isNotEmpty(others.getChildren()),
                Controls.field("Already in this record", others)));
    side.setMinWidth(280);
    side.setMaxWidth(280);
    getChildren().addAll(Controls.growing(picture), side);
  }

  void open(EnrolledImage image) {
    load(
        () -> {
          OpenSample open = lab.galleries().open(image);
          Landmarks stored = image.original().landmarks();
          return new Opened(
              SampleViewers.of(open.sample().modality()).display(open.capture(), open::whole),
              List.of(stored),
              stored,
              image.original().synthetic());
        });
  }

  /** Of several faces none is chosen beforehand, since Enter would then enrol a guess. */
  void open(Source source) {
    load(
        () -> {
          Reading reading = Samples.read(source, List.of(), lab.models());
          return new Opened(
              SampleViewers.of(source.modality())
                  .display(reading.capture(), () -> Samples.whole(source, List.of())),
              reading.found(),
              reading.unclear() == null || reading.isProposal() ? reading.found().getFirst() : null,
              false);
        });
  }

  void showBeside(String gallery, List<EnrolledImage> images) {
    others
        .getChildren()
        .setAll(
            images.stream()
                .limit(MOST_BESIDE)
                .map(image -> thumbnails.view(new Thumbnails.Enrolled(gallery, image), 84))
                .toList());
  }

  /** Takes each of the faces that were found in turn. */
  void nextFound() {
    List<Landmarks> found = placement.found();
    Landmarks now = placement.landmarks().get();
    if (!found.isEmpty()) {
      placement.clear();
      placement
          .landmarks()
          .set(found.get(now == null ? 0 : (found.indexOf(now) + 1) % found.size()));
    }
  }

  Landmarks requirePlaced() {
    return Optional.ofNullable(placement.landmarks().get())
        .orElseThrow(
            () ->
                new Problem(
                    job.busy().get()
                        ? "The picture is still being read."
                        : "Place the points first."));
  }

  private void load(Supplier<Opened> read) {
    placement.show(null, List.of(), null);
    several.set(false);
    job.load(
        read,
        opened -> {
          placement.show(opened.depicted, opened.found, opened.placed);
          several.set(
              opened.found.size() > 1 && opened.depicted.capture().modality() != Modality.EAR);
          picture.frame().stamp().set(DisplayText.stamp(opened.synthetic, false));
        });
  }
}
