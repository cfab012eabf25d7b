package tragus.service.casework;

import java.util.List;

/**
 * The outcome of checking a workspace or a bundle.
 *
 * @param problems each names what is wrong
 * @param notes what was checked, and what could not be
 */
public record Verdict(boolean ok, List<String> problems, List<String> notes) {
  static Verdict of(List<String> problems, List<String> notes) {
    return new Verdict(problems.isEmpty(), problems, notes);
  }
}
