package tragus.evaluation.experiments;

import java.util.ArrayList;
import java.util.List;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.io.manifest.Entry;

/**
 * One of the paper's four subsets: the subjects with more than so many scans, that many enrolled.
 *
 * @param index from 0, in the paper's order
 */
record EarSubset(int index, int galleryScans, Batch<Entry> listing, EarSplit split) {
  private static final List<Integer> GALLERY_SCANS = List.of(6, 8, 10, 12);

  /** Those that the data can fill, the largest first. It holds the scans of all the others. */
  static List<EarSubset> of(EarExperiment.Request request) {
    List<EarSubset> subsets = new ArrayList<>();
    for (int scans : GALLERY_SCANS) {
      List<Entry> entries = EarSplit.withMoreThan(scans, request.listing().done());
      if (!entries.isEmpty()) {
        subsets.add(
            new EarSubset(
                subsets.size(),
                scans,
                new Batch<>(entries, request.listing().rejected()),
                EarSplit.of(entries, scans, 0, request.seed())));
      }
    }
    if (subsets.isEmpty()) {
      throw new Problem(
          Problem.Code.NOT_ENOUGH_DATA,
          "The ear paper's experiments need subjects with more than 6 scans of one ear, and there"
              + " are none. Evaluate with fewer gallery scans instead.");
    }
    return subsets;
  }

  String name() {
    return galleryScans + " enrolled";
  }

  String size() {
    return "subjects "
        + split.people().size()
        + ", gallery scans "
        + split.gallery().size()
        + ", probes "
        + split.probes().size();
  }
}
