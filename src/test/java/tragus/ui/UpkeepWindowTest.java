package tragus.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.casework.watch.Watches;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.search.SearchRequest;
import tragus.vision.Picture;

/** A gallery's upkeep and an unsolved search, by real clicks and keys. */
@Tag("slow")
class UpkeepWindowTest extends WindowFixture {
  private Path manifest(String... rows) throws IOException {
    return Files.write(
        Files.createTempFile(folder, "manifest", ".csv"),
        Stream.concat(Stream.of("subject,path"), Stream.of(rows)).toList());
  }

  private void importManifest(Path manifest) {
    choosers.willChoose(manifest);
    clickOn("#go-galleries");
    awaitText("revision");
    clickOn("#import").clickOn("A manifest…");
  }

  private Path savedAgain(Path photo) throws IOException {
    Path copy = folder.resolve("again.png");
    ImageIO.write(ImageIO.read(photo.toFile()), "png", copy.toFile());
    return copy;
  }

  private void giveReason() {
    type("#reason", "Seen");
    press("#confirm");
    await(() -> window.session().desk.dialogs().open().get() == null);
  }

  @Test
  void anImportShowsWhoGainsAnImageAndLeadsToDuplicatesAndAlerts() throws IOException {
    lab.enrolment().enrol("faces", Labs.photos(7), Progress.NONE);
    openWindow();
    openProbe(SyntheticFiles.probe(8, Modality.PHOTO));
    awaitText("Between the eyes");
    search();
    interact(() -> lookup("#keep-open").queryButton().fire());
    press("#confirm");
    await(
        () ->
            lab.watches().openUntil(1).isPresent()
                && window.session().desk.dialogs().open().get() == null);

    importManifest(
        manifest(
            "NEW," + Labs.photos(8).getLast().source().path(),
            SyntheticFiles.subject(1) + "," + SyntheticFiles.probe(1, Modality.PHOTO),
            "ALIAS," + savedAgain(Labs.photos(6).getLast().source().path())));
    awaitText("2 new people; 1 person gains an image");
    awaitText("Already enrolled");
    press("#enrol");
    awaitText("1 pair of subjects may be one person");
    press("#see-duplicates");
    awaitPictures(2);
    press("#one-person");
    giveReason();
    awaitText("No pair awaits");
    assertThat(
            lab.galleries()
                .images(
                    "faces", lab.galleries().person("faces", SyntheticFiles.subject(6)).number()))
        .hasSize(2);

    press("#alert-bell");
    awaitText("To review");
    clickOn("#open-search-2");
    awaitText("1 · Alert");
    clickOn("#go-searches").clickOn("History").clickOn("#open-search-1");
    awaitText("The gallery has changed");
    press("#search-again");
    awaitText("1 · New");
    assertThat(Labs.subjects(lab.results().get(3))).startsWith("NEW");
  }

  @Test
  void aRejectedFileIsPlacedAndAcceptedByKeyboard() throws IOException {
    Path blank = folder.resolve("faint.png");
    var grain = new Random(1);
    Files.write(
        blank,
        Picture.grey(Raster.of(300, 380, (_, _) -> 0.5 + 0.02 * grain.nextGaussian()), 0, 1).png());
    lab.enrolment().enrol("faces", Labs.photos(2), Progress.NONE);
    lab.enrolment()
        .enrol(
            "faces",
            Labs.entries(
                manifest("A," + blank, "B," + Files.copy(blank, folder.resolve("other.png")))),
            Progress.NONE);
    openWindow();
    clickOn("#go-galleries");
    awaitText("2 to check");
    press("#to-check");
    awaitText("Click the middle of each eye");

    push(KeyCode.A);
    awaitText("Place the points first");
    push(KeyCode.SHIFT, KeyCode.LEFT).push(KeyCode.ENTER);
    IntStream.range(0, 3).forEach(_ -> push(KeyCode.SHIFT, KeyCode.RIGHT));
    push(KeyCode.ENTER);
    awaitText("Between the eyes");
    push(KeyCode.A);
    awaitText("1 left");
    push(KeyCode.DELETE);
    awaitText("Nothing to check");

    assertThat(lab.galleries().all().getFirst().people()).isEqualTo(3);
    assertThat(lab.queue().items("faces")).isEmpty();
  }

  @Test
  void oneOfTwoFacesIsPickedByKeyboardAndAFileThatIsLeftOutIsNoLongerCounted() throws IOException {
    lab.enrolment().enrol("faces", Labs.photos(2), Progress.NONE);
    BufferedImage left = ImageIO.read(SyntheticFiles.probe(3, Modality.PHOTO).toFile());
    var both = new BufferedImage(2 * left.getWidth(), left.getHeight(), BufferedImage.TYPE_INT_RGB);
    both.getGraphics().drawImage(left, 0, 0, null);
    both.getGraphics().drawImage(left, left.getWidth(), 0, null);
    Path two = folder.resolve("two.png");
    ImageIO.write(both, "png", two.toFile());
    lab.enrolment().enrol("faces", Labs.entries(manifest("A," + two)), Progress.NONE);
    openWindow();
    clickOn("#go-galleries");
    awaitText("1 to check");
    press("#to-check");
    awaitText("Click the middle of each eye");

    push(KeyCode.O);
    awaitText("Between the eyes");
    push(KeyCode.DELETE);
    awaitText("Nothing to check");
    press("#back");

    await(
        () ->
            lookup("#to-check").tryQuery().filter(Node::isVisible).isEmpty()
                && lookup("#people").tryQuery().isPresent());
  }

  @Test
  void aRecordIsCorrectedGivenAnImageAndLosesItToItsOwner() {
    lab.enrolment().enrol("faces", Labs.photos(3), Progress.NONE);
    openWindow();
    clickOn("#go-galleries");
    awaitText(SyntheticFiles.subject(1));
    clickOn(SyntheticFiles.subject(1));
    awaitText("Correct details");

    press("#correct-details");
    type("#field-review_date", "2001-02-03");
    giveReason();
    awaitText("1 due");
    choosers.willChoose(SyntheticFiles.probe(3, Modality.PHOTO));
    press("#add-image");
    awaitText("Between the eyes");
    type("#reason", "Booked");
    press("#confirm");
    awaitText("may be one person");
    press("#close");
    long added =
        lab.galleries()
            .images("faces", lab.galleries().person("faces", SyntheticFiles.subject(1)).number())
            .getLast()
            .id();
    awaitText("2 images");
    interact(() -> lookup("#image-" + added).queryAs(MenuButton.class).getItems().get(1).fire());
    type("#sought", SyntheticFiles.subject(3));
    await(() -> !lookup("#found-people").queryListView().getSelectionModel().isEmpty());
    giveReason();

    awaitText("Image moved");
    assertThat(
            lab.galleries()
                .images(
                    "faces", lab.galleries().person("faces", SyntheticFiles.subject(3)).number()))
        .hasSize(2);
  }

  @Test
  void theBellRingsOnceALongChangeHasEnded() {
    lab.enrolment().enrol("faces", Labs.photos(2), Progress.NONE);
    lab.watches()
        .keepOpen(
            List.of(Labs.search(lab, 3, SearchRequest.of("faces", Modality.PHOTO)).id()),
            Watches.usualExpiry());
    lab.workspace()
        .withWriterLock(
            Progress.NONE,
            () -> {
              lab.enrolment().enrol("faces", Labs.photos(3), Progress.NONE);
              openWindow();
              clickOn("#go-searches");
              awaitText("A gallery is being changed");
              return true;
            });

    awaitText("1 alert");
  }
}
