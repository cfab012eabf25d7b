package tragus.demo;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.casework.watch.Watches;
import tragus.core.Batch;
import tragus.core.FieldNames;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Eyes;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Source;
import tragus.demo.synthetic.SampleSet;
import tragus.demo.synthetic.SyntheticCapture;
import tragus.evaluation.validation.Validations;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.recognition.method.Trainer;
import tragus.records.audit.Actor;
import tragus.records.searches.CandidateList;
import tragus.search.Probe;
import tragus.search.SearchRequest;
import tragus.store.files.Folders;
import tragus.store.workspace.Documents;

/**
 * Builds a workspace of invented people with the same services that a lab uses. Each finished part
 * is recorded in the workspace, so a later run does only what an interrupted one left undone.
 */
public final class Demo {
  static final String FACES = "faces";
  static final String EARS = "ears";

  private static final Size FULL = new Size(100, 12, 12, 20, 8);
  private static final String BEGUN = "Begun";

  private final Lab lab;
  private final Size size;
  private final Path scratch;
  private final Documents<Part> finished;
  private final Map<SyntheticCapture, Entry> written = new ConcurrentHashMap<>();

  /**
   * A finished demo.
   *
   * @param probes a folder of sample probes for its galleries
   */
  public record Tour(
      Path folder, Path probes, String caseId, CandidateList ear, CandidateList sketch) {
    /** Whom the case's probes really show. */
    public String suspect() {
      return DemoCase.suspect(Modality.EAR).subject();
    }

    /** The suspect's file of this kind. */
    public Path probe(Modality modality) {
      return probes.resolve(DemoCase.suspect(modality).fileName());
    }
  }

  /** How many people each part takes. */
  record Size(int faces, int ears, int trained, int testedSketches, int testedEars) {}

  record Part(@JsonProperty("name") String name) {}

  private Demo(Lab lab, Size size) {
    this.lab = lab;
    this.size = size;
    // In the workspace, where the next run clears away what a killed one left.
    scratch = lab.folder().resolve("demo.unfinished");
    finished = parts(lab);
  }

  /** Beside the user's own workspace, never in it. */
  public static Path defaultFolder() {
    return Lab.defaultFolder().resolveSibling("demo");
  }

  /** Whether the demo was built, or begun, in this workspace. */
  public static boolean isIn(Lab lab) {
    return !parts(lab).all().isEmpty();
  }

  /** The folder of sample probes in a demo's workspace. */
  public static Path probes(Lab lab) {
    return lab.folder().resolve("sample-probes");
  }

  private static Documents<Part> parts(Lab lab) {
    return lab.workspace().documents("demo", Part.class);
  }

  /** Builds what the folder still lacks. A workspace that holds other work is refused. */
  public static Tour build(Path folder, Actor actor, Progress progress) {
    return build(folder, FULL, actor, progress);
  }

  static Tour build(Path folder, Size size, Actor actor, Progress progress) {
    try (Lab lab = Lab.open(folder)) {
      lab.actAs(actor);
      return lab.workspace().withWriterLock(progress, () -> new Demo(lab, size).tour(progress));
    }
  }

  private Tour tour(Progress progress) {
    Path probes = probes(lab);
    var worked = new DemoCase(lab, probes);

    once(BEGUN, progress, _ -> requireUnused());
    // For photos and near-infrared the gallery trains its own model, as a lab's does.
    for (Modality probe : List.of(Modality.SKETCH, Modality.THERMAL)) {
      once("Model for " + probe.spelling(), progress, step -> train(probe, step));
    }
    once("Face gallery", progress, step -> enrol(FACES, Modality.PHOTO, size.faces(), step));
    once("Later enrolments", progress, this::enrolLater);
    once("Ear gallery", progress, step -> enrol(EARS, Modality.EAR, size.ears(), step));
    once(
        "Sketch validation",
        progress,
        step -> validate(FACES, Modality.SKETCH, size.testedSketches(), step));
    once("Ear validation", progress, step -> validate(EARS, Modality.EAR, size.testedEars(), step));
    Folders.delete(scratch);
    once("Sample probes", progress, step -> SampleSet.writeProbes(probes, step));
    once("Worked case", progress, worked::work);

    return new Tour(
        lab.folder(),
        probes,
        DemoCase.ID,
        worked.search(Modality.EAR).orElseThrow(),
        worked.search(Modality.SKETCH).orElseThrow());
  }

  private void once(String name, Progress progress, Consumer<Progress> work) {
    var part = new Part(name);
    if (!finished.all().contains(part)) {
      work.accept(progress.within(name));
      finished.add("Demo: " + name, _ -> part);
    }
  }

  /** The demo's models would become the defaults for a lab's real probes. */
  private void requireUnused() {
    if (!lab.galleries().all().isEmpty()
        || !lab.models().all().isEmpty()
        || !lab.cases().all().isEmpty()) {
      throw new Problem(
          Problem.Code.ALREADY_EXISTS,
          "The workspace "
              + lab.folder()
              + " holds other work, and invented people must not mix with it. Name a new folder for the demo, or name none.");
    }
  }

  private void train(Modality probe, Progress progress) {
    String name = "demo-" + probe.spelling();
    if (lab.models().all().stream().anyMatch(model -> model.name().equals(name))) {
      return;
    }
    List<SyntheticCapture> pairs =
        IntStream.range(SampleSet.FIRST_TRAINED, SampleSet.FIRST_TRAINED + size.trained())
            .boxed()
            .flatMap(
                person ->
                    Stream.of(
                        new SyntheticCapture(person, 0, Modality.PHOTO),
                        new SyntheticCapture(person, 1, probe)))
            .toList();
    // One model of each preset shows both, and the paper's is the quicker to train.
    var request =
        new Trainer.Request(
            probe, name, null, probe == Modality.THERMAL ? Preset.PAPER : Preset.TUNED, null);
    requireNone(lab.training().train(entries(pairs, progress), request, progress).rejected());
  }

  private void enrol(String gallery, Modality modality, int people, Progress progress) {
    List<SyntheticCapture> shots =
        captures(people, person -> new SyntheticCapture(person, 0, modality));
    requireNone(lab.enrolment().enrol(gallery, entries(shots, progress), progress).rejected());
  }

  /**
   * One newcomer wakes a search that was kept open, and another is enrolled already under another
   * subject, whose record is due for review.
   */
  private void enrolLater(Progress progress) {
    int wanted = size.faces() + 1;
    List<Entry> files =
        entries(
            List.of(
                new SyntheticCapture(wanted, 1, Modality.SKETCH),
                new SyntheticCapture(wanted, 0, Modality.PHOTO),
                new SyntheticCapture(size.faces(), 1, Modality.PHOTO)),
            progress);
    if (lab.watches().open().isEmpty()) {
      CandidateList unsolved =
          lab.search()
              .run(
                  List.of(Probe.of(files.getFirst().source())),
                  SearchRequest.of(FACES, Modality.SKETCH),
                  progress);
      lab.watches().keepOpen(List.of(unsolved.id()), Watches.usualExpiry());
    }
    Entry again = files.getLast();
    Map<String, String> overdue = new TreeMap<>(again.fields());
    overdue.put(FieldNames.REVIEW_DATE, "2020-01-01");
    requireNone(
        lab.enrolment()
            .enrol(
                FACES,
                List.of(files.get(1), new Entry(again.subject() + "-B", again.source(), overdue)),
                progress)
            .rejected());
    lab.watches().check(progress);
  }

  private void validate(String gallery, Modality modality, int people, Progress progress) {
    List<SyntheticCapture> shots = captures(people, person -> SampleSet.tested(person, modality));
    var probes = new Batch<>(entries(shots, progress), List.of());
    Path name = Path.of("synthetic-" + modality.spelling() + "-probes");
    lab.validations().validate(Validations.Request.of(name, probes, modality, gallery), progress);
  }

  private static List<SyntheticCapture> captures(
      int people, IntFunction<SyntheticCapture> capture) {
    return IntStream.rangeClosed(1, people).mapToObj(capture).toList();
  }

  private List<Entry> entries(List<SyntheticCapture> shots, Progress progress) {
    return Parallel.map(
        shots, "Inventing people", progress, shot -> written.computeIfAbsent(shot, this::entry));
  }

  /** Eyes are given, as a manifest may give them. Ears are left for the locator. */
  private Entry entry(SyntheticCapture shot) {
    Landmarks truth = shot.writeInto(scratch);
    Source source = Source.of(scratch.resolve(shot.fileName()), shot.modality());
    return new Entry(
        shot.subject(),
        truth instanceof Eyes ? source.withLandmarks(truth) : source,
        shot.particulars());
  }

  private static void requireNone(List<Rejection> rejected) {
    if (!rejected.isEmpty()) {
      throw new Problem(
          Problem.Code.INTERNAL,
          "The demo could not use one of its own files: " + rejected.getFirst());
    }
  }
}
