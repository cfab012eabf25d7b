package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * One revision of a gallery. Any change to its people or images makes a new revision.
 *
 * @param folder names its derived files; random, so that no other gallery's can be mistaken for
 *     them
 */
public record Gallery(
    @JsonProperty("id") long id,
    @JsonProperty("name") String name,
    @JsonProperty("folder") String folder,
    @JsonProperty("revision") long revision) {}
