package tragus.ui.upkeep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.core.FieldNames;
import tragus.core.Problem;
import tragus.core.sample.Source;
import tragus.gallery.templates.WorkShares;
import tragus.gallery.upkeep.Upkeep;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Person;
import tragus.samples.ModalityGuess;
import tragus.ui.cards.PersonPicker;
import tragus.ui.cards.Thumbnails;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** The changes to one person's record. Each asks for its reason. */
public final class RecordDialogs {
  private static final List<String> USUAL_FIELDS =
      List.of("name", FieldNames.SEX, FieldNames.BIRTH_DATE, FieldNames.REVIEW_DATE);

  private final Lab lab;
  private final WindowContext desk;
  private final String gallery;
  private final Person person;

  public RecordDialogs(Lab lab, WindowContext desk, String gallery, Person person) {
    this.lab = lab;
    this.desk = desk;
    this.gallery = gallery;
    this.person = person;
  }

  public void correct() {
    Map<String, StringProperty> typed =
        new LinkedHashMap<>(Map.of(Upkeep.SUBJECT, new SimpleStringProperty(person.subject())));
    Stream.concat(
            USUAL_FIELDS.stream(),
            person.fields().keySet().stream().map(FieldNames::usual).sorted())
        .forEach(
            field ->
                typed.putIfAbsent(
                    field, new SimpleStringProperty(FieldNames.value(person.fields(), field))));
    var form = new VBox(8);
    for (List<String> two : WorkShares.chunks(List.copyOf(typed.keySet()), 2)) {
      List<VBox> inputs =
          two.stream()
              .map(
                  field ->
                      Forms.input(
                          "field-" + field,
                          label(field),
                          field.endsWith("_date") ? "As 2031-04-02" : "",
                          Objects.requireNonNull(typed.get(field))))
              .toList();
      form.getChildren()
          .add(Forms.pair(inputs.getFirst(), inputs.size() > 1 ? inputs.getLast() : new Region()));
    }
    var other = new SimpleStringProperty("");
    var value = new SimpleStringProperty("");
    form.getChildren()
        .add(
            Forms.pair(
                Forms.input("new-field", "Another field", "Its name", other),
                Forms.input("new-value", "Its value", "", value)));
    var scroll = new ScrollPane(form);
    scroll.setFitToWidth(true);
    scroll.setMaxHeight(320);
    Reasoned.ask(
        desk,
        "Correct the details",
        "Save",
        List.of(scroll),
        reason -> {
          Map<String, String> given = new LinkedHashMap<>();
          typed.forEach((field, text) -> given.put(field, text.get()));
          if (!other.get().isBlank() || !value.get().isBlank()) {
            given.put(other.get(), value.get());
          }
          return progress ->
              lab.upkeep().correct(gallery, person.subject(), given, reason, progress);
        });
  }

  /** The file is looked at beside the person's face before it joins their record. */
  public void add(List<EnrolledImage> held) {
    desk.choosers()
        .open("Add a photo or an ear scan", Choosers.Kind.PROBE)
        .ifPresent(
            file -> {
              var placing = new PlacingPane(lab, desk);
              var taken = new SimpleStringProperty("");
              placing.setPrefSize(820, 360);
              placing.showBeside(gallery, held);
              Source source = Source.of(file, ModalityGuess.of(file).reference());
              placing.open(source);
              Reasoned.ask(
                  desk,
                  "Add an image to " + person.subject(),
                  "Add",
                  List.of(
                      placing,
                      Forms.input("taken", "Taken on", "If it is known, as 2031-04-02", taken)),
                  reason -> {
                    Source placed =
                        source
                            .withHints(
                                taken.get().isBlank()
                                    ? source.hints()
                                    : source.hints().takenOn(taken.get().strip()))
                            .withLandmarks(placing.requirePlaced());
                    return progress -> {
                      long before = lab.galleries().revision(gallery);
                      lab.upkeep().add(gallery, person.subject(), placed, reason, progress);
                      return lab.followUp(gallery, before, progress);
                    };
                  },
                  follows -> {
                    if (!follows.inWords().isEmpty()) {
                      Forms.tell(
                          desk,
                          "The image is added",
                          Controls.text(String.join("\n", follows.inWords())));
                    }
                  });
            });
  }

  public void remove(EnrolledImage image) {
    Reasoned.ask(
        desk,
        "Remove this image",
        "Remove",
        List.of(
            shown(
                image,
                "No later search will compare it. Earlier lists still show it, until the person is erased.")),
        reason ->
            progress -> {
              lab.upkeep().remove(gallery, person.subject(), image.id(), reason, progress);
              return image;
            });
  }

  public void move(EnrolledImage image) {
    var to = new SimpleObjectProperty<@Nullable Person>();
    Reasoned.ask(
        desk,
        "Move this image to someone else",
        "Move",
        List.of(shown(image, "Choose the enrolled person whom it really shows."), picker(to)),
        reason -> {
          String subject = chosen(to);
          return progress -> {
            lab.upkeep().move(gallery, person.subject(), image.id(), subject, reason, progress);
            return image;
          };
        });
  }

  public void split(List<EnrolledImage> images, EnrolledImage first) {
    var pictures = Thumbnails.ofGalleries(lab, desk.tasks());
    Map<Long, CheckBox> ticks = new LinkedHashMap<>();
    for (EnrolledImage image : images) {
      var tick = new CheckBox();
      tick.setGraphic(pictures.view(new Thumbnails.Enrolled(gallery, image), 84));
      tick.setAccessibleText(image.original().fileName());
      tick.setSelected(image.id() == first.id());
      ticks.put(image.id(), tick);
    }
    var scroll = new ScrollPane(new FlowPane(12, 8, ticks.values().toArray(Node[]::new)));
    scroll.setFitToWidth(true);
    scroll.setMaxHeight(200);
    var subject = new SimpleStringProperty("");
    var name = new SimpleStringProperty("");
    Reasoned.ask(
        desk,
        "Split the record",
        "Split",
        List.of(
            Controls.text(
                "The ticked images become a new person, who takes none of this record's details."),
            scroll,
            Forms.pair(
                Forms.input("new-subject", "New subject", "", subject),
                Forms.input("new-name", "Name", "If it is known", name))),
        reason -> {
          List<Long> leaving =
              ticks.entrySet().stream()
                  .filter(tick -> tick.getValue().isSelected())
                  .map(Map.Entry::getKey)
                  .toList();
          String into = subject.get();
          Map<String, String> fields = Map.of("name", name.get());
          return progress -> {
            lab.upkeep().split(gallery, person.subject(), leaving, into, fields, reason, progress);
            return into;
          };
        });
  }

  public void merge(List<EnrolledImage> images) {
    var other = new SimpleObjectProperty<@Nullable Person>();
    Reasoned.ask(
        desk,
        "Merge another record into " + person.subject(),
        "Merge",
        List.of(
            shown(
                images.getFirst(),
                "The other record's images come here, with any details that this one lacks. Its subject then leads here too."),
            picker(other)),
        reason -> {
          String subject = chosen(other);
          return progress ->
              lab.upkeep().merge(gallery, person.subject(), subject, reason, progress);
        },
        merged -> {
          if (!merged.differing().isEmpty()) {
            Forms.tell(
                desk,
                "The records are merged",
                Controls.text(
                    "They differed in "
                        + String.join(", ", merged.differing())
                        + ". This record's values stay, except that the sooner date for review counts. Its history keeps the others."));
          }
        });
  }

  public static String label(String field) {
    return DisplayText.capitalised(field.replace('_', ' '));
  }

  private Node shown(EnrolledImage image, String words) {
    return Controls.row(
        Thumbnails.ofGalleries(lab, desk.tasks()).view(new Thumbnails.Enrolled(gallery, image), 84),
        Controls.text(words));
  }

  private Node picker(ObjectProperty<@Nullable Person> chosen) {
    return new PersonPicker(lab, desk.tasks(), new SimpleStringProperty(gallery), chosen);
  }

  private static String chosen(ObjectProperty<@Nullable Person> person) {
    return Optional.ofNullable(person.get())
        .orElseThrow(() -> new Problem("Choose a person."))
        .subject();
  }
}
