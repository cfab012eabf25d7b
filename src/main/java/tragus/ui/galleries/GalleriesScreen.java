package tragus.ui.galleries;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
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
                        Controls.hinted(
                            Controls.toggle("To check", Feather.ALERT_TRIANGLE, model.doubtfulOnly),
                            "Only people with an image that was enrolled with doubt"),
                        Controls.spacer(),
                        Controls.button("Import a folder…", Feather.FOLDER, this::chooseFolder),
                        Controls.button(
                            "Import a manifest…", Feather.FILE_TEXT, this::chooseManifest)))));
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
    view.getChildren()
        .setAll(
            ImportPage.of(
                new ImportModel(lab, desk.tasks(), files),
                desk,
                model::refreshAt,
                () -> view.getChildren().setAll(browser)));
    return true;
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
                "Nobody in this gallery passes the filter. Change the words, or switch off \"To check\"."));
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
        + (gallery.doubtful() > 0
            ? " · " + DisplayText.number(gallery.doubtful()) + " to check"
            : "")
        + " · revision "
        + gallery.revision();
  }

  private void correctFirstImage() {
    Dossier dossier = model.dossier.get();
    if (dossier != null && !dossier.images().isEmpty()) {
      PositionDialog.show(lab, desk, dossier, dossier.images().getFirst());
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
