package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The gallery as one search found it.
 *
 * @param people those with an image of the kind searched
 * @param filteredOut how many of them the filter dropped
 * @param droppedValues the commonest recorded values that it dropped, by field
 * @param compared how many got a score; the others, such as those with only the other ear, did not
 */
public record SearchedGallery(
    @JsonProperty("id") long id,
    @JsonProperty("name") String name,
    @JsonProperty("revision") long revision,
    @JsonProperty("people") int people,
    @JsonProperty("images") int images,
    @JsonProperty("filtered_out") int filteredOut,
    @JsonProperty("dropped_values") Map<String, List<String>> droppedValues,
    @JsonProperty("compared") int compared) {
  public SearchedGallery {
    droppedValues = new TreeMap<>(Objects.requireNonNullElse(droppedValues, Map.of()));
  }

  /** Of a comparison between two files. */
  public static final SearchedGallery NONE = new SearchedGallery(0, "", 0, 1, 1, 0, Map.of(), 1);

  public SearchedGallery withDroppedValues(Map<String, List<String>> others) {
    return new SearchedGallery(id, name, revision, people, images, filteredOut, others, compared);
  }

  /** As in " Dropped for their sex: m, male.", or empty. */
  public String droppedInWords() {
    return droppedValues.entrySet().stream()
        .map(
            field ->
                " Dropped for their "
                    + field.getKey()
                    + ": "
                    + String.join(", ", field.getValue())
                    + ".")
        .collect(Collectors.joining());
  }

  public int notCompared() {
    return people - filteredOut - compared;
  }
}
