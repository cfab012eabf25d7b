package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A self-trained model that no search uses any more. Its file is kept only for cases that did. */
public record RetiredModel(@JsonProperty("model") String model) {}
