package tragus.records.cases;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Map;
import java.util.TreeMap;
import tragus.records.audit.Actor;

/**
 * What the lab puts on its reports. The latest one holds.
 *
 * @param logo a small PNG file in Base64, or empty
 * @param declaration what the examiners sign, in the lab's own words
 * @param qualifications by examiner
 */
public record Letterhead(
    @JsonProperty("name") String name,
    @JsonProperty("logo") String logo,
    @JsonProperty("declaration") String declaration,
    @JsonProperty("qualifications") Map<String, String> qualifications) {
  public static final Letterhead NONE = new Letterhead("", "", "", Map.of());

  public Letterhead {
    qualifications = new TreeMap<>(qualifications);
  }

  public String qualificationsOf(String examiner) {
    return qualifications.entrySet().stream()
        .filter(one -> new Actor(examiner).is(one.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse("");
  }
}
