package tragus.cli.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tragus.SharedData;
import tragus.SyntheticFiles;
import tragus.cli.TragusCommand;
import tragus.core.sample.Modality;
import tragus.io.text.Json;
import tragus.report.pdf.PdfText;

@Tag("slow")
class EvaluateCommandTest {
  @TempDir Path folder;

  private record Result(int status, String out, String err) {
    JsonNode json() {
      return Json.read(out, JsonNode.class);
    }
  }

  private Result tragus(Object... words) {
    var out = new StringWriter();
    var err = new StringWriter();
    String[] arguments =
        Stream.concat(Arrays.stream(words), Stream.of("-w", folder.resolve("workspace")))
            .map(Object::toString)
            .toArray(String[]::new);
    int status =
        TragusCommand.execute(
            arguments, _ -> {}, new PrintWriter(out, true), new PrintWriter(err, true));
    return new Result(status, out.toString(), err.toString());
  }

  @Test
  void bobsMatrixGivesTheKeysOfEveryEvaluation() {
    Path scores = SharedData.path("formats/scores");
    Result result =
        tragus(
            "evaluate",
            "scores",
            scores.resolve("scores.mtx"),
            "--mask",
            scores.resolve("scores.mask"),
            "--json");
    assertThat(result.status).isZero();
    assertThat(Stream.of("/probes", "/gallery", "/failed", "/rank1", "/rank50", "/cmc/1", "/cmc/4"))
        .map(key -> result.json().at(key).asDouble(-1))
        .containsExactly(100.0, 20.0, 0.0, 0.76, 1.0, 0.89, 1.0);
  }

  @Test
  void aFaceEvaluationWritesAReportChartsAndScoresThatReadBackAlike() throws IOException {
    Path out = folder.resolve("results");
    Path theirs = Files.writeString(folder.resolve("=theirs.txt"), "a a x 2\nb a x 1\n");
    Result result =
        tragus(
            "evaluate",
            "face",
            SyntheticFiles.pairs(Modality.SKETCH, 30),
            "--probe",
            "sketch",
            "--method",
            "direct",
            "--splits",
            1,
            "--by",
            "subject",
            "--beside",
            theirs,
            "--out",
            out,
            "--json");

    assertThat(result.status).as(result.err).isZero();
    assertThat(result.json().get("probes").asInt()).isEqualTo(10);
    assertThat(PdfText.of(Files.readAllBytes(out.resolve("report.pdf"))))
        .contains(
            "SYNTHETIC DATA",
            "Right person by rank",
            "direct by subject",
            "=theirs.txt",
            "95% interval");
    assertThat(out.resolve("cmc.csv")).content().contains("direct,1.0,", "'=theirs.txt,1.0,1.0");
    assertThat(ImageIO.read(out.resolve("roc.png").toFile()).getWidth()).isEqualTo(1600);
    for (String name : List.of("scores-direct.mtx", "scores-direct.txt")) {
      JsonNode again = tragus("evaluate", "scores", out.resolve(name), "--json").json();
      assertThat(again.get("cmc")).isEqualTo(result.json().get("cmc"));
      assertThat(again.get("eer")).isEqualTo(result.json().get("eer"));
    }
  }

  @Test
  void severalEarMethodsShareOneTable() throws IOException {
    Path gallery =
        Files.writeString(folder.resolve("g.csv"), "a,90,10,0\na,80,20,0\nb,0,10,90\nb,0,20,80\n");
    Path probes = Files.writeString(folder.resolve("p.csv"), "a,85,15,0\nb,0,15,85\n");
    Result result =
        tragus(
            "evaluate",
            "vectors",
            "--gallery",
            gallery,
            "--probes",
            probes,
            "--method",
            "nearest,src");
    assertThat(result.out)
        .containsPattern("(?m)^nearest +100.0%")
        .containsPattern("(?m)^src +100.0%");
  }

  @Test
  void aBadRowIsNamedAndTheRestAreMeasured() throws IOException {
    Path scores =
        Files.writeString(folder.resolve("s.txt"), "a a x 2\nb a x 1\na b y 1\nb b y NaN\n");
    Result result = tragus("evaluate", "scores", scores, "--json");
    assertThat(result.status).isEqualTo(3);
    assertThat(result.err).contains("s.txt: Line 4");
    assertThat(result.json().get("failed").asInt()).isOne();
    assertThat(result.json().get("rank1").asDouble()).isEqualTo(0.5);
  }

  @Test
  void mistakesAreRefusedBeforeTheWork() throws IOException {
    Path manifest = Files.writeString(folder.resolve("m.csv"), "subject,path,sex\na,a.abs,F\n");
    assertThat(tragus("evaluate").status).isEqualTo(2);
    assertThat(tragus("evaluate", "ear", manifest, "--gallery-scans", 1, "--method", "p-rs").status)
        .isEqualTo(2);
    assertThat(tragus("evaluate", "ear", manifest, "--gallery-scans", 1, "--by", "age").err)
        .contains("\"age\"", "sex");
    assertThat(tragus("evaluate", "ear", manifest, "--gallery-scans", 1, "--out", manifest).err)
        .contains("m.csv is a file");
  }

  @Test
  void aSearchStatesItsValidation() {
    Path pairs = SyntheticFiles.pairs(Modality.SKETCH, 30);
    tragus("enrol", "--gallery", "g", pairs, "--modality", "photo");
    Object[] search = {
      "search", SyntheticFiles.probe(1, Modality.SKETCH), "--gallery", "g", "--modality", "sketch"
    };
    assertThat(tragus(search).out).contains("Not validated");

    JsonNode validated =
        tragus(
                "validate",
                pairs,
                "--modality",
                "sketch",
                "--gallery",
                "g",
                "--alert-rate",
                0.1,
                "--json")
            .json();

    assertThat(validated.get("alert_rate").asDouble()).isEqualTo(3 / 31.0);
    assertThat(tragus(search).out)
        .contains("Validated among 30 people")
        .doesNotContain("Not validated");
    assertThat(tragus("list", "validations").out).contains("direct");
  }
}
