package tragus.models;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tragus.CommandFixture;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.demo.synthetic.SyntheticCapture;
import tragus.report.pdf.PdfText;

/** A gallery with no pairs, from its first search to an erasure. */
@Tag("slow")
class SelfTrainingTest extends CommandFixture {
  private static final int PEOPLE = 104;

  private JsonNode sketchOf(int person, Object... more) {
    return search(SyntheticFiles.probe(person, Modality.SKETCH), "sketch", more);
  }

  @Test
  void aGalleryTrainsItselfIsValidatedReplaysAndForgetsWhoeverIsErased() throws IOException {
    done("enrol", "--gallery", "g", SyntheticFiles.photos(PEOPLE));
    done("case", "new", "C1", "--examiner", "Ana Ruiz");

    JsonNode first = sketchOf(7, "--case", "C1", "--top", 5);

    assertThat(first.get("self_trained").asBoolean()).isTrue();
    assertThat(first.get("notes").toString()).contains("trained itself");
    assertThat(each(first.get("candidates"), "subject")).startsWith(SyntheticFiles.subject(7));
    assertThat(each(sketchOf(7, "--method", "p-rs", "--top", 3).get("candidates"), "subject"))
        .contains(SyntheticFiles.subject(7));
    List<String> models = each(done("list", "models").get("models"), "sha256");
    assertThat(models).hasSize(1);

    // Its people trained it, but none of these sketches did.
    done(
        "validate",
        SyntheticFiles.pairs(Modality.SKETCH, 30),
        "--modality",
        "sketch",
        "--gallery",
        "g");
    assertThat(sketchOf(8).get("threshold").isNumber()).isTrue();

    Path bundle = folder.resolve("bundle.zip");
    done("disclose", "--case", "C1", "--out", bundle);
    assertReplays(bundle);
    try (var zip = new ZipFile(bundle.toFile())) {
      assertThat(zip.stream().filter(entry -> entry.getName().startsWith("originals/")))
          .hasSize(1 + 5);
    }

    String unlisted =
        IntStream.rangeClosed(50, PEOPLE)
            .mapToObj(SyntheticFiles::subject)
            .filter(subject -> !first.toString().contains(subject))
            .findFirst()
            .orElseThrow();
    String name = each(done("list", "models").get("models"), "name").getFirst();
    JsonNode receipt = done("erase", unlisted, "--gallery", "g", "--reason", "Acquitted");
    assertThat(receipt.get("retired").valueStream().map(JsonNode::asString)).containsExactly(name);
    assertThat(done("list", "models").get("models")).isEmpty();
    sketchOf(7);
    assertThat(each(done("list", "models").get("models"), "sha256"))
        .hasSize(1)
        .doesNotContainAnyElementsOf(models);
    done("report", "--case", "C1", "--out", folder.resolve("report.pdf"));
    assertThat(PdfText.of(Labs.bytes(folder.resolve("report.pdf"))))
        .contains("104 photos of the gallery g", "straightens");
    done("verify");
  }

  @Test
  void aSmallGalleryIsSearchedUntrainedAndSaysWhy() {
    enrolEight();

    JsonNode search = sketchOf(3);

    assertThat(search.get("method").asString()).isEqualTo("direct");
    assertThat(search.get("notes").toString()).contains("untrained", "too small");
  }

  @Test
  void sixtyPhotosOfOnePersonDoNotSinkThem() {
    List<SyntheticCapture> photos =
        Stream.concat(
                IntStream.range(0, 60)
                    .mapToObj(capture -> new SyntheticCapture(1, capture, Modality.PHOTO)),
                IntStream.rangeClosed(2, 6)
                    .mapToObj(person -> new SyntheticCapture(person, 0, Modality.PHOTO)))
            .toList();
    done(
        "enrol",
        "--gallery",
        "g",
        SyntheticCapture.writeAll(photos, folder.resolve("many/manifest.csv"), Progress.NONE));

    assertThat(each(sketchOf(1).get("candidates"), "subject"))
        .startsWith(SyntheticFiles.subject(1));
    assertThat(each(sketchOf(4).get("candidates"), "subject"))
        .startsWith(SyntheticFiles.subject(4));
  }
}
