package tragus.ui.casework;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.lab.Lab;
import tragus.records.cases.Case;
import tragus.records.cases.CaseFile;
import tragus.ui.kit.Controls;
import tragus.ui.kit.EmptyState;
import tragus.ui.kit.ExaminerDialog;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Screen;
import tragus.ui.kit.WindowContext;

/** The list of cases, beside the one that is looked at. */
public final class CasesScreen implements Screen {
  private final Lab lab;
  private final WindowContext desk;
  private final CasesModel model;
  private final CaseDialogs dialogs;
  private final BorderPane page;

  public CasesScreen(Lab lab, WindowContext desk) {
    this.lab = lab;
    this.desk = desk;
    model = new CasesModel(lab, desk);
    dialogs = new CaseDialogs(model, desk);
    var none = Bindings.isEmpty(model.all);
    var empty =
        new EmptyState(
            Feather.BRIEFCASE,
            "No cases yet",
            "A case keeps its exhibits, every search and each opinion together, and ends in a report and a disclosure bundle.",
            Controls.named(
                "first-case", Controls.primary("New case…", Feather.PLUS, this::newCase)));
    var cases = new BorderPane(new CasePane(lab, desk, model, dialogs), null, null, null, list());
    VBox problems =
        Controls.styled(
            Controls.column(new JobBar(model.reading), new JobBar(model.working)), "job-strip");
    Controls.when(
        model
            .reading
            .problem()
            .isNotEmpty()
            .or(model.working.problem().isNotEmpty())
            .or(model.working.task().isNotNull()),
        problems);
    Button queue =
        Controls.named(
            "waiting",
            Controls.button("", Feather.USER_CHECK, () -> QueueDialog.show(desk, model.queue)));
    queue.textProperty().bind(Bindings.size(model.queue).asString("Awaiting an examiner: %s"));
    page =
        Forms.dressed(
            Controls.page(
                "Cases",
                new StackPane(Controls.when(none, empty), Controls.when(none.not(), cases)),
                Controls.spacer(),
                Controls.when(Bindings.isNotEmpty(model.queue), queue),
                Controls.named(
                    "lab-details",
                    Controls.button(
                        "Lab details…", Feather.HOME, () -> LetterheadDialog.show(lab, desk))),
                Controls.named(
                    "verify-bundle",
                    Controls.button("Verify a file…", Feather.CHECK_CIRCLE, dialogs::verifyBundle)),
                Controls.when(
                    none.not(),
                    Controls.named(
                        "new-case", Controls.button("New case…", Feather.PLUS, this::newCase)))));
    page.setBottom(problems);
    model.file.subscribe(
        (_, file) -> {
          if (file != null) {
            ExaminerDialog.atFirstSightOfACase(desk);
          }
        });
    model.refresh();
  }

  @Override
  public Node view() {
    return page;
  }

  @Override
  public void refresh() {
    model.refresh();
  }

  /** A bundle is verified, and other files become exhibits of the case that is looked at. */
  @Override
  public boolean dropped(List<Path> files) {
    CaseFile file = model.file.get();
    if (files.size() == 1
        && files.getFirst().toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(zip|gpg)")) {
      dialogs.verify(files.getFirst());
      return true;
    }
    if (file != null) {
      dialogs.receive(file.details().caseId(), files);
    }
    return file != null;
  }

  private void newCase() {
    NewCaseDialog.show(
        lab,
        desk,
        () -> {
          model.filter.set("");
          model.refresh();
        });
  }

  private Node list() {
    var list = Controls.named("cases", new ListView<>(model.listed));
    list.setPlaceholder(Controls.muted("No case mentions this."));
    list.setCellFactory(_ -> new CaseCell());
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            chosen -> {
              CaseFile shown = model.file.get();
              if (chosen != null && shown != null && !chosen.equals(shown.details())) {
                model.look(chosen.caseId());
              }
            });
    model.file.subscribe(
        file -> {
          if (file != null) {
            list.getSelectionModel().select(file.details());
          }
        });
    return Controls.styled(
        new VBox(
            Controls.padded(
                Controls.named("find-case", Controls.input("Find a case", model.filter))),
            Controls.growing(list)),
        "case-list");
  }

  private static final class CaseCell extends ListCell<Case> {
    CaseCell() {
      setPrefWidth(0); // Follows the list's width, so that long text ends in dots.
    }

    @Override
    protected void updateItem(Case one, boolean empty) {
      super.updateItem(one, empty);
      setGraphic(
          empty || one == null
              ? null
              : new VBox(
                  2,
                  Controls.heading(one.caseId()),
                  Controls.styled(
                      new Label(one.offence().isEmpty() ? one.examiner() : one.offence()),
                      Styles.TEXT_MUTED,
                      "hint")));
    }
  }
}
