package tragus.ui.compare;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;
import tragus.records.searches.Candidate;
import tragus.ui.candidates.ReviewModel;
import tragus.ui.candidates.ShownList;
import tragus.ui.cards.Thumbnails;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.DisplayedSample;

/** The probes and all of the candidate's images, to choose from where there are several. */
final class Filmstrip extends ScrollPane {

  private final ReviewModel review;
  private final CompareModel model;
  private final Thumbnails<Thumbnails.Enrolled> pictures;
  private final HBox strip = Controls.styled(Controls.row(), "filmstrip");

  Filmstrip(Lab lab, WindowContext desk, ReviewModel review, CompareModel model) {
    this.review = review;
    this.model = model;
    pictures = Thumbnails.ofGalleries(lab, desk.tasks());
    setContent(strip);
    setVbarPolicy(ScrollBarPolicy.NEVER);
    setMinHeight(USE_PREF_SIZE);
    managedProperty().bind(visibleProperty());
    model.images.subscribe(_ -> fill());
    model.image.subscribe(_ -> fill());
    model.probe.subscribe(_ -> fill());
    model.closest.subscribe(_ -> fill());
  }

  private void fill() {
    strip.getChildren().clear();
    ShownList shown = review.shown().get();
    DisplayedSample closest = shown == null || shown.blind() ? null : model.closest.get();
    List<DisplayedSample> probes = review.probes().get();
    for (int i = 0; probes.size() > 1 && i < probes.size(); i++) {
      DisplayedSample probe = probes.get(i);
      strip
          .getChildren()
          .add(
              entry(
                  "Probe " + (i + 1) + (probe.equals(closest) ? ", the closest" : ""),
                  probe.equals(model.probe.get()),
                  () -> model.probe.set(probe)));
    }
    Candidate candidate = review.candidate();
    List<EnrolledImage> images = model.images.get();
    if (shown != null && candidate != null && images.size() > 1) {
      strip.getChildren().add(Controls.muted(images.size() + " images"));
      images.forEach(
          image ->
              strip
                  .getChildren()
                  .add(
                      picture(
                          shown, image, !shown.secondLook() && image.id() == candidate.image())));
    }
    setVisible(!strip.getChildren().isEmpty());
  }

  private Node picture(ShownList shown, EnrolledImage image, boolean scored) {
    var view = pictures.view(new Thumbnails.Enrolled(shown.list().gallery().name(), image), 50);
    ToggleButton entry =
        entry(
            scored ? "Scored" : "", image.equals(model.image.get()), () -> model.image.set(image));
    entry.setGraphic(view);
    // A file's name may be the person's.
    return Controls.hinted(
        entry, shown.blind() ? "An image of this candidate" : image.original().fileName());
  }

  private static ToggleButton entry(String text, boolean chosen, Runnable choose) {
    var entry = new ToggleButton(text);
    entry.getStyleClass().setAll("file-entry");
    entry.setSelected(chosen);
    entry.setOnAction(
        _ -> {
          entry.setSelected(true);
          choose.run();
        });
    return entry;
  }
}
