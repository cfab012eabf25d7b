package tragus.ui.probe;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Side;
import tragus.core.sample.Source;
import tragus.demo.DemoProbes;
import tragus.lab.Lab;
import tragus.recognition.installed.Methods;
import tragus.records.searches.AddedNetwork;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Step;
import tragus.samples.ModalityGuess;
import tragus.samples.Samples;
import tragus.search.Probe;
import tragus.search.SearchRequest;
import tragus.ui.casework.IntakeModel;
import tragus.ui.jobs.Job;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.MatcherInput;
import tragus.ui.landmarks.Placement;
import tragus.ui.words.DisplayText;

/** The files of one probe, their landmarks, and the search that they go into. */
public final class ProbeModel {
  final ObservableList<ProbeFile> files = FXCollections.observableArrayList();
  final ObjectProperty<@Nullable ProbeFile> current = new SimpleObjectProperty<>();
  final ObservableValue<@Nullable Opening> opening =
      current.flatMap(file -> Objects.requireNonNull(file).opening);
  final ObjectProperty<Modality> modality = new SimpleObjectProperty<>(Modality.SKETCH);
  public final SearchForm form;
  public final Placement placement;
  final BooleanProperty blind;

  /** What a sketch outside a case is, which decides the validation that speaks for it. */
  final ObjectProperty<ProbeKind> sketchKind = new SimpleObjectProperty<>(ProbeKind.SKETCH);

  final Job searching;
  private final Job proposing;
  final ObjectProperty<List<Path>> samples = new SimpleObjectProperty<>(List.of());
  final IntakeModel intake;

  /** Why the chosen method may miss the current file's person, or empty. */
  final StringProperty caution = new SimpleStringProperty("");

  private final Job cautioning;
  private final Job listing;
  private final Job checking;
  private @Nullable List<AddedNetwork> networks;

  final Lab lab;
  private final WindowContext desk;
  private final LongConsumer searched;
  private boolean switching;

  /** {@code searched} hears of each search that has been recorded. */
  public ProbeModel(Lab lab, WindowContext desk, LongConsumer searched) {
    this.lab = lab;
    this.desk = desk;
    this.searched = searched;
    searching = desk.tasks().job();
    proposing = desk.tasks().job();
    cautioning = desk.tasks().job();
    listing = desk.tasks().job();
    checking = desk.tasks().job();
    blind = desk.layout().flag("blind-review", false);
    form = new SearchForm(lab, desk.tasks(), modality);
    placement = new Placement(desk.tasks(), form.presetInUse);
    intake = new IntakeModel(lab, desk);
    intake.onKind(modality::set);
    intake.onChange(() -> searching.problem().set(""));
    desk.tasks().job().load(() -> DemoProbes.in(lab), samples::set);
    opening.subscribe(_ -> showCurrent());
    current.subscribe(_ -> showCurrent());
    placement
        .landmarks()
        .subscribe(
            placed -> {
              ProbeFile file = current.get();
              if (file != null && !switching) {
                file.landmarks = placed;
                searching.problem().set("");
              }
            });
    placement.side().subscribe((_, side) -> turnMeshTo(side));
    modality.subscribe((_, kind) -> files.forEach(file -> file.readAs(kind)));
    placement.seen().subscribe((_, _) -> weighCautions());
    form.method.chosen().subscribe((_, _) -> weighCautions());
  }

  /** Reads the workspace again. */
  void refresh() {
    form.refresh();
    intake.refresh();
    listing.load(() -> lab.models().networks(), this::locateWith);
    List<ProbeFile> shown = List.copyOf(files);
    checking.load(() -> shown.stream().filter(this::isClosed).toList(), this::putAway);
  }

  private boolean isClosed(ProbeFile file) {
    Long exhibit = file.probe().exhibit();
    return exhibit != null && !lab.cases().showsExhibit(exhibit);
  }

  private void putAway(List<ProbeFile> closed) {
    if (!closed.isEmpty()) {
      closed.forEach(this::remove);
      searching.problem().set("The exhibit's case is no longer open to you.");
    }
  }

  /**
   * The search locates with the workspace's detector, so what is on show must come from the same
   * one.
   */
  private void locateWith(List<AddedNetwork> now) {
    if (networks != null && !networks.equals(now)) {
      files.forEach(file -> file.readAs(modality.get()));
    }
    networks = now;
  }

  private void weighCautions() {
    MatcherInput seen = placement.seen().get();
    if (seen == null) {
      cautioning.forget();
      caution.set("");
      return;
    }
    String method = form.namedMethod();
    Preset preset = form.presetInUse.getValue();
    cautioning.load(
        () ->
            Methods.matchers(seen.sample().modality())
                .cautions(method, preset, seen.sample(), lab.models()),
        cautions -> caution.set(String.join(" ", cautions)));
  }

  /** Starts afresh with these files, as captures of one person. */
  public void open(List<Path> paths) {
    if (!paths.isEmpty()) {
      proposing.load(
          () -> ModalityGuess.of(paths.getFirst()),
          kind -> {
            start(kind);
            add(paths);
          });
    }
  }

  public void open(Probe probe, String name) {
    proposing.forget();
    start(probe.source().modality());
    add(probe, name);
  }

  void add(List<Path> paths) {
    for (Path path : paths) {
      add(Probe.of(Source.of(path, modality.get())), String.valueOf(path.getFileName()));
    }
  }

  void remove(ProbeFile file) {
    files.remove(file);
    current.set(files.isEmpty() ? null : files.getLast());
    searching.problem().set("");
  }

  /** Reads the current file again, with more said about it. */
  void answer(FileHints said) {
    ProbeFile file = current.get();
    if (file != null) {
      Source source = file.probe().source();
      file.read(file.probe().withSource(source.withHints(said.or(source.hints()))));
    }
  }

  /** A whole head's other ear lies out of view, so a mesh whose side was stated is read again. */
  private void turnMeshTo(Side side) {
    ProbeFile file = current.get();
    if (!switching && file != null && file.opening.get() instanceof Opening.Opened opened) {
      FileHints read = opened.depicted().capture().hints();
      if (read.view() != null && read.side() != null && read.side() != side) {
        file.read(
            file.probe()
                .withSource(
                    file.probe().source().withLandmarks(null).withHints(read.seeking(side))));
      }
    }
  }

  /** Adds the step that reading the current file suggested. */
  void mend() {
    ProbeFile file = current.get();
    if (file != null
        && file.opening.get() instanceof Opening.Opened opened
        && opened.remedy() != null) {
      Probe probe = file.probe();
      file.read(
          probe
              .withSource(probe.source().withLandmarks(null))
              .withSteps(
                  Stream.concat(probe.steps().stream(), Stream.of(opened.remedy())).toList()));
    }
  }

  /** What must stand on every picture of the current file. */
  public ObservableValue<String> stamp() {
    return stamp(false);
  }

  /**
   * The same for an ear's region, which the matcher cuts from a right ear as if it were a left one.
   */
  ObservableValue<String> regionStamp() {
    return placement.side().flatMap(side -> stamp(side == Side.RIGHT));
  }

  private ObservableValue<String> stamp(boolean mirrored) {
    return opening
        .map(
            now -> {
              ProbeFile file = current.get();
              return DisplayText.stamp(
                  now instanceof Opening.Opened opened && opened.synthetic(),
                  mirrored || (file != null && Step.mirror(file.probe().steps())));
            })
        .orElse("");
  }

  public void search() {
    if (searching.busy().get()) {
      return;
    }
    try {
      String caseId = desk.caseId().get();
      ProbeKind kind =
          caseId.isEmpty() && modality.get() == Modality.SKETCH ? sketchKind.get() : null;
      List<Probe> probes = ready().stream().map(probe -> probe.ofKind(kind)).toList();
      SearchRequest request =
          caseId.isEmpty()
              ? form.request(null)
              : form.request(lab.cases().get(caseId).offenceDate()).inCase(caseId);
      boolean hidden = blind.get();
      searching.run(
          "Search " + request.gallery() + " with " + files.getFirst().name,
          progress -> {
            var admission = lab.admission();
            List<Probe> admitted =
                probes.stream().map(probe -> admission.admit(request.caseId(), probe)).toList();
            CandidateList list = lab.search().run(admitted, request, progress);
            if (hidden) {
              lab.reviews().beginBlindUnseen(list.id());
            }
            return list.id();
          },
          searched::accept);
    } catch (Problem problem) {
      searching.problem().set(problem.getMessage());
    }
  }

  /** Asks what to compare the current file with. */
  void compare() {
    try {
      ProbeKind kind =
          desk.caseId().get().isEmpty() && modality.get() == Modality.SKETCH
              ? sketchKind.get()
              : null;
      Probe probe = ready().get(files.indexOf(current.get())).ofKind(kind);
      PairDialog.show(
          lab, desk, new PairModel(lab, desk, probe, List.copyOf(form.gallery.items())));
    } catch (Problem problem) {
      searching.problem().set(problem.getMessage());
    }
  }

  private List<Probe> ready() {
    if (files.isEmpty()) {
      throw new Problem("Open a probe first.");
    }
    for (ProbeFile file : files) {
      if (file.awaitsConfirmation()) {
        current.set(file);
        throw new Problem("Its points are only proposed. Confirm or move them first.")
            .in(file.label());
      }
      if (file.landmarks == null) {
        current.set(file);
        throw new Problem(
                switch (file.opening.get()) {
                  case null -> "It is still being read. Try again in a moment.";
                  case Opening.Refused _ -> "It did not open. Remove it, or open another file.";
                  case Opening.Opened _ ->
                      "Place its " + Methods.text(modality.get()).landmarks() + " first.";
                })
            .in(file.label());
      }
    }
    return files.stream().map(ProbeFile::placed).toList();
  }

  private void start(Modality kind) {
    files.clear();
    current.set(null);
    searching.problem().set("");
    // In a case the filters are out of view, and the last suspect's would hide the right person.
    form.filter.clear();
    sketchKind.set(ProbeKind.SKETCH);
    modality.set(kind);
  }

  private void add(Probe probe, String name) {
    if (Samples.isWholeClip(probe.source(), probe.steps())) {
      chooseIn(probe, name);
      return;
    }
    files.add(new ProbeFile(name, probe, lab.models(), desk.tasks().job()));
    current.set(files.getLast());
  }

  /**
   * Asks which person or frame of a video is meant. They take the place of its frames that are
   * open.
   */
  void chooseIn(Probe clip, String name) {
    ClipDialog.show(
        desk,
        clip,
        name,
        lab.models(),
        frames -> {
          files.removeIf(file -> file.probe().source().path().equals(clip.source().path()));
          int first = files.size();
          frames.forEach(frame -> add(frame, name));
          current.set(files.get(first));
        });
  }

  private void showCurrent() {
    ProbeFile file = current.get();
    switching = true;
    if (file != null && file.opening.get() instanceof Opening.Opened opened) {
      placement.show(opened.depicted(), opened.found(), file.landmarks);

    } else {
      placement.show(null, List.of(), null);
    }
    switching = false;
    // Also for a file that has not opened, or a decision would be recorded against the last one.
    if (file != null) {
      intake.show(file.probe());
    }
  }
}
