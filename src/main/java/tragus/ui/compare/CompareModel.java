package tragus.ui.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import tragus.core.Destination;
import tragus.core.sample.Sample;
import tragus.lab.Lab;
import tragus.recognition.installed.Methods;
import tragus.records.cases.Act;
import tragus.records.people.EnrolledImage;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.ui.candidates.ReviewModel;
import tragus.ui.candidates.ShownList;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.markup.Markup;
import tragus.ui.methods.SampleViewers;

/** Which image of the selected candidate stands beside which probe, and the aid in use. */
final class CompareModel {
  final ObjectProperty<List<EnrolledImage>> images = new SimpleObjectProperty<>(List.of());
  final ObjectProperty<@Nullable EnrolledImage> image = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable DisplayedSample> probe = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable DisplayedSample> candidate = new SimpleObjectProperty<>();

  /** Of several scans, the one that fits the scored image best; null until that is known. */
  final ObjectProperty<@Nullable DisplayedSample> closest = new SimpleObjectProperty<>();

  /** Null in a blind review, since it gives the score away. */
  final ObjectProperty<@Nullable MatcherView> matcher = new SimpleObjectProperty<>();

  /** Set only once its use has been logged, and off again for each new candidate. */
  final ObjectProperty<Act.@Nullable Aid> aid = new SimpleObjectProperty<>();

  /** The marks on show; null where there is no opinion to hold any. */
  final ObjectProperty<@Nullable Markup> markup = new SimpleObjectProperty<>();

  final Job reading;
  final Job matching;
  final Job logging;
  final Job exporting;

  private record Pair(CandidateList list, Candidate candidate, boolean blind) {}

  private final Lab lab;
  private final ReviewModel review;
  private @Nullable Pair pair;

  CompareModel(Lab lab, Tasks tasks, ReviewModel review) {
    this.lab = lab;
    this.review = review;
    reading = tasks.job();
    matching = tasks.job();
    logging = tasks.job();
    exporting = tasks.job();
    review
        .probes()
        .subscribe(
            probes -> {
              closest.set(null);
              probe.set(probes.isEmpty() ? null : probes.getFirst());
            });
    image.subscribe(this::read);
    probe.subscribe(_ -> match());
    candidate.subscribe(_ -> match());
  }

  /** Turns to whoever is selected in the list. */
  void follow() {
    ShownList shown = review.shown().get();
    Candidate chosen = review.candidate();
    Pair next =
        shown == null || chosen == null ? null : new Pair(shown.list(), chosen, shown.blind());
    // What could not be read while the server was away is read once it is back.
    if (Objects.equals(next, pair) && reading.problem().get().isEmpty()) {
      return;
    }
    pair = next;
    aid.set(null);
    image.set(null);
    closest.set(null);
    images.set(List.of());
    reading.forget();
    if (next != null) {
      reading.load(
          () -> {
            lab.results().scored(next.list, next.candidate); // Says so if they have been erased.
            return lab.results().images(next.list, next.candidate);
          },
          all -> {
            images.set(all);
            image.set(
                all.stream()
                    .filter(one -> one.id() == next.candidate.image())
                    .findFirst()
                    .orElse(null));
          });
    }
  }

  Markup.Sheet sheet() {
    EnrolledImage shown = image.get();
    DisplayedSample left = probe.get();
    return new Markup.Sheet(
        left == null ? -1 : review.probes().get().indexOf(left), shown == null ? -1 : shown.id());
  }

  void step(int by) {
    ShownList shown = review.shown().get();
    if (shown != null && !shown.order().isEmpty()) {
      review
          .selected()
          .set(Math.clamp((long) review.selected().get() + by, 0, shown.order().size() - 1));
      follow();
    }
  }

  void use(Act.@Nullable Aid wanted) {
    Pair logged = pair;
    if (wanted == null || logged == null) {
      aid.set(null);
      return;
    }
    logging.write(
        () -> lab.reviews().logAid(logged.list.id(), logged.candidate.person(), wanted),
        () -> aid.set(logged.equals(pair) ? wanted : null));
  }

  /** Whether either of the two shows an invented person. */
  boolean synthetic() {
    return Stream.of(probe.get(), candidate.get()).anyMatch(one -> one != null && one.synthetic());
  }

  /** Writes the two aligned surfaces into a folder, named by their search and rank. */
  void export(Path folder, Consumer<List<Path>> done) {
    MatcherView view = matcher.get();
    MatcherView.Fit fit = view == null ? null : view.fit();
    Pair now = pair;
    Markup.Sheet scans = sheet();
    if (fit != null && now != null) {
      exporting.run(
          "Exporting meshes",
          _ ->
              lab.meshExport()
                  .write(
                      now.list,
                      now.candidate,
                      scans.probe(),
                      scans.image(),
                      fit.gap(),
                      Destination.of(folder))
                  .files(),
          done);
    }
  }

  private void read(@Nullable EnrolledImage chosen) {
    candidate.set(null);
    Pair now = pair;
    if (chosen != null && now != null) {
      reading.load(
          () ->
              SampleViewers.of(chosen.original().modality())
                  .display(lab.results().open(now.list, chosen), chosen.original().synthetic()),
          candidate::set);
    }
  }

  private void match() {
    matching.forget();
    matcher.set(null);
    Pair now = pair;
    DisplayedSample left = probe.get();
    DisplayedSample right = candidate.get();
    if (now == null || left == null || right == null) {
      return;
    }
    List<DisplayedSample> probes = review.probes().get();
    if (probes.size() > 1
        && now.list.method().modality().isRange()
        && closest.get() == null
        && sheet().image() == now.candidate.image()) {
      turnToClosest(probes, right.sample(), now.list.method());
    } else if (!now.blind) {
      matching.load(
          () -> MatcherView.of(lab, now.list, left.sample(), right.sample()), matcher::set);
    }
  }

  /** Another scan's gap would stand beside a score that it did not give. */
  private void turnToClosest(List<DisplayedSample> probes, Sample scored, Method method) {
    matching.load(
        () ->
            Methods.views(method.modality())
                .closest(
                    probes.stream().map(DisplayedSample::sample).toList(),
                    scored,
                    method.anySide()),
        place -> {
          closest.set(probes.get(place));
          probe.set(probes.get(place));
          match();
        });
  }
}
