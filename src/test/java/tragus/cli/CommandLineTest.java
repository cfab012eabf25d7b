package tragus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.Cli;
import tragus.SharedData;
import tragus.SyntheticFiles;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.vision.Picture;

@Tag("slow")
class CommandLineTest {
  @TempDir Path workspace;
  @TempDir Path files;

  @ParameterizedTest
  @ValueSource(strings = {"paper", "tuned"})
  void aRealSketchFindsSomeoneWhomTheModelNeverSaw(String preset) throws IOException {
    Path cuhk = SharedData.path("faces/cuhk");
    List<String> rows =
        Files.readAllLines(cuhk.resolve("manifest.csv")).stream()
            .map(row -> row.replaceAll(",(photo|sketch)/", "," + cuhk + "/$1/"))
            .toList();
    Path pairs = Files.write(files.resolve("pairs.csv"), rows.subList(0, 1 + 2 * 40));
    Path others =
        Files.writeString(
            files.resolve("others.csv"),
            rows.getFirst() + "\n" + String.join("\n", rows.subList(1 + 2 * 100, 1 + 2 * 160)));
    String[] sketch = rows.get(2 + 2 * 120).split(",", -1);

    assertThat(
            Cli.in(workspace, "enrol", "--gallery", "g", others, "--modality", "photo")
                .json()
                .get("enrolled")
                .asInt())
        .isEqualTo(60);
    String model =
        Cli.in(workspace, "train", pairs, "--probe", "sketch", "--preset", preset)
            .json()
            .get("model")
            .asString();
    Cli search = Cli.in(workspace, "search", sketch[2], "--gallery", "g", "--modality", "sketch");

    assertThat(search.status()).isZero();
    assertThat(search.json().at("/searches/0/model").asString()).isEqualTo(model);
    assertThat(search.subjects(0)).hasSize(50).doesNotHaveDuplicates().startsWith(sketch[0]);
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper", "tuned"})
  void aScanFindsItsPerson(String preset) {
    Cli.in(workspace, "enrol", "--gallery", "g", SyntheticFiles.ears(4, 2), "--preset", preset);
    String asGiven =
        SyntheticFiles.probe(3, Modality.EAR).getParent()
            + "//"
            + SyntheticFiles.probe(3, Modality.EAR).getFileName();

    Cli search =
        Cli.in(
            workspace,
            "search",
            asGiven,
            "--gallery",
            "g",
            "--modality",
            "ear",
            "--preset",
            preset);

    assertThat(search.subjects(0)).startsWith(SyntheticFiles.subject(3));
    assertThat(search.json().at("/searches/0/probe").asString()).isEqualTo(asGiven);
    assertThat(search.json().at("/searches/0/synthetic").asBoolean()).isTrue();
  }

  @Test
  void inspectGivesTheAuthorsVectorForTheirRegion() throws IOException {
    Path folder = SharedData.path("ears/und-j2-lhst");
    var lhst =
        Cli.in(workspace, "inspect", folder.resolve("roi.png"), "--roi", "--preset", "paper")
            .json()
            .get("lhst");

    assertThat(lhst.valueStream().map(share -> Long.toString(Math.round(100 * share.asDouble()))))
        .containsExactly(Files.readString(folder.resolve("roi-counts.csv")).strip().split(",", -1));
  }

  @Test
  void inspectOfABlankPageSucceedsAndSaysWhyThereAreNoEyes() throws IOException {
    Cli inspect =
        Cli.in(
            workspace,
            "inspect",
            blankPage(),
            "--modality",
            "sketch",
            "--out",
            files.resolve("stages"));

    assertThat(inspect.status()).isZero();
    assertThat(inspect.json().get("eyes").isNull()).isTrue();
    assertThat(inspect.json().get("width").asInt()).isEqualTo(300);
    assertThat(inspect.json().at("/problems/0").asString()).contains("No face");
    assertThat(files.resolve("stages/input.png")).exists();
  }

  @Test
  void aBatchGoesOnPastBadFilesAndNamesEach() throws IOException {
    Path text = Files.writeString(files.resolve("notes.jpg"), "not a picture");
    Path absent = files.resolve("absent.png");

    Cli enrol =
        Cli.in(
            workspace,
            "enrol",
            "--gallery",
            "g",
            text,
            blankPage(),
            SyntheticFiles.photos(3),
            absent);
    Cli search =
        Cli.in(
            workspace,
            "search",
            text,
            SyntheticFiles.probe(1, Modality.PHOTO),
            "--gallery",
            "g",
            "--modality",
            "photo");

    assertThat(enrol.status()).isEqualTo(3);
    assertThat(enrol.json().get("enrolled").asInt()).isEqualTo(3);
    assertThat(enrol.json().get("rejected").findValuesAsString("path"))
        .containsExactlyInAnyOrder(text.toString(), blankPage().toString(), absent.toString());
    assertThat(enrol.err())
        .contains("blank.png: No face was found", "absent.png: Cannot read")
        .doesNotContain("\tat ");
    assertThat(search.status()).isEqualTo(3);
    assertThat(search.subjects(0)).startsWith(SyntheticFiles.subject(1));
  }

  @Test
  void refusalsExitWithOneAndNameTheCause() throws IOException {
    Path sketch = SyntheticFiles.probe(1, Modality.SKETCH);
    assertRefused(
        "There is no workspace", "search", sketch, "--gallery", "g", "--modality", "sketch");
    assertRefused("blank.png: No face", "enrol", "--gallery", "g", blankPage());
    assertRefused(
        "no gallery named \"g\"", "search", sketch, "--gallery", "g", "--modality", "sketch");
    Cli.in(workspace, "enrol", "--gallery", "g", SyntheticFiles.photos(3));

    assertRefused("empty of ear scans", "search", sketch, "--gallery", "g", "--modality", "ear");
    assertRefused(
        "needs a sketch model",
        "search",
        sketch,
        "--gallery",
        "g",
        "--modality",
        "sketch",
        "--method",
        "p-rs");
    assertRefused("placed by hand", "search", sketch, "--gallery", "g", "--modality", "thermal");
    assertRefused(
        "outside the image",
        "search",
        sketch,
        "--gallery",
        "g",
        "--modality",
        "sketch",
        "--eyes",
        "10,10,9000,10");
    assertRefused(
        "no case \"7\"", "search", sketch, "--gallery", "g", "--modality", "sketch", "--case", "7");
    assertRefused(
        SyntheticFiles.pairs(Modality.SKETCH, 2).toString(),
        "train",
        SyntheticFiles.pairs(Modality.SKETCH, 2),
        "--probe",
        "sketch");
    assertThat(Cli.in(workspace, "list", "searches").json().get("searches")).isEmpty();
    assertThat(workspace.resolve("models")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "frobnicate",
        "case",
        "search a.png --modality sketch",
        "search a.png --gallery g --modality x-ray",
        "search a.png --gallery g --modality ear --method p-rs",
        "search a.png --gallery g --modality sketch --eyes 1,2,3",
        "search a.png --gallery g --modality sketch --top 0",
        "inspect a.png --step blur"
      })
  void wrongUsageExitsWithTwo(String line) {
    Cli wrong = Cli.in(workspace, (Object[]) line.split(" ", -1));

    assertThat(wrong.status()).isEqualTo(2);
    assertThat(wrong.err()).contains("--help").doesNotContain("Exception");
  }

  @ParameterizedTest
  @ValueSource(strings = {"review x", "show 1.5", "inspect a.png --picture two"})
  void aWordForANumberIsRefusedInPlainWords(String line) {
    Cli wrong = Cli.in(workspace, (Object[]) line.split(" ", -1));

    assertThat(wrong.status()).isEqualTo(2);
    assertThat(wrong.err()).contains("is not a whole number");
  }

  @Test
  void aScanDiffersFromItselfByAnUnsignedZero() {
    Path scan = SyntheticFiles.probe(3, Modality.EAR);

    assertThat(Cli.run("compare", scan, scan, "--modality", "ear", "-w", workspace).out())
        .contains("0.0000")
        .doesNotContain("-0.0000");
  }

  @Test
  void aWorkspaceMayBeNamedLikeTheCommand() {
    Cli help = Cli.run("-w", "search", "search", "--help");

    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("--gallery", "--modality").doesNotContain("Commands:");
  }

  @Test
  void everyCommandHasHelpWithExamples() {
    List<String> commands =
        Cli.run("--help")
            .out()
            .lines()
            .dropWhile(line -> !line.equals("Commands:"))
            .takeWhile(line -> !line.isEmpty())
            .filter(line -> line.matches("  [a-z].*"))
            .map(line -> line.strip().split("[ ,]", -1)[0])
            .toList();

    assertThat(commands).contains("train", "enrol", "search", "verify");
    assertThat(commands)
        .allSatisfy(
            command ->
                assertThat(Cli.run(command, "--help").out())
                    .contains("Examples:", "  tragus " + command, "--json", "-w"));
    assertThat(Cli.run("person", "set", "--help").out())
        .contains("--field birth_date=1991-04-20 --reason \"Passport seen\"");
    assertThat(Cli.run("--version").out()).startsWith("tragus ");
  }

  @Test
  void aCaseGoesFromIntakeToAVerifiedBundle() {
    Path bundle = files.resolve("bundle.zip");
    List<List<Object>> steps =
        List.of(
            List.of("enrol", "--gallery", "g", SyntheticFiles.photos(3)),
            List.of(
                "case", "new", "26/114", "--examiner", "A. Osei", "--offence-date", "2026-03-31"),
            List.of(
                "case",
                "add",
                "26/114",
                SyntheticFiles.probe(2, Modality.SKETCH),
                "--kind",
                "memory-sketch"),
            List.of("case", "assess", 1, "suitable"),
            List.of("case", "prepare", 1, "--step", "gamma:1.2", "--step", "mirror"),
            List.of(
                "search",
                "--exhibit",
                1,
                "--case",
                "26/114",
                "--gallery",
                "g",
                "--modality",
                "sketch"),
            List.of("review", 1, "--blind", files.resolve("line-up")),
            List.of("review", 1, "--mark", 2, "--note", "2=chin"),
            List.of(
                "opinion",
                1,
                "--rank",
                1,
                "--examiner",
                "A. Osei",
                "--conclusion",
                "limited-same",
                "--reasons",
                "Nose",
                "--check",
                "nose=similar:broad"),
            List.of(
                "opinion",
                1,
                "--rank",
                1,
                "--examiner",
                "B. Lind",
                "--conclusion",
                "inconclusive",
                "--reasons",
                "Too little detail"),
            List.of("show", 1, "--out", files.resolve("list.csv")),
            List.of("disclose", "--case", "26/114", "--out", bundle),
            List.of("verify"));

    assertThat(steps)
        .allSatisfy(step -> assertThat(Cli.in(workspace, step.toArray())).returns(0, Cli::status));
    assertThat(Cli.in(workspace, "case", "show", "26/114").json().get("verified").asBoolean())
        .isTrue();
    assertThat(files.resolve("line-up/probe-1-MIRRORED.png")).exists();
    assertThat(Cli.in(files.resolve("elsewhere"), "verify", bundle).out())
        .contains("\"ok\" : true", "3 of 3 scores were replayed");
  }

  @Test
  void aListSaysWhenItsWorkspaceIsNew() {
    assertThat(Cli.in(workspace, "list", "cases").err()).contains("Nothing has been recorded");

    Cli.in(workspace, "case", "new", "C", "--examiner", "Ana");
    assertThat(Cli.in(workspace, "list", "galleries").err()).isEmpty();
  }

  private void assertRefused(String cause, Object... arguments) {
    Cli refused = Cli.in(workspace, arguments);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains(cause);
    assertThat(refused.json().isObject()).isTrue();
  }

  private Path blankPage() throws IOException {
    return Files.write(
        files.resolve("blank.png"), Picture.grey(Raster.of(300, 400, (_, _) -> 1), 0, 1).png());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "evaluate face m.csv --probe sketch --splits 0",
        "evaluate face m.csv --probe sketch --unenrolled 30",
        "evaluate ear m.csv --gallery-scans -1",
        "evaluate vectors --gallery g.csv --probes p.csv --scale 0,01",
        "inspect depth.png --modality ear --pitch 0",
        "search a.jpg --gallery g --modality sketch --top 2.5",
        "erase -hans --gallery g --reason Acquitted"
      })
  void aNumberOutOfRangeOrANameTakenForAnOptionIsWrongUsage(String command) {
    assertThat(Cli.in(workspace, (Object[]) command.split(" ", -1)).status()).isEqualTo(2);
  }

  @Test
  void aResultThatCannotBeWrittenIsAFailure() throws IOException {
    var closed = Writer.nullWriter();
    closed.close();
    var err = new StringWriter();

    int status =
        TragusCommand.execute(
            new String[] {"--version"}, _ -> {}, new PrintWriter(closed), new PrintWriter(err));

    assertThat(status).isOne();
    assertThat(err.toString()).contains("standard output");
  }

  @Test
  void anExhibitIsSearchedOnlyAsPreparedAndInItsOwnCase() {
    Cli.in(workspace, "case", "new", "A", "--examiner", "A. Osei");
    Cli.in(workspace, "case", "new", "B", "--examiner", "A. Osei");
    Cli.in(
        workspace,
        "case",
        "add",
        "A",
        SyntheticFiles.probe(2, Modality.SKETCH),
        "--kind",
        "sketch");
    String search = "search --exhibit 1 --gallery g --modality sketch --case ";

    Cli placed = Cli.in(workspace, (Object[]) (search + "A --eyes 70,90,120,90").split(" ", -1));
    Cli elsewhere = Cli.in(workspace, (Object[]) (search + "B").split(" ", -1));

    assertThat(placed.status()).isEqualTo(2);
    assertThat(placed.json().get("error").asString()).contains("case prepare");
    assertThat(elsewhere.json().get("error").asString()).contains("exhibit 1 of case A");
  }

  @Test
  void aFailureCarriesACodeAndACommandsAdvice(@TempDir Path empty) throws IOException {
    assertThat(Cli.in(empty, "show", 1).json().get("code").asString()).isEqualTo("not-found");
    assertThat(Cli.in(empty, "show").json().get("code").asString()).isEqualTo("wrong-usage");
    assertThat(
            Cli.in(empty, "enrol", "--gallery", "g", blankPage())
                .json()
                .get("rejected")
                .get(0)
                .toString())
        .contains("\"code\":\"nothing-located\"", "--eyes");
  }
}
