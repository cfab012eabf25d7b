package tragus.cli.gallery;

import java.util.List;
import tragus.core.sample.Modality;
import tragus.gallery.duplicates.Duplicates;

/** Two subjects who may be one person, as commands print them. */
public record PrintedDuplicate(
    List<String> subjects,
    List<String> names,
    float score,
    boolean likely,
    Modality modality,
    List<Long> images) {
  public static PrintedDuplicate of(Duplicates.Duplicate pair) {
    List<Duplicates.Half> both = List.of(pair.first(), pair.second());
    return new PrintedDuplicate(
        both.stream().map(half -> half.person().subject()).toList(),
        both.stream().map(half -> half.person().name()).toList(),
        pair.score(),
        pair.likely(),
        pair.first().image().original().modality(),
        both.stream().map(half -> half.image().id()).toList());
  }
}
