package tragus.casework.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tragus.CommandFixture;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.sample.Modality;
import tragus.lab.Lab;
import tragus.report.pdf.PdfText;
import tragus.store.workspace.Workspace;

@Tag("slow")
class WatchesTest extends CommandFixture {
  private void enrol(int... people) throws IOException {
    done(
        "enrol",
        "--gallery",
        "g",
        manifest(
            Stream.concat(
                    Stream.of("subject,path,sex"),
                    Arrays.stream(people)
                        .mapToObj(p -> "S" + p + "," + photo(p) + "," + (p == 7 ? "f" : "m")))
                .toArray(String[]::new)));
  }

  @Test
  void aLaterEnrolmentWakesAnOpenSearchOnceAndIsDisclosed() throws IOException {
    enrol(1, 2, 3, 4, 5);
    done("case", "new", "C", "--examiner", "Ana");
    search(SyntheticFiles.probe(6, Modality.PHOTO), "photo", "--case", "C");
    search(SyntheticFiles.probe(1, Modality.PHOTO), "photo");
    search(SyntheticFiles.probe(7, Modality.PHOTO), "photo", "--filter", "sex=m");
    search(SyntheticFiles.probe(8, Modality.PHOTO), "photo");
    assertThat(done("watch", 1, 2, 3, 4).get("watching").asBoolean()).isTrue();
    done("watch", 4, "--stop");
    enrol(6, 7, 8);
    done("list", "alerts");
    enrol(6, 7, 8);

    List<JsonNode> alerts = done("list", "alerts").get("alerts").valueStream().toList();
    assertThat(alerts)
        .filteredOn(alert -> alert.get("search").asInt() == 1 && alert.get("rank").asInt() == 1)
        .singleElement()
        .satisfies(
            alert -> {
              assertThat(alert.get("subject").asString()).isEqualTo("S6");

              assertThat(alert.get("examiner").asString()).isEqualTo("Ana");
              assertThat(alert.get("expected_by_chance").asDouble()).isEqualTo(0.5);
            });
    assertThat(alerts)
        .noneMatch(
            alert ->
                Set.of(2, 4).contains(alert.get("search").asInt())
                    || alert.get("subject").asString().equals("S7"));
    done("report", "--case", "C", "--out", folder.resolve("r.pdf"));
    assertThat(PdfText.of(Labs.bytes(folder.resolve("r.pdf"))))
        .contains("raised an alert", "chance alone", "Tragus itself");
    done("disclose", "--case", "C", "--out", folder.resolve("b.zip"));
    assertReplays(folder.resolve("b.zip"));
    long raised =
        alerts.stream()
            .filter(one -> one.get("search").asInt() == 1)
            .findFirst()
            .orElseThrow()
            .get("list")
            .asLong();
    anaOpines(raised, 1);
    assertThat(done("list", "alerts", "--examiner", "Ben").get("alerts"))
        .filteredOn(one -> one.get("list").asLong() == raised)
        .isNotEmpty()
        .allMatch(one -> one.get("subject").isNull() && one.get("score").isNull());
    done("erase", "S6", "--gallery", "g", "--reason", "Order");
    assertThat(done("list", "alerts").toString()).doesNotContain("S6");
  }

  @Test
  void anOldSearchSaysThatItsGalleryChangedAndIsMadeAgainWithItsSteps() throws IOException {
    enrol(1, 2, 3);
    search(
        SyntheticFiles.probe(4, Modality.PHOTO),
        "photo",
        "--step",
        "gamma:1.2",
        "--filter",
        "sex=m");
    assertThat(run("show", 1).out()).doesNotContain("has changed");
    enrol(4, 7);

    assertThat(run("show", 1).out()).contains("2 people have a new image");
    JsonNode again = done("again", 1).at("/searches/0");
    assertThat(each(again.get("candidates"), "subject")).hasSize(4).startsWith("S4");
    assertThat(again.at("/candidates/0/novelty").asString()).isEqualTo("New");
    try (Lab lab = Lab.open(workspace())) {
      assertThat(lab.results().get(2).probes().getFirst().steps())
          .isNotEmpty()
          .isEqualTo(lab.results().get(1).probes().getFirst().steps());
    }
    done("compare", photo(1), photo(2), "--modality", "photo");
    assertThat(refused("watch", 3)).contains("one-to-one");
    assertThat(refused("again", 3)).contains("one-to-one");
    assertThat(refused("watch", 1, "--until", "2001-01-01")).contains("has passed");
  }

  @Test
  void probesOfOnePersonInTwoCasesArePutForwardAndLinked() throws IOException {
    enrol(1, 2);
    List<Path> probes =
        List.of(
            photo(5),
            SyntheticFiles.probe(5, Modality.PHOTO),
            photo(3),
            photo(4),
            photo(6),
            photo(8));
    for (int i = 1; i <= probes.size(); i++) {
      done("case", "new", "C" + i, "--examiner", "Ana");
      search(probes.get(i - 1), "photo", "--case", "C" + i);
      done("watch", i);
    }

    assertThat(done("list", "links").at("/links/0/searches").toString()).isEqualTo("[1,2]");
    done("link", 1, 2);
    done("report", "--case", "C2", "--out", folder.resolve("r.pdf"));
    assertThat(PdfText.of(Labs.bytes(folder.resolve("r.pdf")))).contains("search 1, case C1");
  }

  @Test
  void neitherABlindListNorOneThatAwaitsASecondOpinionIsGivenAway() throws IOException {
    enrol(1, 2, 3);
    done("case", "new", "C", "--examiner", "Ana");
    search(SyntheticFiles.probe(2, Modality.PHOTO), "photo", "--case", "C", "--blind");
    assertThat(refused("watch", 1)).contains("blind review");
    done("review", 1, "--mark", 1, "--by", "picture", "--examiner", "Ana");
    anaOpines(1, 1);

    assertThat(refused("again", 1, "--examiner", "Ben")).contains("pictures alone");
    assertThat(refused("review", 1, "--mark", 2, "--examiner", "Ben")).contains("pictures alone");
  }

  @Test
  void thoseEnrolledWhileASearchWasOpenAlertAfterItsEndAndNobodyLaterDoes() throws IOException {
    TimeZone own = TimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("GMT-12"));
      enrol(1, 2, 3);
      for (int person : List.of(4, 5, 6)) {
        search(photo(person), "photo");
      }
      done("watch", 1, 2, "--until", Workspace.now().toLocalDate());
      done("watch", 3);
      enrol(6);
      done("watch", 3, "--stop");
      enrol(4);
      // It is a day later there.
      TimeZone.setDefault(TimeZone.getTimeZone("GMT+14"));
      enrol(5);

      assertThat(
              done("list", "alerts")
                  .get("alerts")
                  .valueStream()
                  .map(
                      alert -> alert.get("search").asInt() + " " + alert.get("subject").asString()))
          .contains("1 S4", "3 S6")
          .noneMatch(alert -> alert.endsWith("S5"));
    } finally {
      TimeZone.setDefault(own);
    }
  }

  @Test
  void upkeepBeforeAnyoneLooksLosesNoAlertAndMakesNone() throws IOException {
    enrol(1, 2, 3);
    for (int person : List.of(4, 5, 2)) {
      search(photo(person), "photo");
    }
    done("watch", 1, 2, 3);
    enrol(4, 5);
    done("person", "merge", "S1", "S4", "--gallery", "g", "--reason", "Prints");
    done("person", "merge", "S3", "S2", "--gallery", "g", "--reason", "Prints");
    done("erase", "S5", "--gallery", "g", "--reason", "Order");

    assertThat(done("watch", 1, "--stop").get("alerts").asInt()).isOne();
    assertThat(
            done("list", "alerts")
                .get("alerts")
                .valueStream()
                .map(alert -> alert.get("search").asInt() + " " + alert.get("subject").asString()))
        .containsExactly("1 S1");
    done("verify");
  }

  @Test
  void aReportSaysWhenItsOpenSearchCouldNotBeCompared() throws IOException {
    enrol(1, 2, 3);
    done("case", "new", "C", "--examiner", "Ana");
    search(photo(4), "photo", "--case", "C");
    done("watch", 1);
    enrol(4);
    done("policy", "--forbid", "photo");

    assertThat(
            done("report", "--case", "C", "--out", folder.resolve("r.pdf"))
                .get("warnings")
                .toString())
        .contains("could not be compared");
  }
}
