package tragus.records.cases;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tragus.core.Spelled;

/**
 * Something that an examiner drew on the two pictures. It is geometry alone, and changes no
 * exhibit. On a face, points are pixels of the prepared picture; on an ear, of its upright view.
 *
 * @param probe which of the list's probes it lies on, from 0
 * @param image the id of the candidate's image that it lies on
 * @param component the line of the checklist that it belongs to, or empty
 */
public record Mark(
    @JsonProperty("kind") Kind kind,
    @JsonProperty("probe") int probe,
    @JsonProperty("image") long image,
    @JsonProperty("on_probe") List<Place> onProbe,
    @JsonProperty("on_candidate") List<Place> onCandidate,
    @JsonProperty("label") String label,
    @JsonProperty("component") String component) {
  private static final int MOST_CORNERS = 200;

  /** There is no ruler among them: the guidance rejects measuring a face's proportions. */
  public enum Kind implements Spelled {
    /** One point on each picture. */
    PAIR("Pair of points"),
    /** Its tail and its head, on one picture. */
    ARROW("Arrow"),
    /** Three corners or more, on one picture. */
    OUTLINE("Outline"),
    /** One point on one picture. */
    LABEL("Label"),
    /** The middle and a corner of a square on each picture, which the chart enlarges. */
    DETAIL("Enlarged detail");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  public record Place(@JsonProperty("x") double x, @JsonProperty("y") double y) {}

  public Mark {
    onProbe = Objects.requireNonNullElse(onProbe, List.of());
    onCandidate = Objects.requireNonNullElse(onCandidate, List.of());
    label = Objects.requireNonNullElse(label, "");
    component = Objects.requireNonNullElse(component, "");
  }

  public List<Place> on(boolean candidate) {
    return candidate ? onCandidate : onProbe;
  }

  public Mark placed(boolean candidate, List<Place> places) {
    return new Mark(
        kind,
        probe,
        image,
        candidate ? onProbe : places,
        candidate ? places : onCandidate,
        label,
        component);
  }

  public Mark described(String otherLabel, String otherComponent) {
    return new Mark(kind, probe, image, onProbe, onCandidate, otherLabel, otherComponent);
  }

  /** Whether it has the points that its kind needs. */
  public boolean isWhole() {
    int most = Math.max(onProbe.size(), onCandidate.size());
    int least = Math.min(onProbe.size(), onCandidate.size());
    return Stream.concat(onProbe.stream(), onCandidate.stream())
            .allMatch(
                place ->
                    Objects.nonNull(place) && Math.abs(place.x) < 1e6 && Math.abs(place.y) < 1e6)
        && switch (kind) {
          case PAIR -> least == 1 && most == 1;
          case DETAIL -> least == 2 && most == 2;
          case ARROW -> least == 0 && most == 2;
          case LABEL -> least == 0 && most == 1;
          case OUTLINE -> least == 0 && most >= 3 && most <= MOST_CORNERS;
        };
  }

  /** Half the side of a detail's square. */
  public static double reach(List<Place> square) {
    return Math.max(
        1,
        Math.max(
            Math.abs(square.getLast().x - square.getFirst().x),
            Math.abs(square.getLast().y - square.getFirst().y)));
  }
}
