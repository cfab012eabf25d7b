package tragus.ui.upkeep;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.FieldNames;
import tragus.core.Progress;
import tragus.gallery.duplicates.Duplicates;
import tragus.lab.Lab;
import tragus.records.people.Person;
import tragus.ui.cards.PicturedPair;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.EmptyState;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Tables;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** Pairs of subjects who may be one person, for someone to decide on. */
public final class DuplicatesPage {
  private final Lab lab;
  private final WindowContext desk;
  private final String gallery;
  private final ObservableList<Duplicates.Duplicate> pairs = FXCollections.observableArrayList();
  private final TableView<Duplicates.Duplicate> table;

  /**
   * A third record of the same person is still to be decided on, now against the one that stayed.
   */
  private record Merged(int gone, Person stays, int images) {
    List<Duplicates.Duplicate> remaining(List<Duplicates.Duplicate> all) {
      Set<List<Integer>> seen = new HashSet<>(Set.of(List.of(stays.number(), stays.number())));
      return all.stream()
          .map(
              pair ->
                  new Duplicates.Duplicate(
                      now(pair.first()), now(pair.second()), pair.score(), pair.likely()))
          .filter(
              pair ->
                  seen.add(
                      Stream.of(pair.first(), pair.second())
                          .map(half -> half.person().number())
                          .sorted()
                          .toList()))
          .toList();
    }

    private Duplicates.Half now(Duplicates.Half half) {
      int number = half.person().number();
      return number == gone || number == stays.number()
          ? new Duplicates.Half(stays, half.image(), images)
          : half;
    }
  }

  private DuplicatesPage(Lab lab, WindowContext desk, String gallery) {
    this.lab = lab;
    this.desk = desk;
    this.gallery = gallery;
    table =
        Controls.named(
            "duplicates",
            Tables.of(
                pairs,
                "",
                List.of(
                    Tables.column("Subject", 100, pair -> pair.first().person().subject()),
                    Tables.column("And", 100, pair -> pair.second().person().subject()),
                    Tables.column(
                        "Score",
                        110,
                        pair ->
                            DisplayText.decimal(pair.score(), 2)
                                + (pair.likely() ? " likely" : " possible")))));
  }

  /** {@code find} runs as a task, which can be cancelled. */
  public static Node of(
      Lab lab,
      WindowContext desk,
      String gallery,
      Function<Progress, List<Duplicates.Duplicate>> find,
      Runnable close) {
    return new DuplicatesPage(lab, desk, gallery).view(find, close);
  }

  private Node view(Function<Progress, List<Duplicates.Duplicate>> find, Runnable close) {
    Job finding = desk.tasks().job();
    var shown = new PicturedPair(desk);
    table.setMinWidth(340);
    table.setMaxWidth(340);
    table
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            pair -> {
              if (pair != null) {
                shown.show(side(pair.first(), pair.second()), side(pair.second(), pair.first()));
              }
            });
    Node work =
        new BorderPane(
            Controls.padded(shown),
            null,
            null,
            Controls.styled(
                Controls.row(
                    Controls.growing(
                        Controls.muted(
                            "Strangers can look alike. Merge only on other evidence, such as fingerprints.")),
                    Controls.named("two-people", Controls.button("Two people…", this::keepApart)),
                    Controls.named(
                        "one-person",
                        Controls.primary("One person…", Feather.GIT_MERGE, this::merge))),
                "footer"),
            table);
    var any = Bindings.isNotEmpty(pairs);
    finding.run(
        "Look for duplicates in " + gallery,
        find,
        found -> {
          pairs.setAll(found);
          table.getSelectionModel().selectFirst();
          table.requestFocus();
        });
    return Controls.page(
        "Duplicates",
        new VBox(
            new JobBar(finding),
            Controls.when(any, Controls.growing(work)),
            Controls.when(
                any.or(finding.busy()).or(finding.problem().isNotEmpty()).not(),
                Controls.growing(
                    new EmptyState(
                        Feather.USERS,
                        "No pair awaits a decision",
                        "That does not prove that there is no duplicate: two unlike pictures of one person can be missed.")))),
        Controls.muted(gallery),
        Controls.spacer(),
        Controls.named(
            "back",
            Controls.button(
                "Back to galleries",
                Feather.ARROW_LEFT,
                () -> {
                  finding.cancel();
                  close.run();
                })));
  }

  /** Both sides list the same fields, so that their lines stand level. */
  private PicturedPair.Side side(Duplicates.Half half, Duplicates.Half other) {
    SequencedMap<String, String> facts =
        new LinkedHashMap<>(Map.of("Subject", half.person().subject()));
    Stream.of("name", FieldNames.SEX, FieldNames.BIRTH_DATE)
        .filter(
            field ->
                Stream.of(half, other)
                    .anyMatch(one -> !FieldNames.value(one.person().fields(), field).isEmpty()))
        .forEach(
            field ->
                facts.put(
                    RecordDialogs.label(field), FieldNames.value(half.person().fields(), field)));
    facts.put("File", half.image().original().fileName());
    facts.put(
        "Other images",
        half.images() == 1 ? "none" : half.images() - 1 + ", so this one may be misfiled");
    return new PicturedPair.Side(
        () -> lab.galleries().open(half.image()), half.image().original().synthetic(), facts);
  }

  private void keepApart() {
    Duplicates.Duplicate pair = table.getSelectionModel().getSelectedItem();
    if (pair != null) {
      Reasoned.ask(
          desk,
          "They are two people",
          "Record it",
          List.of(Controls.text("This pair will not be put forward again.")),
          reason ->
              progress -> {
                lab.upkeep()
                    .keepApart(
                        gallery,
                        pair.first().person().subject(),
                        pair.second().person().subject(),
                        reason,
                        progress);
                return pair;
              },
          _ -> settle(all -> all.stream().filter(other -> !other.equals(pair)).toList()));
    }
  }

  private void merge() {
    Duplicates.Duplicate pair = table.getSelectionModel().getSelectedItem();
    if (pair == null) {
      return;
    }
    List<Person> both = List.of(pair.first().person(), pair.second().person());
    var kept = new SimpleObjectProperty<>(both.getFirst());
    Reasoned.ask(
        desk,
        "They are one person",
        "Merge",
        List.of(
            Controls.field(
                "The subject that stays, with its details",
                Controls.choice(both, Person::subject, kept))),
        reason -> {
          Person stays = kept.get();
          Person goes = stays.equals(both.getFirst()) ? both.getLast() : both.getFirst();
          return progress -> {
            lab.upkeep().merge(gallery, stays.subject(), goes.subject(), reason, progress);
            return new Merged(
                goes.number(),
                lab.galleries().person(gallery, stays.subject()),
                lab.galleries().images(gallery, stays.number()).size());
          };
        },
        merged -> settle(merged::remaining));
  }

  private void settle(UnaryOperator<List<Duplicates.Duplicate>> remaining) {
    int place = table.getSelectionModel().getSelectedIndex();
    pairs.setAll(remaining.apply(pairs));
    table.getSelectionModel().select(Math.min(place, pairs.size() - 1));
    table.requestFocus();
  }
}
