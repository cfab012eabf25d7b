package tragus.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tragus.casework.watch.Watches;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.gallery.duplicates.Duplicates;

/**
 * What follows from new images in a gallery. They are enrolled whatever happens here, so a failure
 * is told and not thrown.
 *
 * @param duplicates the likely pairs that a new image is part of
 * @param alerts how many the open searches raised; whoever enrols is not told on whom
 */
public record FollowUp(List<Duplicates.Duplicate> duplicates, int alerts, List<String> problems) {
  static FollowUp of(Lab lab, String gallery, long since, Progress progress) {
    if (lab.galleries().revision(gallery) == since) {
      return new FollowUp(List.of(), 0, List.of());
    }
    List<String> problems = new ArrayList<>();
    int alerts = 0;
    try {
      Watches.Checked checked = lab.watches().check(progress);
      alerts = checked.alerts();
      problems.addAll(checked.problems());
    } catch (Problem problem) {
      problems.add(
          "The open searches have not been compared with the new images yet. "
              + problem.getMessage());
    }
    try {
      return new FollowUp(lab.duplicates().likelySince(gallery, since, progress), alerts, problems);
    } catch (Problem problem) {
      problems.add("The new images were not checked for duplicates. " + problem.getMessage());
      return new FollowUp(List.of(), alerts, problems);
    }
  }

  /** All of it in sentences. */
  public List<String> inWords() {
    return Stream.of(
            Stream.of(
                    alerts
                        + (alerts == 1 ? " alert was" : " alerts were")
                        + " raised on searches that are kept open.")
                .filter(_ -> alerts > 0),
            problems.stream(),
            duplicates.stream()
                .map(
                    pair ->
                        "Subjects "
                            + pair.first().person().subject()
                            + " and "
                            + pair.second().person().subject()
                            + " may be one person."))
        .flatMap(each -> each)
        .toList();
  }
}
