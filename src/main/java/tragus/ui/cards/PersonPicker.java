package tragus.ui.cards;

import java.util.Arrays;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.lab.Lab;
import tragus.records.people.Person;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;

/** Finds one enrolled person by their subject or details, and shows their face. */
public final class PersonPicker extends VBox {
  private static final int MOST_LISTED = 50;

  private final ListView<Found> people = Controls.named("found-people", new ListView<>());

  private record Found(Person person, Thumbnails.Enrolled picture) {}

  /** While the gallery's name is empty, nobody is listed. */
  public PersonPicker(
      Lab lab,
      Tasks tasks,
      ObservableValue<String> gallery,
      ObjectProperty<@Nullable Person> chosen) {
    super(8);
    var sought = new SimpleStringProperty("");
    var pictures = Thumbnails.ofGalleries(lab, tasks);
    Job finding = tasks.job();
    Runnable find =
        () -> {
          String among = gallery.getValue();
          String text = sought.get();
          finding.load(
              () -> among.isEmpty() ? List.<Found>of() : matching(lab, among, text), this::show);
        };
    gallery.subscribe(_ -> find.run());
    sought.subscribe(find);
    people.setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(@Nullable Found found, boolean empty) {
                super.updateItem(found, empty);
                setText(found == null ? null : found.person.subject() + "  " + found.person.name());
                setGraphic(found == null ? null : pictures.view(found.picture, 52));
              }
            });
    people.setFixedCellSize(60);
    people.setPrefHeight(250);
    people.setPlaceholder(Controls.muted("Nobody's subject or details hold this."));
    people
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(found -> chosen.set(found == null ? null : found.person));
    getChildren()
        .addAll(
            Forms.input("sought", "Find", "A subject or a name", sought),
            new JobBar(finding),
            Controls.growing(people));
  }

  private void show(List<Found> found) {
    people.getItems().setAll(found);
    if (found.size() == 1) {
      people.getSelectionModel().selectFirst();
    } else {
      people.getSelectionModel().clearSelection();
    }
  }

  private static List<Found> matching(Lab lab, String gallery, String text) {
    return Arrays.stream(lab.galleries().matching(gallery, text, false))
        .limit(MOST_LISTED)
        .boxed()
        .flatMap(number -> lab.galleries().person(gallery, number).stream())
        .flatMap(
            person ->
                lab.galleries().images(gallery, person.number()).stream()
                    .limit(1)
                    .map(image -> new Found(person, new Thumbnails.Enrolled(gallery, image))))
        .toList();
  }
}
