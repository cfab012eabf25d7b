package tragus.records.audit;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Collectors;

/** All the roles of one database user from now on. The server follows these records. */
public record Membership(
    @JsonProperty("user") String user, @JsonProperty("roles") List<UserRole> roles) {
  public String rolesInWords() {
    return roles.isEmpty()
        ? "none"
        : roles.stream().map(UserRole::spelling).collect(Collectors.joining(", "));
  }
}
