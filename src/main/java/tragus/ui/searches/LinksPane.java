package tragus.ui.searches;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.casework.watch.Links;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.ui.cards.PicturedPair;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.EmptyState;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Tables;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** Pairs of open searches whose probes may show one person, for an examiner to judge. */
final class LinksPane extends VBox {
  private final Lab lab;
  private final Job job;
  private final TableView<Links.ProbeLink> table;

  LinksPane(Lab lab, WindowContext desk) {
    this.lab = lab;
    job = desk.tasks().job();
    table =
        Controls.named(
            "links",
            Tables.of(
                FXCollections.<Links.ProbeLink>observableArrayList(),
                "",
                List.of(
                    Tables.column("One", 110, link -> name(link.one())),
                    Tables.column("The other", 110, link -> name(link.other())),
                    Tables.column(
                        "Score",
                        100,
                        link ->
                            link.linked()
                                ? "Linked"
                                : DisplayText.decimal(link.score(), 2)
                                    + (link.likely() ? " likely" : " possible")))));
    table.setMinWidth(360);
    table.setMaxWidth(360);
    var pair = new PicturedPair(desk);
    table
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            link -> {
              if (link != null) {
                pair.show(side(link.one()), side(link.other()));
              }
            });
    Node work =
        new BorderPane(
            Controls.padded(pair),
            null,
            null,
            Controls.styled(
                Controls.row(
                    Controls.growing(
                        Controls.muted(
                            "A link is a lead between two cases. Both reports will mention it.")),
                    Controls.named("unrelated", Controls.button("Unrelated", () -> judge(false))),
                    Controls.named(
                        "link", Controls.primary("Link them", Feather.LINK, () -> judge(true)))),
                "footer"),
            table);
    var any = Bindings.isNotEmpty(table.getItems());
    getChildren()
        .addAll(
            new JobBar(job),
            Controls.when(any, Controls.growing(work)),
            Controls.when(
                any.or(job.busy()).not(),
                Controls.growing(
                    new EmptyState(
                        Feather.LINK,
                        "No probes look alike",
                        "The probes of open searches are compared across cases, each with others of its kind."))));
    find();
  }

  private void find() {
    job.run(
        "Compare the probes of open searches",
        lab.links()::find,
        found -> {
          table.getItems().setAll(found);
          table.getSelectionModel().selectFirst();
        });
  }

  private void judge(boolean linked) {
    Links.ProbeLink link = table.getSelectionModel().getSelectedItem();
    if (link != null && !(linked && link.linked())) {
      job.write(() -> lab.links().judge(link.one().id(), link.other().id(), linked), this::find);
    }
  }

  private PicturedPair.Side side(CandidateList list) {
    SequencedMap<String, String> facts = new LinkedHashMap<>();
    facts.put("Search", Long.toString(list.id()));
    facts.put("Case", SearchesScreen.caseOf(list));
    facts.put("File", SearchesScreen.files(list));
    SearchedProbe probe = list.probes().getFirst();
    return new PicturedPair.Side(
        () -> lab.results().open(probe), probe.original().synthetic(), facts);
  }

  private static String name(CandidateList list) {
    return list.caseId() == null ? "Search " + list.id() : list.caseId();
  }
}
