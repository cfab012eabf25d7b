package tragus.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tragus.CommandFixture;
import tragus.InventedClips;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.report.pdf.PdfText;

@Tag("slow")
class VideoSearchTest extends CommandFixture {
  private static final Path CLIP = InventedClips.named("h264.mp4");

  private static String first(JsonNode search) {
    return search.get("candidates").get(0).get("subject").asString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"h264.mp4", "h265.mkv", "mjpeg.avi"})
  void eachPersonInAClipIsSearchedWithTheirOwnBestFrames(String name) {
    enrolEight();

    JsonNode searches = done(searchWords(InventedClips.named(name), "photo")).get("searches");

    assertThat(searches.valueStream().map(VideoSearchTest::first))
        .containsExactly(
            SyntheticFiles.subject(3), SyntheticFiles.subject(5), SyntheticFiles.subject(2));
    assertThat(searches.get(0).get("frames"))
        .hasSizeBetween(2, 5)
        .allMatch(frame -> frame.get("number").asInt() < 20);
    assertThat(searches.get(2).get("frames"))
        .allMatch(
            frame ->
                frame.get("number").asInt() >= 20
                    && frame.get("seconds").asDouble() == frame.get("number").asInt() / 10.0);
  }

  @Test
  void severalPeopleAreNeverBlendedOrEnrolledUnasked() throws IOException {
    enrolEight();

    assertThat(refused(searchWords(CLIP, "photo", "--combine"))).contains("3 tracks");
    assertThat(refused(searchWords(CLIP, "photo", "--frame", 30))).contains("several faces");
    assertThat(refused(searchWords(CLIP, "photo", "--frame", 7, "--track", 2)))
        .contains("one frame of it");
    assertThat(refused(searchWords(CLIP, "photo", "--track", 4))).contains("from 1 to 3");
    assertThat(
            run("enrol", "--gallery", "g", manifest("subject,modality,path", "x,photo," + CLIP))
                .out())
        .contains("video");
    assertThat(first(search(CLIP, "photo", "--frame", 7))).isEqualTo(SyntheticFiles.subject(3));
    assertThat(done("inspect", CLIP, "--modality", "photo").get("tracks")).hasSize(3);
  }

  @Test
  void aTrackIsReportedWithItsFramesAndReplaysFromABundle() {
    enrolEight();
    done("case", "new", "C1", "--examiner", "Ana Ruiz");
    JsonNode search = search(CLIP, "photo", "--track", 2, "--case", "C1");
    Path report = folder.resolve("report.pdf");
    Path bundle = folder.resolve("bundle.zip");

    done("report", "--case", "C1", "--out", report);
    done("disclose", "--case", "C1", "--out", bundle);

    assertThat(first(search)).isEqualTo(SyntheticFiles.subject(5));
    assertThat(PdfText.of(Labs.bytes(report)))
        .contains(
            "Frame " + search.get("frames").get(0).get("number").asInt() + " at ", "Track 2 of 3");
    assertReplays(bundle);
  }
}
