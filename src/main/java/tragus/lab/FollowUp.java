package tragus.lab;

import java.util.List;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.gallery.duplicates.Duplicates;

/**
 * The likely duplicates among a gallery's new images. They are enrolled whatever happens here, so a
 * failure is told and not thrown.
 */
public record FollowUp(List<Duplicates.Duplicate> duplicates, List<String> problems) {
  static FollowUp of(Lab lab, String gallery, long since, Progress progress) {
    if (lab.galleries().revision(gallery) == since) {
      return new FollowUp(List.of(), List.of());
    }
    try {
      return new FollowUp(lab.duplicates().likelySince(gallery, since, progress), List.of());
    } catch (Problem problem) {
      return new FollowUp(
          List.of(),
          List.of("The new images were not checked for duplicates. " + problem.getMessage()));
    }
  }

  /** All of it in sentences. */
  public List<String> inWords() {
    return Stream.concat(
            problems.stream(),
            duplicates.stream()
                .map(
                    pair ->
                        "Subjects "
                            + pair.first().person().subject()
                            + " and "
                            + pair.second().person().subject()
                            + " may be one person."))
        .toList();
  }
}
