package tragus.audit;

import java.util.List;

/**
 * The outcome of checking a workspace or a bundle.
 *
 * @param problems each names what is wrong
 * @param notes what was checked, and what could not be
 */
public record CheckResult(boolean ok, List<String> problems, List<String> notes) {
  public static CheckResult of(List<String> problems, List<String> notes) {
    return new CheckResult(problems.isEmpty(), problems, notes);
  }
}
