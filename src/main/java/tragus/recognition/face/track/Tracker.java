package tragus.recognition.face.track;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import tragus.core.sample.FaceLandmarks;
import tragus.recognition.face.pose.FrameQuality;
import tragus.recognition.method.Track;
import tragus.records.searches.Step;

/**
 * Links the faces of successive frames into tracks. In doubt it starts a new one: two tracks of one
 * person cost a search, but one track of two people would blend them into someone who was never
 * there.
 */
public final class Tracker {
  /** The seconds between the frames that are looked at. */
  public static final double INTERVAL = 0.2;

  private static final double LONGEST_GAP = 1.1;

  /** In sizes of the face. Someone who walks across the view covers about three in an interval. */
  private static final double FURTHEST = 4;

  /**
   * A cut, or someone stepping in front, puts another face in the same place. Strangers' portraits
   * hardly ever reach the upper bound. A grainy or restless track is asked for less.
   */
  private static final double MOST_ASKED = 0.9;

  private static final double LEAST_ASKED = 0.82;

  /** How many times its usual change from one sighting to the next a track bears. */
  private static final double TOLERANCE = 3;

  private static final int BEST_FRAMES = 5;

  /** A longer track is thinned, so that its memory does not grow with the video. */
  private static final int MOST_KEPT = 128;

  private final List<OpenTrack> open = new ArrayList<>();
  private final List<Track> finished = new ArrayList<>();

  /** The time of the frame before. A recorder may keep only one frame in several seconds. */
  private double previous;

  private static final class OpenTrack {
    final Step.Frame first;
    final List<SeenFace> kept = new ArrayList<>();
    SeenFace latest;
    int sightings;
    double usualChange = 0.04;

    /** How many sightings each kept one is the best of. */
    int stride = 1;

    OpenTrack(SeenFace face) {
      first = face.sighting().frame();
      latest = face;
      add(face);
    }

    double leastLikeness() {
      return Math.clamp(1 - TOLERANCE * usualChange, LEAST_ASKED, MOST_ASKED);
    }

    void add(SeenFace face) {
      if (sightings > 0) {
        usualChange += (1 - latest.likenessTo(face) - usualChange) / 3;
      }
      latest = face;
      kept.add(sightings++ % stride == 0 ? face : better(kept.removeLast(), face));
      if (kept.size() > MOST_KEPT) {
        List<SeenFace> halved =
            kept.stream()
                .gather(Gatherers.windowFixed(2))
                .map(pair -> better(pair.getFirst(), pair.getLast()))
                .toList();
        kept.clear();
        kept.addAll(halved);
        stride *= 2;
      }
    }

    private static SeenFace better(SeenFace one, SeenFace other) {
      if (one.sighting().doubtful() != other.sighting().doubtful()) {
        return one.sighting().doubtful() ? other : one;
      }
      return other.quality().overall() > one.quality().overall() ? other : one;
    }
  }

  private record Link(OpenTrack track, int face, double cost) {}

  /** Takes the faces of the next frame. */
  public void add(double seconds, List<SeenFace> faces) {
    close(
        track ->
            seconds - track.latest.seconds() > LONGEST_GAP && track.latest.seconds() < previous);
    previous = seconds;
    List<Link> links = new ArrayList<>();
    for (OpenTrack track : open) {
      for (int face = 0; face < faces.size(); face++) {
        double distance = track.latest.distanceTo(faces.get(face));
        double likeness = distance <= FURTHEST ? track.latest.likenessTo(faces.get(face)) : 0;
        if (likeness >= track.leastLikeness()) {
          links.add(
              new Link(track, face, distance / FURTHEST + (1 - likeness) / (1 - LEAST_ASKED)));
        }
      }
    }
    links.sort(Comparator.comparingDouble(Link::cost));
    var linked = new BitSet();
    Set<OpenTrack> continued = new HashSet<>();
    for (Link link : links) {
      if (!linked.get(link.face) && continued.add(link.track)) {
        linked.set(link.face);
        link.track.add(faces.get(link.face));
      }
    }
    IntStream.range(0, faces.size())
        .filter(face -> !linked.get(face))
        .forEach(face -> open.add(new OpenTrack(faces.get(face))));
  }

  /** In order of appearance, and from left to right among those who appear together. */
  public List<Track> finish() {
    close(_ -> true);
    return finished.stream()
        .sorted(
            Comparator.comparingInt((Track track) -> track.first().number())
                .thenComparingDouble(
                    track -> ((FaceLandmarks) track.best().getFirst().landmarks()).eyes().leftX()))
        .toList();
  }

  private void close(Predicate<OpenTrack> over) {
    for (OpenTrack track : open.stream().filter(over).toList()) {
      open.remove(track);
      List<SeenFace> sure =
          track.kept.stream().filter(face -> !face.sighting().doubtful()).toList();
      // What was seen once or twice, and never clearly, is a pattern in the background.
      if (!sure.isEmpty() || track.sightings > 2) {
        List<SeenFace> usable = sure.isEmpty() ? track.kept : sure;
        List<Integer> best =
            FrameQuality.best(usable.stream().map(SeenFace::quality).toList(), BEST_FRAMES);
        finished.add(
            new Track(
                track.first,
                track.latest.sighting().frame(),
                best.stream().map(i -> usable.get(i).sighting()).toList()));
      }
    }
  }
}
