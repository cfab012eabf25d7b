package tragus.cli.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Track;
import tragus.records.searches.Step;
import tragus.samples.Samples;
import tragus.search.ClipProbes;
import tragus.search.Probe;

/** Puts the tracks of each video among a search's probes in the video's place. */
final class TrackedClips {
  /** Each probe by what the user called it. */
  private final Map<Probe, String> asGiven;

  private final List<Integer> chosen;
  final List<Rejection> rejected = new ArrayList<>();

  /** Only the tracks with the chosen numbers, from 1, are searched; all are if none is chosen. */
  TrackedClips(Map<Probe, String> asGiven, List<Integer> chosen) {
    this.asGiven = asGiven;
    this.chosen = chosen;
  }

  /** The probes of each search that a file gives. */
  List<List<Probe>> searches(
      Probe probe, boolean combined, NetworkShelf networks, Progress progress) {
    boolean whole = Samples.isWholeClip(probe.source(), probe.steps());
    if (!whole && (chosen.isEmpty() || Step.Frame.in(probe.steps()).isEmpty())) {
      return List.of(List.of(probe));
    }
    String name = Objects.requireNonNull(asGiven.get(probe));
    try {
      if (!whole) {
        throw new Problem(
            "--track chooses among a whole video, but this is one frame of it. Leave out --track or --frame; for an exhibit, run \"tragus case prepare\" again without a frame.");
      }
      if (probe.source().landmarks() != null || probe.steps().stream().anyMatch(Step::moves)) {
        throw new Problem(
            "Landmarks, and steps that move pixels, belong to one frame of a video. Give --frame too.");
      }
      Track.Followed followed = ClipProbes.follow(probe.source(), networks, progress);
      List<List<Probe>> searches = new ArrayList<>();
      for (int number : numbers(followed, combined)) {
        searches.add(ClipProbes.of(probe, followed, number));
        searches.getLast().forEach(frame -> asGiven.put(frame, name));
      }
      return searches;
    } catch (Problem problem) {
      rejected.add(
          new Rejection(
              probe.exhibit() == null ? probe.source().path().toString() : name, problem));
      return List.of();
    }
  }

  private List<Integer> numbers(Track.Followed followed, boolean combined) {
    int tracks = followed.tracks().size();
    if (tracks == 0) {
      throw new Problem(
          Problem.Code.NOTHING_LOCATED,
          Stream.concat(
                  Stream.of(Track.NONE_FOUND + " You can give --frame and --eyes."),
                  followed.notes().stream())
              .collect(Collectors.joining(" ")));
    }
    if (chosen.stream().anyMatch(number -> number < 1 || number > tracks)) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "The video's tracks run from 1 to " + tracks + ". \"tragus inspect\" lists them.");
    }
    if (combined && chosen.isEmpty() && tracks > 1) {
      throw new Problem(
          Problem.Code.AMBIGUOUS,
          "The video has "
              + tracks
              + " tracks, which may show several people. Name the suspect's with --track.");
    }
    return chosen.isEmpty()
        ? IntStream.rangeClosed(1, tracks).boxed().toList()
        : chosen.stream().distinct().toList();
  }
}
