package tragus.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tragus.SyntheticFiles.subject;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tragus.Cli;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Side;
import tragus.core.sample.Source;
import tragus.demo.synthetic.SyntheticCapture;
import tragus.demo.synthetic.ear.SyntheticEars;
import tragus.io.image.ImageFile;
import tragus.lab.Lab;
import tragus.report.pdf.PdfText;
import tragus.search.Probe;
import tragus.search.SearchRequest;
import tragus.vision.Picture;

/** Faults that users of similar tools have reported, each tried from the command line. */
@Tag("slow")
class ReportedFaultsTest {
  private static final int PEOPLE = 6;

  @TempDir static Path workspace;
  @TempDir Path folder;

  @BeforeAll
  static void enrol() {
    done(run("enrol", "--gallery", "faces", SyntheticFiles.photos(PEOPLE)));
    done(run("enrol", "--gallery", "ears", SyntheticFiles.ears(3, 1)));
  }

  @Test
  void aBlankPageALandscapeAndAFlatScanAreRefusedWithAReason() throws IOException {
    var random = new Random(1);
    Raster hills =
        Raster.of(
            400,
            300,
            (x, y) ->
                y < 140 + 30 * Math.sin(x / 45.0)
                    ? 0.9 - y / 900.0
                    : 0.2 + 0.3 * random.nextDouble());
    for (Raster picture : List.of(Raster.of(300, 400, (_, _) -> 1), hills)) {
      Cli search = search(write("scene.png", Picture.grey(picture, 0, 1).png()), "faces", "photo");
      assertThat(search.status()).isOne();
      assertThat(search.err()).contains("scene.png").containsIgnoringCase("no face");
    }
    RangeScan flat =
        RangeScan.onGrid(Raster.of(240, 240, (_, _) -> -1900 + 0.2 * random.nextGaussian()), 0.6);
    Cli search = search(write("wall.abs.gz", SyntheticEars.absGz(flat)), "ears", "ear");
    assertThat(search.status()).isOne();
    assertThat(search.err()).contains("wall.abs.gz").containsIgnoringCase("no ear");
  }

  @Test
  void someoneWithSixtyPhotosTakesOnePlace() {
    List<SyntheticCapture> shots =
        IntStream.rangeClosed(1, 60)
            .mapToObj(c -> new SyntheticCapture(1, c, Modality.PHOTO))
            .toList();
    Path sixty = SyntheticCapture.writeAll(shots, folder.resolve("manifest.csv"), Progress.NONE);
    done(run("enrol", "--gallery", "crowded", sixty, SyntheticFiles.photos(PEOPLE)));
    assertThat(
            done(search(SyntheticFiles.probe(1, Modality.PHOTO), "crowded", "photo")).subjects(0))
        .startsWith(subject(1))
        .hasSize(PEOPLE)
        .doesNotHaveDuplicates();
  }

  @Test
  void everyRejectedFileIsNamedAndEvaluationCountsItAsAMiss() throws IOException {
    var manifest = new StringBuilder("subject,path\n");
    for (int person = 1; person <= 3; person++) {
      byte[] second = SyntheticEars.absGz(SyntheticEars.scan(person, 1, Side.LEFT).scan());
      write(person + "a.abs.gz", Labs.bytes(SyntheticFiles.probe(person, Modality.EAR)));
      write(person + "b.abs.gz", person == 2 ? Arrays.copyOf(second, second.length / 2) : second);
      manifest.append(person + "," + person + "a.abs.gz\n" + person + "," + person + "b.abs.gz\n");
    }
    Path list = write("manifest.csv", manifest.toString().getBytes(UTF_8));
    Cli enrol = run("enrol", "--gallery", "some", list);
    assertThat(enrol.status()).isEqualTo(3);
    assertThat(enrol.json().get("enrolled").asInt()).isEqualTo(5);
    assertThat(enrol.json().get("rejected").toString()).contains("2b.abs.gz", "cut off");

    JsonNode evaluation = run("evaluate", "ear", list, "--gallery-scans", 1).json();
    assertThat(evaluation.get("probes").asInt()).isEqualTo(3);
    assertThat(evaluation.get("rank50").asDouble()).isBetween(0.66, 0.67);
  }

  @Test
  void aComparisonThatCannotBeMadeReadsNotCompared() throws IOException {
    Path right =
        write("right.abs.gz", SyntheticEars.absGz(SyntheticEars.scan(9, 0, Side.RIGHT).scan()));
    done(run("enrol", "--gallery", "mixed", right, SyntheticFiles.ears(3, 1)));
    Cli search = done(search(SyntheticFiles.probe(1, Modality.EAR), "mixed", "ear"));
    assertThat(search.subjects(0)).hasSize(3).doesNotContain("right");
    assertThat(search.out()).contains("not compared").doesNotContain("NaN", "Infinity", "E38");
  }

  @Test
  void otherBytesUnderTheSameNameSizeAndDateAreNoticed() throws IOException {
    Path file = folder.resolve("suspect.jpg");
    for (int person : new int[] {2, 4}) {
      Files.write(
          file, Arrays.copyOf(Labs.bytes(SyntheticFiles.probe(person, Modality.PHOTO)), 300_000));
      Files.setLastModifiedTime(file, FileTime.fromMillis(0));
      assertThat(done(search(file, "faces", "photo")).subjects(0)).startsWith(subject(person));
      assertThat(done(run("enrol", "--gallery", "changed", file)).json().get("enrolled").asInt())
          .isOne();
    }
  }

  @Test
  void colourAndGreyCopiesGiveOneScoreInTheCommandsAndInTheWindowsService() throws IOException {
    Path colour = SyntheticFiles.probe(3, Modality.PHOTO);
    Raster grey = ImageFile.read(colour, Modality.PHOTO);
    var image = new BufferedImage(grey.width(), grey.height(), BufferedImage.TYPE_BYTE_GRAY);
    image
        .getRaster()
        .setPixels(0, 0, grey.width(), grey.height(), grey.map(v -> Math.rint(255 * v)).values());
    ImageIO.write(image, "png", folder.resolve("grey.png").toFile());
    Path rgb = write("rgb.png", ImageFile.picture(colour, Modality.PHOTO).png());

    List<Float> scores = scores(search(colour, "faces", "photo"));
    assertThat(scores(search(folder.resolve("grey.png"), "faces", "photo"))).isEqualTo(scores);
    assertThat(scores(search(rgb, "faces", "photo"))).isEqualTo(scores);
    try (Lab lab = Lab.open(workspace)) {
      var request = SearchRequest.of("faces", Modality.PHOTO);
      var list =
          lab.search()
              .run(List.of(Probe.of(Source.of(colour, Modality.PHOTO))), request, Progress.NONE);
      assertThat(list.candidates()).extracting(candidate -> candidate.score()).isEqualTo(scores);
    }
  }

  @Test
  void aNewModelNeverUsesTheTemplatesOfTheOld() {
    Path sketch = SyntheticFiles.probe(2, Modality.SKETCH);
    Object[] search = {"search", sketch, "--gallery", "g", "--modality", "sketch"};
    List<List<Float>> lists = new ArrayList<>();
    for (Map.Entry<String, Integer> step :
        List.of(Map.entry("upgraded", 12), Map.entry("upgraded", 8), Map.entry("fresh", 8))) {
      Path lab = folder.resolve(step.getKey());
      done(
          Cli.in(
              lab,
              "train",
              SyntheticFiles.pairs(Modality.SKETCH, step.getValue()),
              "--probe",
              "sketch",
              "--method",
              "p-rs",
              "--preset",
              "paper"));
      done(Cli.in(lab, "enrol", "--gallery", "g", SyntheticFiles.photos(3)));
      lists.add(scores(Cli.in(lab, search)));
    }
    assertThat(lists.get(1)).isEqualTo(lists.get(2)).isNotEqualTo(lists.get(0));
  }

  @Test
  void anAccentedKoreanFileNameGoesFromEnrolmentToThePdf() throws IOException {
    Assumptions.assumeTrue(
        Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode('김'),
        "The launcher gives Java a UTF-8 locale; this JVM has none");
    Path file = write("Müller 김 (1).JPG", Labs.bytes(SyntheticFiles.probe(5, Modality.PHOTO)));
    done(run("enrol", "--gallery", "names", file));
    done(run("case", "new", "C-1", "--examiner", "Ana Ruiz"));
    assertThat(done(search(file, "names", "photo", "--case", "C-1")).subjects(0))
        .containsExactly("Müller 김 (1)");
    done(run("report", "--case", "C-1", "--out", folder.resolve("report.pdf")));
    assertThat(PdfText.of(Labs.bytes(folder.resolve("report.pdf")))).contains("Müller", "(1).JPG");
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
  void anotherLocaleGivesTheSameScores(String language) throws IOException {
    String manifest =
        "SUBJECT,MODALITY,PATH,SIDE\nI,EAR," + SyntheticFiles.probe(2, Modality.EAR) + ",LEFT\n";
    Path list = write("LIST.CSV", manifest.getBytes(UTF_8));
    Path sketch = SyntheticFiles.probe(2, Modality.SKETCH);
    Object[] eyes = {"--eyes", "120.5,170.25,180.5,171"};
    List<Float> faces = scores(search(sketch, "faces", "sketch", eyes));
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(language));
    try {
      assertThat(scores(search(sketch, "faces", "sketch", eyes))).isEqualTo(faces);
      done(run("enrol", "--gallery", "IRIS " + language, list));
      assertThat(
              done(search(SyntheticFiles.probe(2, Modality.EAR), "IRIS " + language, "ear"))
                  .subjects(0))
          .containsExactly("I");
      done(run("verify"));
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aMeshWithNaNPointsAndNoFacesOpensAndSaysWhatItDropped() throws IOException {
    var ply = new StringBuilder("ply\nformat ascii 1.0\nelement vertex 2501\n");
    ply.append("property float x\nproperty float y\nproperty float z\nend_header\nnan nan nan\n");
    IntStream.range(0, 2500).forEach(i -> ply.append(i % 50 + " " + i / 50 + " 5\n"));
    Cli inspect =
        done(
            run(
                "inspect",
                write("cloud.ply", ply.toString().getBytes(UTF_8)),
                "--modality",
                "ear"));
    assertThat(inspect.out()).contains("Dropped 1 of 2,501 points");
  }

  private static Cli run(Object... arguments) {
    return Cli.in(workspace, arguments);
  }

  private static Cli search(Path probe, String gallery, String modality, Object... more) {
    var start = Stream.of("search", probe, "--gallery", gallery, "--modality", modality);
    return run(Stream.concat(start, Arrays.stream(more)).toArray());
  }

  private static Cli done(Cli run) {
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  private static List<Float> scores(Cli search) {
    return done(search)
        .json()
        .at("/searches/0/candidates")
        .valueStream()
        .map(c -> c.get("score").floatValue())
        .toList();
  }

  private Path write(String name, byte[] content) throws IOException {
    return Files.write(folder.resolve(name), content);
  }
}
