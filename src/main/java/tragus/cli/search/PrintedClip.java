package tragus.cli.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.cli.base.CommandResult;
import tragus.cli.base.TextTable;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Timecode;
import tragus.core.sample.Source;
import tragus.io.video.Clip;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Track;
import tragus.records.searches.Step;
import tragus.search.ClipProbes;

/** What {@code inspect} says of a video. */
record PrintedClip(int frames, double seconds, List<PrintedTrack> tracks, List<String> notes) {
  /** One person's track, with the frames that a search would use. */
  record PrintedTrack(int track, Step.Frame first, Step.Frame last, List<Integer> best) {}

  static CommandResult of(Source source, NetworkShelf networks, Progress progress) {
    try {
      Clip clip = Clip.of(source.path());
      Track.Followed followed = ClipProbes.follow(source, networks, progress);
      List<PrintedTrack> tracks = new ArrayList<>();
      double seconds = clip.seconds(clip.frames() - 1);
      var table = new TextTable("File", source.path().toString());
      table.add("Frames", "0 to " + (clip.frames() - 1) + ", the last at " + Timecode.of(seconds));
      for (Track track : followed.tracks()) {
        List<Integer> best = track.best().stream().map(seen -> seen.frame().number()).toList();
        tracks.add(new PrintedTrack(tracks.size() + 1, track.first(), track.last(), best));
        table.add(
            "Track " + tracks.size(),
            track.span()
                + "; best frames "
                + best.stream().map(String::valueOf).collect(Collectors.joining(", ")));
      }
      if (tracks.isEmpty()) {
        table.add("Problem", Track.NONE_FOUND);
      }
      List<String> notes = Stream.concat(clip.notes().stream(), followed.notes().stream()).toList();
      notes.forEach(note -> table.add("Note", note));
      return CommandResult.of(
          new PrintedClip(clip.frames(), seconds, tracks, notes), table.toString());
    } catch (Problem problem) {
      throw problem.in(source.path());
    }
  }
}
