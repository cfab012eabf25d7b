package tragus.released;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tragus.Cli;
import tragus.SyntheticFiles;
import tragus.core.sample.Modality;
import tragus.store.files.Folders;

/**
 * What one release stored and printed, for {@link CompatibilityTest}. Run {@link #main} with a new
 * folder under {@code src/test/resources/released} to record today's; never change an old one.
 */
record PastRelease(Path folder) {
  static final String CASE = "26/114";

  static Stream<PastRelease> all() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("src/test/resources/released"))) {
      return folders.sorted().map(PastRelease::new).toList().stream();
    }
  }

  Path bundle() {
    return folder.resolve("bundle.zip");
  }

  Path backup() {
    return folder.resolve("backup.zip");
  }

  int models() {
    return Folders.filesIn(folder.resolve("workspace/models")).size();
  }

  Path promises() {
    return folder.resolve("interface.txt");
  }

  Path workspaceCopy(Path parent) throws IOException {
    Path from = folder.resolve("workspace");
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, parent.resolve(folder.relativize(file).toString()), REPLACE_EXISTING);
      }
    }
    return parent.resolve("workspace");
  }

  public static void main(String[] arguments) throws IOException {
    System.setProperty("user.name", "analyst");
    new PastRelease(Path.of(arguments[0])).record();
  }

  void record() throws IOException {
    Files.createDirectory(folder);
    Path scratch = Files.createTempDirectory("release");
    // The private key stays behind, as it would on another desk.
    System.setProperty("tragus.keys", scratch.resolve("keys").toString());
    try {
      store(scratch);
    } finally {
      System.clearProperty("tragus.keys");
    }
    Files.write(promises(), Promises.of(workspaceCopy(scratch), scratch));
    Folders.delete(scratch);
  }

  /** Leaves records of the main kinds, signed where they can be. */
  private void store(Path scratch) throws IOException {
    run("enrol", "--gallery", "people", SyntheticFiles.photos(13));
    Path fields =
        Files.writeString(
            scratch.resolve("fields.csv"),
            "subject,name,birth_date,path\n%s,Ana Müller,1991-04-02,%s\n"
                .formatted(SyntheticFiles.subject(2), SyntheticFiles.probe(2, Modality.PHOTO)));
    run("enrol", "--gallery", "people", fields);
    run("erase", SyntheticFiles.subject(13), "--gallery", "people", "--reason", "Acquitted");
    run(
        "person",
        "set",
        SyntheticFiles.subject(4),
        "--gallery",
        "people",
        "--field",
        "sex=f",
        "--reason",
        "Typing mistake");
    run("key", "new", "--name", "An invented laboratory");
    // To stay small, the backup comes before the ears, and the bundle before the model.
    run("backup", "--out", scratch.resolve("backup.zip"));
    Path ear = SyntheticFiles.probe(2, Modality.EAR);
    run("enrol", "--gallery", "ears", ear, SyntheticFiles.probe(3, Modality.EAR));
    run(
        "validate",
        Promises.sketches(scratch),
        "--modality",
        "sketch",
        "--gallery",
        "people",
        "--kind",
        "viewed-sketch");
    run("policy", "--forbid", "thermal");

    run("case", "new", CASE, "--examiner", "A. Osei", "--offence-date", "2026-03-31");
    // Before there are pictures to fill it.
    run("report", "--case", CASE, "--out", scratch.resolve("report.pdf"));
    run("case", "add", CASE, SyntheticFiles.probe(2, Modality.SKETCH), "--kind", "memory-sketch");
    run("case", "assess", 1, "suitable");
    run("case", "prepare", 1, "--step", "gamma:1.2");
    run("case", "note", CASE, "Drawn two days later.");
    run(
        "search",
        "--exhibit",
        1,
        "--case",
        CASE,
        "--gallery",
        "people",
        "--modality",
        "sketch",
        "--top",
        3,
        "--age",
        35,
        "--age-tolerance",
        60);
    run("search", ear, "--case", CASE, "--gallery", "ears", "--modality", "ear");

    run("review", 1, "--blind", scratch.resolve("line-up"));
    run("review", 1, "--mark", 2, "--note", "2=chin");
    for (String examiner : List.of("A. Osei", "B. Lind")) {
      run(
          "opinion",
          1,
          "--rank",
          1,
          "--examiner",
          examiner,
          "--conclusion",
          "limited-same",
          "--reasons",
          "Scripted example",
          "--check",
          "nose=similar:broad");
    }

    run("disclose", "--case", CASE, "--include-model", "--out", scratch.resolve("bundle.zip"));

    Files.move(scratch.resolve("bundle.zip"), bundle());
    Files.move(scratch.resolve("backup.zip"), backup());
    run("train", SyntheticFiles.pairs(Modality.SKETCH, 12), "--probe", "sketch");

    run(
        "search",
        SyntheticFiles.probe(3, Modality.SKETCH),
        "--gallery",
        "people",
        "--modality",
        "sketch");
    run("watch", 3, "--until", "2099-12-31");
    Folders.delete(folder.resolve("workspace/templates"));
  }

  private void run(Object... arguments) {
    Cli done = Cli.in(folder.resolve("workspace"), arguments);
    if (done.status() != 0) {
      throw new AssertionError(List.of(arguments) + ": " + done.err());
    }
  }
}
