package tragus.cases;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A probe exactly as a search used it.
 *
 * @param original its landmarks refer to the picture after the steps
 * @param exhibit its exhibit, in a search that belongs to a case
 * @param notes what the reader did to the file, such as windowing it or dropping bad points
 */
public record SearchedProbe(
    Original original,
    List<Step> steps,
    @Nullable Long exhibit,
    Suitability suitability,
    List<String> notes) {}
