package tragus.ui.compare;

import java.util.Arrays;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.lab.Lab;
import tragus.records.searches.Candidate;
import tragus.ui.candidates.DecisionBar;
import tragus.ui.candidates.ReviewModel;
import tragus.ui.candidates.ShownList;
import tragus.ui.examination.ExaminationPanel;
import tragus.ui.kit.Controls;
import tragus.ui.kit.EmptyState;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Place;
import tragus.ui.kit.Screen;
import tragus.ui.kit.Values;
import tragus.ui.kit.WindowContext;
import tragus.ui.markup.MarkBar;

/** The probe beside the selected candidate. */
public final class CompareScreen implements Screen {
  private enum Mode {
    SURFACES("3D"),
    PICTURES("Pictures"),
    AGREEMENT("Matcher's view");

    private final String label;

    Mode(String label) {
      this.label = label;
    }
  }

  private final ReviewModel review;
  private final CompareModel model;
  private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.PICTURES);
  private final HBox modes = Controls.row();
  private final BorderPane page;
  private final Node empty;
  private final Node bench;
  private final DecisionBar decision;
  private final MarkBar marking;
  private final ExaminationPanel examination;
  private List<Mode> offered = List.of();

  public CompareScreen(Lab lab, WindowContext desk, ReviewModel review) {
    this.review = review;
    model = new CompareModel(lab, desk.tasks(), review);
    StackPane pair = Controls.growing(Controls.padded(new StackPane()));
    var surfaces = new SurfacePair(desk, model);
    var pictures = new PicturePair(desk, model);
    var agreement = new AgreementPair(desk, model);
    mode.subscribe(
        now ->
            pair.getChildren()
                .setAll(
                    switch (now) {
                      case SURFACES -> surfaces;
                      case PICTURES -> pictures;
                      case AGREEMENT -> agreement;
                    }));
    examination = new ExaminationPanel(lab, desk, review::refresh);
    var examining = desk.layout().flag("examination", false);
    marking = new MarkBar(model.markup);
    model.markup.bind(
        examination.markup().flatMap(markup -> examining.map(on -> on ? markup : null)));
    var pairs =
        new VBox(
            new JobBar(model.reading),
            new JobBar(model.matching),
            new JobBar(model.logging),
            new JobBar(review.saving()),
            Controls.when(mode.isNotEqualTo(Mode.AGREEMENT), new VBox(marking)),
            pair,
            new DetailPair(model),
            new Filmstrip(lab, desk, review, model));
    pairs.setMinWidth(0);
    decision = new DecisionBar(review, this::focus);
    bench =
        new BorderPane(
            pairs,
            null,
            Controls.when(
                examining,
                Controls.styled(new VBox(Controls.growing(examination)), "side", "wide", "ruled")),
            decision,
            null);
    empty =
        new EmptyState(
            Feather.COLUMNS,
            "Nobody is selected",
            "Select someone in a list of candidates to see them beside the probe, with linked zoom.",
            Controls.primary("Go to Candidates", Feather.USERS, () -> desk.show(Place.CANDIDATES)),
            Controls.when(
                review.shown().isNotNull(),
                Controls.button("Start with the first", () -> step(1))));
    Button previous = Controls.button("Previous", Feather.CHEVRON_LEFT, () -> step(-1));
    Button next = Controls.button("Next", Feather.CHEVRON_RIGHT, () -> step(1));
    next.setContentDisplay(ContentDisplay.RIGHT);
    previous.disableProperty().bind(review.selected().isEqualTo(0));
    next.disableProperty()
        .bind(
            review
                .selected()
                .asObject()
                .flatMap(
                    at ->
                        Values.part(
                            review.shown(), shown -> at == shown.order().size() - 1, true)));
    page =
        Controls.page(
            "Compare",
            empty,
            Controls.when(
                review.selected().greaterThanOrEqualTo(0),
                Controls.growing(
                    Controls.row(
                        modes,
                        Controls.spacer(),
                        Controls.when(
                            Values.part(review.shown(), shown -> !shown.list().oneToOne(), true),
                            Controls.row(
                                Controls.hinted(previous, "The previous candidate (Page Up)"),
                                Controls.hinted(next, "The next candidate (Page Down)"))),
                        Controls.named(
                            "examine",
                            Controls.hinted(
                                Controls.toggle("Examination", Feather.CLIPBOARD, examining),
                                "The checklist, the conclusion and the second examiner"))))));
    page.addEventHandler(KeyEvent.KEY_PRESSED, this::key);
    review.shown().subscribe((_, _) -> arrange());
    examining.set(
        examining.get()
            || Values.part(
                    review.shown(), shown -> shown.secondLook() || shown.scoreWithheld(), false)
                .getValue());
    review
        .selected()
        .subscribe(
            (_, _) -> {
              ShownList shown = review.shown().get();
              if (shown != null && (shown.secondLook() || shown.scoreWithheld())) {
                examining.set(true);
              }
              if (page.getScene() != null) {
                arrange();
              }
            });
  }

  @Override
  public Node view() {
    return page;
  }

  @Override
  public void refresh() {
    review.refresh();
    arrange();
  }

  private void step(int by) {
    focus(); // A button that the step disables would hand the keyboard on to some other control.
    model.step(by);
    arrange();
  }

  private void arrange() {
    model.follow();
    ShownList shown = review.shown().get();
    Candidate candidate = review.candidate();
    page.setCenter(candidate == null ? empty : bench);
    if (shown == null || candidate == null) {
      return;
    }
    examination.show(shown.list(), candidate);
    boolean solid = shown.list().method().modality().isRange();
    List<Mode> suitable =
        Arrays.stream(Mode.values())
            .filter(
                one -> (one != Mode.SURFACES || solid) && (one != Mode.AGREEMENT || !shown.blind()))
            .toList();
    if (!suitable.equals(offered)) {
      offered = suitable;
      mode.set(suitable.getFirst());
      modes
          .getChildren()
          .setAll(
              suitable.size() > 1
                  ? List.of(Controls.segments(suitable, one -> one.label, mode))
                  : List.of());
    }
  }

  private void key(KeyEvent key) {
    if (key.getTarget() instanceof TextInputControl || review.candidate() == null) {
      return;
    }
    if (marking.answer(key)) {
      key.consume();
    }
    if (key.isConsumed() || key.isShortcutDown()) {
      return;
    }
    switch (key.getCode()) {
      case PAGE_UP -> step(-1);
      case PAGE_DOWN -> step(1);
      case M -> review.toggleMark();
      case F2 -> decision.writeNote();
      default -> {
        return;
      }
    }
    key.consume();
  }
}
