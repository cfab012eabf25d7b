package tragus.io.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.SharedData;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.core.sample.Eyes;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;
import tragus.core.sample.Source;

class ListingTest {
  private static final String EYES = "left_eye_x,left_eye_y,right_eye_x,right_eye_y";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "subject,path,name," + EYES + "\n007,a/b.jpg,\"Müller, K\",10.5,20,30,21\n",
        "\ufeffSubject;PATH;Name;Left Eye X;Left Eye Y;Right Eye X;Right Eye Y\r\n007;a\\b.jpg;Müller, K;10,5;20;30;21\r\n;;;;;;\r\n",
        "Export, March\n\nsubject\tpath\tname\tleft_eye_x\tleft_eye_y\tright_eye_x\tright_eye_y\n\n"
            + " 007 \ta/b.jpg\tMüller, K\t10,5\t20\t30\t21",
        "sep=,\r,subject_id,file,name,"
            + EYES
            + ",\r0,=\"007\",a/b.jpg, \"Müller, K\",\"10,5\",2e1,30,21\r"
      })
  void everyWayOfSavingGivesTheSameEntry(String text) throws IOException {
    var source =
        Source.of(folder.resolve("a/b.jpg"), Modality.PHOTO)
            .withLandmarks(new Eyes(10.5, 20, 30, 21));
    assertThat(list(text))
        .isEqualTo(
            new Batch<>(List.of(new Entry("007", source, Map.of("name", "Müller, K"))), List.of()));
  }

  @Test
  void badRowsAreNamedByLineAndTheRestGoOn() throws IOException {
    Batch<Entry> listed =
        list(
            """
            subject,modality,path,%s
            a,photo,a.jpg

            ,photo,b.jpg
            c,xray,c.jpg
            d,photo,d.jpg,1,2,,
            e,photo,e.jpg,90,50,30,50
            f,photo,f.jpg,1,2,x,4
            1.23457E+11,photo,g.jpg
            h,photo,h.jpg,10,5,20,5,30,5,20,5
            i,sketch,i.jpg,NA,NA,NA,NA
            """
                .formatted(EYES));
    assertThat(listed.done()).extracting(Entry::subject).containsExactly("a", "i");
    assertThat(listed.rejected())
        .extracting(r -> r.path() + " " + r.reason().substring(0, r.reason().indexOf(" of ")))
        .containsExactly(
            "b.jpg Line 4",
            "c.jpg Line 5",
            "d.jpg Line 6",
            "e.jpg Line 7",
            "f.jpg Line 8",
            "g.jpg Line 9",
            "h.jpg Line 10");
  }

  @Test
  void theModalityPicksRowsAndDeclaresItForTheRest() throws IOException {
    Path manifest =
        write("m.csv", "subject,path,modality,side\na,a.png,photo\nb,b.png,,R\nc,c.abs.gz,,left\n");
    assertThat(Listing.of(manifest, ListingOptions.DEFAULT).done())
        .extracting(e -> e.source().modality())
        .containsExactly(Modality.PHOTO, Modality.PHOTO, Modality.EAR);
    assertThat(Listing.of(manifest, ListingOptions.DEFAULT.picking(Modality.EAR)).done())
        .extracting(e -> e.source().hints().side())
        .containsExactly(Side.RIGHT, Side.LEFT);
  }

  @Test
  void anotherEncodingIsAskedForAndThenRead() throws IOException {
    Charset windows = Charset.forName("windows-1252");
    Path manifest = Files.writeString(folder.resolve("m.csv"), "subject,path\nJörg,a.jpg", windows);
    assertThatThrownBy(() -> Listing.of(manifest, ListingOptions.DEFAULT))
        .isInstanceOfSatisfying(
            Problem.class,
            problem -> assertThat(problem.commandMessage()).contains("m.csv", "--encoding"));
    assertThat(Listing.of(manifest, new ListingOptions(null, FileHints.NONE, windows)).done())
        .extracting(Entry::subject)
        .containsExactly("Jörg");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "a,a.jpg\n",
        "subject,path,path\n",
        "subject,path,left_eye_x\n",
        "subject,path\n\"a,a.jpg\nb,b.jpg\n"
      })
  void aTableThatCannotBeTrustedIsRefusedByName(String text) {
    assertThatThrownBy(() -> list(text)).isInstanceOf(Problem.class).hasMessageContaining("m.csv");
  }

  @Test
  void aManifestPastTheLimitIsRefused() {
    assertThatThrownBy(() -> list("subject,path\n" + "a,b\n".repeat(2_500_001)))
        .hasMessageContaining("limit of 2,500,000");
  }

  @Test
  void aFolderHasASubfolderOrAFileNameForEachSubject() throws IOException {
    for (String name :
        List.of(
            "ann/1.jpg",
            "ann/2019/2.JPG",
            "bob.v2.png",
            "spring/02463d650.abs.gz",
            "sketches/cy.png",
            "Thumbs.db",
            "ann/.DS_Store",
            "__MACOSX/._1.jpg",
            "notes.txt")) {
      write(name, "x");
    }
    Batch<Entry> listed = Listing.of(folder, ListingOptions.DEFAULT);
    assertThat(listed.done())
        .extracting(e -> e.subject() + " " + e.source().modality().spelling())
        .containsExactly("ann photo", "ann photo", "bob.v2 photo", "cy sketch", "02463 ear");
    assertThat(listed.rejected())
        .extracting(Rejection::path)
        .containsExactly(folder.resolve("notes.txt").toString());
    assertThat(Listing.of(folder, ListingOptions.DEFAULT.picking(Modality.PHOTO)).done())
        .extracting(Entry::subject)
        .containsExactly("ann", "ann", "bob.v2");
  }

  @Test
  void aSingleFileIsItsOwnSubject() throws IOException {
    Path cloud = write("ann.txt", "1 2 3\n4 5 6\n");
    assertThat(Listing.of(cloud, ListingOptions.DEFAULT).done())
        .containsExactly(new Entry("ann", Source.of(cloud, Modality.EAR), Map.of()));
  }

  @Test
  void aSigsetListsItsPresentationsAndNamesTheIncompleteOnes() throws IOException {
    Path sigset =
        write(
            "s.xml",
            """
            <biometric-signature-set><biometric-signature name="01">
            <presentation file-name="a.jpg" Age="30"/>
            <presentation/>
            </biometric-signature></biometric-signature-set>
            """);
    Batch<Entry> listed = Listing.of(sigset, ListingOptions.DEFAULT);
    assertThat(listed.done())
        .containsExactly(
            new Entry(
                "01", Source.of(folder.resolve("a.jpg"), Modality.PHOTO), Map.of("age", "30")));
    assertThat(listed.rejected()).singleElement().asString().contains("Line 3");
  }

  @Test
  void openBrsListsOpen() {
    Path scores = SharedData.path("formats/scores");
    Entry sketch =
        Listing.of(scores.resolve("CUFS_sketch.xml"), ListingOptions.DEFAULT).done().getFirst();
    assertThat(sketch.subject()).isEqualTo("AR_001");
    assertThat(sketch.source().path()).isEqualTo(scores.resolve("sketch/AR_001.jpg"));

    Batch<Entry> mugshots =
        Listing.of(scores.resolve("subject_metadata.csv"), ListingOptions.DEFAULT);
    assertThat(mugshots.rejected()).isEmpty();
    assertThat(mugshots.done().getFirst().source().path().toString())
        .endsWith("aa/S001-01-t10_01.jpg");
    assertThat(mugshots.done())
        .extracting(e -> e.fields().get("hgt"))
        .contains("503")
        .doesNotContain("0");
  }

  private Batch<Entry> list(String text) throws IOException {
    return Listing.of(write("m.csv", text), ListingOptions.DEFAULT);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text, UTF_8);
  }
}
