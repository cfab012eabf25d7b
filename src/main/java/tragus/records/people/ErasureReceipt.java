package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;

/**
 * What an erasure removed, and where the person remains. It does not name them.
 *
 * @param erasedFrom the gallery asked for, and any other with the same subject and a shared file
 * @param person their number in the first of those
 * @param cases cases whose lists or exhibits still hold them, or whose text gives their name
 * @param models face models that were trained on them
 * @param retired the names of the self-trained models that it took out of use
 * @param galleries other galleries with the same subject or a shared file, which may be someone
 *     else
 * @param backups those made since they were enrolled
 * @param mentions free text that may name them, for a person to decide
 * @param desks those of a shared workspace whose caches it had yet to reach
 */
public record ErasureReceipt(
    @JsonProperty("id") long id,
    @JsonProperty("made") OffsetDateTime made,
    @JsonProperty("erased_from") List<String> erasedFrom,
    @JsonProperty("person") int person,
    @JsonProperty("reason") String reason,
    @JsonProperty("images") int images,
    @JsonProperty("lists_redacted") int listsRedacted,
    @JsonProperty("cases") List<String> cases,
    @JsonProperty("models") List<Model> models,
    @JsonProperty("retired") List<String> retired,
    @JsonProperty("galleries") List<String> galleries,
    @JsonProperty("backups") List<String> backups,
    @JsonProperty("mentions") List<Mention> mentions,
    @JsonProperty("desks") List<String> desks) {
  public ErasureReceipt {
    retired = Objects.requireNonNullElse(retired, List.of());
    desks = Objects.requireNonNullElse(desks, List.of());
    mentions = Objects.requireNonNullElse(mentions, List.of());
  }

  /** What follows for {@link #retired} models. */
  public static final String ONCE_RETIRED =
      "The next search trains another, for which no earlier validation holds";

  /** What no desk can reach in a shared workspace. */
  public static final String ON_A_SERVER =
      "Its free space, until the database's owner clears that, and its own log and backups";
}
