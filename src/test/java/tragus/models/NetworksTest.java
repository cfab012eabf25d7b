package tragus.models;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tragus.Cli;
import tragus.CommandFixture;
import tragus.Labs;
import tragus.SharedData;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Invented;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.network.FaceNetworks;
import tragus.report.pdf.PdfText;

@Tag("slow")
class NetworksTest extends CommandFixture {
  private static final String YUNET = "face_detection_yunet_2023mar.onnx";

  private static Path london(String name) {
    return SharedData.path("faces/london/" + name);
  }

  private List<String> inUse() {
    return done("list", "networks")
        .get("networks")
        .valueStream()
        .filter(row -> row.get("added").asBoolean())
        .map(row -> row.get("network").asString())
        .toList();
  }

  /** Fetches from a server on this machine that gives these bytes for YuNet's file. */
  private Cli fetchFrom(byte[] served, String name) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/networks/" + YUNET,
        exchange -> {
          exchange.sendResponseHeaders(200, served.length);
          try (OutputStream body = exchange.getResponseBody()) {
            body.write(served);
          }
        });
    server.start();
    try {
      return run(
          "network",
          "fetch",
          name,
          "--from",
          "http://localhost:" + server.getAddress().getPort() + "/networks");
    } finally {
      server.stop(0);
    }
  }

  @Test
  void aFetchAddsOnlyTheFileWithTheKnownHash() throws IOException {
    byte[] genuine = Labs.bytes(SharedData.path("models/" + YUNET));
    byte[] altered = genuine.clone();
    altered[altered.length / 2] ^= 1;

    assertThat(fetchFrom(altered, "yunet").err()).contains("SHA-256", "Nothing was added");
    assertThat(fetchFrom(genuine, "sface").err()).contains("the server does not have it");
    assertThat(inUse()).isEmpty();
    assertThat(fetchFrom(genuine, "yunet").status()).isZero();
    assertThat(inUse()).containsExactly("yunet");
    done("network", "remove", "yunet");
    assertThat(inUse()).isEmpty();
  }

  @Test
  void aNetworkThatCannotServeIsRefusedWithItsCause() throws IOException {
    // The smallest ONNX files that say so: a graph with the outputs a and b, and one with weights
    // elsewhere.
    Path several =
        Files.write(
            folder.resolve("several.onnx"),
            HexFormat.of().parseHex("3a0a" + "62030a0161" + "62030a0162"));
    Path external =
        Files.write(folder.resolve("external.onnx"), HexFormat.of().parseHex("3a04" + "2a026a00"));

    assertThat(refused("network", "add", several)).contains("several outputs", "\"a\" and \"b\"");
    assertThat(refused("network", "add", external)).contains("weights in another file");
    assertThat(refused("network", "add", photo(1))).contains("not an ONNX network");
    assertThat(refused("network", "add", copy(SharedData.path("models/faceres.onnx"), "bare.onnx")))
        .contains("bare.onnx.json");
    String size = "{\"width\": 224, \"height\": 224, ";
    Files.writeString(folder.resolve("bare.onnx.json"), size + "\"eyes\": [760, 960, 1480, 960]}");
    assertThat(refused("network", "add", folder.resolve("bare.onnx"))).contains("inside it");
    Files.writeString(
        folder.resolve("bare.onnx.json"),
        size + "\"eyes\": [76, 96, 148, 96], \"chanels\": \"bgr\"}");
    assertThat(refused("network", "add", folder.resolve("bare.onnx")))
        .contains("\"chanels\" is unknown");
    Files.writeString(
        folder.resolve("bare.onnx.json"),
        size + "\"eyes\": [76, 96, 148, 96], \"scale\": 1, \"scale\": 0.5}");
    assertThat(refused("network", "add", folder.resolve("bare.onnx"))).contains("is repeated");
  }

  @Test
  void aTurnedHeadIsWarnedOfWithoutNetworksAndFoundWithThem() throws IOException {
    List<Entry> photos =
        Labs.entries(london("manifest.csv")).stream()
            .filter(row -> row.source().path().toString().contains("neutral"))
            .limit(40)
            .toList();
    try (Lab lab = Lab.open(workspace())) {
      lab.enrolment().enrol("g", photos, Progress.NONE);
    }
    done("case", "new", "C1", "--examiner", "Ana Ruiz");
    Path turned = london("turned/london-003-neutral-right-3quarter.jpg");
    Path profile = london("turned/london-005-neutral-right-profile.jpg");

    assertThat(search(turned, "photo").get("notes").toString())
        .contains("The head is turned", "needs a frontal face");

    String detector =
        done("network", "add", SharedData.path("models/" + YUNET)).get("sha256").asString();
    String embedder =
        done("network", "add", SharedData.path("models/faceres.onnx")).get("sha256").asString();
    JsonNode found = search(turned, "photo", "--case", "C1", "--top", 4);

    assertThat(each(found.get("candidates"), "subject")).startsWith("london-003");
    assertThat(found.get("notes").toString()).doesNotContain("The head is turned");
    assertThat(search(turned, "photo", "--preset", "paper").get("notes").toString())
        .contains("The head is turned")
        .doesNotContain("are added");
    assertThat(each(found.get("networks"), "sha256")).containsExactly(detector, embedder);
    assertThat(
            Math.abs(
                done("inspect", profile, "--modality", "photo").get("pose").get("yaw").asDouble()))
        .isGreaterThan(55);
    assertThat(each(search(profile, "photo", "--top", 5).get("candidates"), "subject"))
        .contains("london-005");

    done("network", "remove", "embedder");
    Path report = folder.resolve("report.pdf");
    done("report", "--case", "C1", "--out", report);
    assertThat(PdfText.of(Labs.bytes(report)).replaceAll("\\s", "")).contains(detector, embedder);
    done("disclose", "--case", "C1", "--out", folder.resolve("bundle.zip"), "--with-model");
    assertReplays(folder.resolve("bundle.zip"));
    done("verify");
  }

  @Test
  void aTemplateWithAWideEmbedderStaysUnderTwoKilobytes() {
    var networks = new FaceNetworks(null, Embedder.read(SharedData.path("models/faceres.onnx")));

    assertThat(
            Invented.sketchModel(Preset.TUNED).matcher(FaceMethod.FUSED, networks).templateBytes())
        .isBetween(1500, 2048);
  }
}
