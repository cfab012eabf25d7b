package tragus.core;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * An item that a batch left out, and why.
 *
 * @param reason for the window; it does not repeat the path
 * @param commandReason the same with any remedy that exists only on the command line
 */
public record Rejection(
    String path,
    @JsonIgnore String reason,
    @JsonProperty("reason") String commandReason,
    Problem.Code code) {
  public Rejection(String path, String reason) {
    this(path, reason, reason, Problem.Code.INVALID_INPUT);
  }

  public Rejection(Object path, Problem problem) {
    this(path.toString(), problem.getMessage(), problem.commandMessage(), Problem.codeOf(problem));
  }

  @Override
  public String toString() {
    return path + ": " + reason;
  }
}
