package tragus.store.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.lab.Lab;
import tragus.search.Probe;
import tragus.search.SearchRequest;

/** Enrols, searches and saves until it is killed, and prints each record once it is committed. */
final class Workload {
  private Workload() {}

  /** Takes a workspace with a case "C", a manifest of photos, and a prefix for its subjects. */
  public static void main(String[] arguments) {
    List<Entry> photos = Listing.of(Path.of(arguments[1]), ListingOptions.DEFAULT).done();
    try (Lab lab = Lab.open(Path.of(arguments[0]))) {
      for (int round = 0; round < 1000; round++) {
        List<Entry> entries = entries(photos, arguments[2] + "-" + round);
        lab.enrolment().enrol("faces", entries, Progress.NONE);
        entries.forEach(entry -> System.out.println("person " + entry.subject()));
        Source probe = photos.get(round % photos.size()).source();
        long search =
            lab.search()
                .run(
                    List.of(Probe.of(probe)),
                    SearchRequest.of("faces", Modality.PHOTO).inCase("C"),
                    Progress.NONE)
                .id();
        System.out.println("search " + search);
        lab.reviews().save(search, List.of(), Map.of(), true);
        System.out.println("review " + search);
      }
    }
  }

  static List<Entry> entries(List<Entry> photos, String prefix) {
    return photos.stream()
        .map(photo -> new Entry(prefix + "-" + photo.subject(), photo.source(), Map.of()))
        .toList();
  }
}
