package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Spelled;

/**
 * Something that a person changed in a gallery, and why. People go by their numbers.
 *
 * @param revision the gallery's, once it was made
 * @param person whose record was changed; of two, the one who gained images
 * @param other who lost the images, or was found to be someone else
 * @param images those that left a record or, if none did, the one that joined it
 * @param formerSubject the subject that was corrected or merged away; otherwise empty
 * @param before each corrected field as it was, empty if it was absent; after a merge, all fields
 *     of the record that went
 */
public record RecordChange(
    @JsonProperty("id") long id,
    @JsonProperty("made") OffsetDateTime made,
    @JsonProperty("examiner") String examiner,
    @JsonProperty("gallery") long gallery,
    @JsonProperty("revision") long revision,
    @JsonProperty("kind") Kind kind,
    @JsonProperty("person") int person,
    @JsonProperty("other") @Nullable Integer other,
    @JsonProperty("images") List<Long> images,
    @JsonProperty("former_subject") String formerSubject,
    @JsonProperty("before") Map<String, String> before,
    @JsonProperty("reason") String reason) {

  /** What was done. */
  public enum Kind implements Spelled {
    CORRECTED("Details corrected"),
    ADDED("Image added"),
    REMOVED("Image removed"),
    MOVED("Image moved"),
    MERGED("Records merged"),
    SPLIT("Record split"),
    /** The record that went in a merge, {@code other}, was this person's after all. */
    UNMERGED("Merge undone"),
    DISTINCT("Found to be two people");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  public RecordChange {
    before = new TreeMap<>(before);
  }

  public boolean concerns(int number) {
    return person == number || Objects.equals(other, number);
  }

  /** Whether images were found to show someone other than the person who had them. */
  public boolean reassigns() {
    return kind == Kind.MOVED || kind == Kind.SPLIT;
  }

  /** What the record said before, in words; empty if nothing was overwritten. */
  public String formerly() {
    return Stream.concat(
            Stream.of(formerSubject)
                .filter(subject -> !subject.isEmpty())
                .map(subject -> "subject " + subject),
            before.entrySet().stream()
                .map(
                    field ->
                        field.getKey()
                            + " "
                            + (field.getValue().isEmpty() ? "not recorded" : field.getValue())))
        .collect(Collectors.joining(", "));
  }

  /** What stays once someone whom it concerns has been erased. */
  public RecordChange afterErasure() {
    return new RecordChange(
        id,
        made,
        examiner,
        gallery,
        revision,
        kind,
        person,
        other,
        images,
        "",
        Map.of(),
        Original.ERASED);
  }

  public RecordChange withReason(String redacted) {
    return new RecordChange(
        id,
        made,
        examiner,
        gallery,
        revision,
        kind,
        person,
        other,
        images,
        formerSubject,
        before,
        redacted);
  }
}
