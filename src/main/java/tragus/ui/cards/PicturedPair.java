package tragus.ui.cards;

import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tragus.samples.OpenSample;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;
import tragus.ui.methods.SampleViewers;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.Viewport;

/** Two samples side by side under one zoom, each with a few facts, for a person to judge. */
public final class PicturedPair extends HBox {
  private final Job job;
  private final List<ImageViewer> viewers;
  private final List<VBox> facts = List.of(new VBox(2), new VBox(2));

  /** One of the two. It is opened in the background. */
  public record Side(
      Supplier<OpenSample> open, boolean synthetic, SequencedMap<String, String> facts) {}

  public PicturedPair(WindowContext desk) {
    super(12);
    job = desk.tasks().job();
    var viewport = new Viewport();
    viewers =
        List.of(
            new ImageViewer(desk, "One", viewport), new ImageViewer(desk, "The other", viewport));
    for (int i = 0; i < 2; i++) {
      VBox half =
          Controls.growing(
              Controls.column(
                  Controls.growing(viewers.get(i)),
                  Controls.styled(facts.get(i), "facts"),
                  new JobBar(job)));
      half.setPrefWidth(1);
      getChildren().add(half);
    }
  }

  public void show(Side one, Side other) {
    List<Side> sides = List.of(one, other);
    for (int i = 0; i < 2; i++) {
      viewers.get(i).show(null);
      facts
          .get(i)
          .getChildren()
          .setAll(
              sides.get(i).facts.entrySet().stream()
                  .map(fact -> Controls.fact(fact.getKey(), fact.getValue()))
                  .toList());
    }
    job.load(
        () ->
            sides.stream()
                .map(
                    side -> {
                      OpenSample open = side.open.get();
                      return SampleViewers.of(open.sample().modality())
                          .display(open, side.synthetic);
                    })
                .toList(),
        shown -> {
          for (int i = 0; i < 2; i++) {
            viewers.get(i).show(shown.get(i).plate());
            viewers.get(i).frame().stamp().set(shown.get(i).stamp());
          }
        });
  }
}
