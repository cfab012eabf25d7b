package tragus.ui.galleries;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tragus.core.Progress;
import tragus.gallery.duplicates.Duplicates;
import tragus.lab.Lab;
import tragus.records.people.GallerySummary;
import tragus.ui.cards.Card;
import tragus.ui.cards.CardGrid;
import tragus.ui.cards.Thumbnails;
import tragus.ui.galleries.GalleriesModel.Dossier;
import tragus.ui.jobs.Fetcher;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.EmptyState;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Screen;
import tragus.ui.kit.Values;
import tragus.ui.kit.WindowContext;
import tragus.ui.upkeep.DuplicatesPage;
import tragus.ui.upkeep.PositionDialog;
import tragus.ui.upkeep.QueuePage;
import tragus.ui.words.DisplayText;

/** Who is enrolled, and the way to enrol more. */
public final class GalleriesScreen implements Screen {
  private record Key(String gallery, int number) {}

  private final Lab lab;
  private final WindowContext desk;
  private final GalleriesModel model;
  private final Fetcher<Key, Optional<Dossier>> dossiers;
  private final Thumbnails<Thumbnails.Enrolled> pictures;
  private final Node browser;
  private final StackPane view = new StackPane();

  public GalleriesScreen(Lab lab, WindowContext desk) {
    this.lab = lab;
    this.desk = desk;
    model = new GalleriesModel(lab, desk.tasks());
    dossiers =
        new Fetcher<>(
            desk.tasks(),
            key -> Optional.of(Dossier.read(lab, key.gallery, key.number)),
            _ -> Optional.empty());
    pictures = Thumbnails.ofGalleries(lab, desk.tasks());
    model
        .gallery
        .chosen()
        .subscribe(
            _ -> {
              dossiers.clear();
              pictures.clear();
            });
    var any = model.gallery.chosen().isNotNull();
    Node empty =
        new EmptyState(
            Feather.DATABASE,
            "No gallery yet",
            "A gallery holds the photos or ear scans of the people to search among. Import a folder with"
                + " a subfolder or file for each person, or a manifest: a CSV file with the columns subject"
                + " and path. You can also drop either here.",
            Controls.primary("Import a folder…", Feather.FOLDER, this::chooseFolder),
            Controls.button("Import a manifest…", Feather.FILE_TEXT, this::chooseManifest));
    TextField find = Controls.named("find", Controls.input("Find a subject or name", model.text));
    find.setPrefWidth(230);
    var galleries = model.gallery.box(GallerySummary::name);
    galleries.setPrefWidth(190);
    ObservableValue<Integer> toCheck =
        model.found.flatMap(
            found ->
                Values.part(
                    model.gallery.chosen(), gallery -> gallery.doubtful() + found.rejected(), 0));
    Button check =
        Controls.button("", Feather.ALERT_TRIANGLE, () -> check(model.found.get().gallery()));
    check.textProperty().bind(toCheck.map(count -> DisplayText.number(count) + " to check"));
    var imports =
        new MenuButton(
            "Import",
            new FontIcon(Feather.USER_PLUS),
            Controls.item("A folder…", this::chooseFolder),
            Controls.item("A manifest…", this::chooseManifest));
    imports.setMinWidth(Region.USE_PREF_SIZE);
    browser =
        Controls.page(
            "Galleries",
            new VBox(
                new JobBar(model.listing),
                new JobBar(model.finding),
                Controls.when(model.listed.and(any.not()), Controls.growing(empty)),
                Controls.when(any, Controls.growing(people()))),
            Controls.when(
                any,
                Controls.growing(
                    Controls.row(
                        galleries,
                        find,
                        Controls.when(
                            model
                                .found
                                .map(found -> found.due() > 0)
                                .flatMap(some -> model.dueOnly.map(on -> some || on)),
                            Controls.named(
                                "due",
                                Controls.hinted(
                                    due(),
                                    "Only people whose date for review has come. Nobody is erased unless you do it."))),
                        Controls.when(
                            toCheck.map(count -> count > 0), Controls.named("to-check", check)),
                        Controls.named(
                            "find-duplicates",
                            Controls.button("Duplicates", Feather.COPY, this::duplicates)),
                        Controls.spacer(),
                        Controls.named("import", imports)))));
    view.getChildren().add(browser);
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public void refresh() {
    model.refresh();
  }

  @Override
  public boolean dropped(List<Path> files) {
    GallerySummary open = model.gallery.chosen().get();
    view.getChildren()
        .setAll(
            ImportPage.of(
                new ImportModel(lab, desk.tasks(), files, open == null ? null : open.name()),
                desk,
                new ImportPage.Onward(
                    model::refreshAt,
                    this::check,
                    (gallery, pairs) -> duplicates(gallery, _ -> pairs),
                    this::browse)));
    return true;
  }

  private void browse() {
    view.getChildren().setAll(browser);
    model.refresh();
  }

  private void check(String gallery) {
    desk.tasks()
        .job()
        .load(
            () -> lab.galleries().revision(gallery),
            revision ->
                view.getChildren()
                    .setAll(QueuePage.of(lab, desk, gallery, revision, this::browse)));
  }

  private void duplicates() {
    String gallery = model.found.get().gallery();
    duplicates(gallery, progress -> lab.duplicates().all(gallery, progress));
  }

  private void duplicates(String gallery, Function<Progress, List<Duplicates.Duplicate>> find) {
    view.getChildren().setAll(DuplicatesPage.of(lab, desk, gallery, find, this::browse));
  }

  private ToggleButton due() {
    ToggleButton due = Controls.toggle("", Feather.CLOCK, model.dueOnly);
    due.textProperty().bind(model.found.map(found -> DisplayText.number(found.due()) + " due"));
    return due;
  }

  private void chooseFolder() {
    desk.choosers().folder("Import a folder").ifPresent(folder -> dropped(List.of(folder)));
  }

  private void chooseManifest() {
    desk.choosers()
        .open("Import a manifest", Choosers.Kind.MANIFEST)
        .ifPresent(file -> dropped(List.of(file)));
  }

  private Node people() {
    var grid =
        Controls.named("people", new CardGrid(model.selected, this::fill, this::correctFirstImage));
    model.found.subscribe(found -> grid.show(found.numbers().length));
    Label counts = Controls.muted("");
    counts
        .textProperty()
        .bind(
            model
                .gallery
                .chosen()
                .flatMap(
                    gallery -> model.found.map(found -> counts(gallery, found.numbers().length))));
    Node nobody =
        Controls.when(
            model.found.map(found -> found.numbers().length == 0 && !found.gallery().isEmpty()),
            new EmptyState(
                Feather.SEARCH,
                "Nobody found",
                "Nobody in this gallery passes the filter. Change the words, or show those who are not due as well."));
    var pane =
        new BorderPane(
            new VBox(
                Controls.growing(new StackPane(grid, nobody)),
                Controls.styled(
                    Controls.row(
                        counts,
                        Controls.when(
                            Values.part(model.gallery.chosen(), GallerySummary::synthetic, false),
                            Controls.synthetic())),
                    "footer")));
    pane.setRight(
        Controls.styled(
            new VBox(
                Controls.growing(
                    Controls.sidebar(
                        new JobBar(model.opening), new PersonPanel(lab, desk, model)))),
            "side",
            "ruled"));
    return pane;
  }

  private static String counts(GallerySummary gallery, int shown) {
    return (shown < gallery.people() ? DisplayText.number(shown) + " of " : "")
        + DisplayText.count(gallery.people(), "person", "people")
        + (gallery.photos() > 0
            ? " · " + DisplayText.count(gallery.photos(), "photo", "photos")
            : "")
        + (gallery.scans() > 0
            ? " · " + DisplayText.count(gallery.scans(), "ear scan", "ear scans")
            : "")
        + " · revision "
        + gallery.revision();
  }

  private void correctFirstImage() {
    Dossier dossier = model.dossier.get();
    if (dossier != null && !dossier.images().isEmpty()) {
      PositionDialog.show(lab, desk, dossier.gallery(), dossier.images().getFirst());
    }
  }

  private Subscription fill(Card card, int index) {
    GalleriesModel.Found found = model.found.get();
    if (index >= found.numbers().length) {
      return Subscription.EMPTY;
    }
    // A name is read at once and a picture may have to be made, so names do not wait for pictures.
    var picture = new AtomicReference<>(Subscription.EMPTY);
    return dossiers
        .request(
            new Key(found.gallery(), found.numbers()[index]),
            read ->
                read.ifPresentOrElse(
                    dossier -> picture.set(fill(card, dossier)),
                    () -> card.caption("Cannot be shown", "")))
        .and(() -> picture.get().unsubscribe());
  }

  private Subscription fill(Card card, Dossier dossier) {
    var images = dossier.images();
    card.caption(
        dossier.title(),
        dossier.person().name().isEmpty()
            ? DisplayText.count(images.size(), "image", "images")
            : dossier.person().subject());
    card.flag(images.stream().anyMatch(image -> !image.doubts().isEmpty()) ? "To check" : "");
    return images.isEmpty()
        ? Subscription.EMPTY
        : pictures.request(
            new Thumbnails.Enrolled(dossier.gallery(), images.getFirst()), card::picture);
  }
}
