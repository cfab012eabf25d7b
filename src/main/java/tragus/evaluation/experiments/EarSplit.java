package tragus.evaluation.experiments;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import tragus.core.Problem;
import tragus.io.manifest.Entry;

/** Which scans are enrolled and which are probes. It is drawn before any scan is read. */
record EarSplit(List<String> people, List<Entry> gallery, List<Entry> probes) {
  /** Where a manifest gives sides, each of a subject's ears has its own scans enrolled. */
  static EarSplit of(List<Entry> entries, int galleryScans, double unenrolled, long seed) {
    if (galleryScans < 1 || !(unenrolled >= 0 && unenrolled < 1)) {
      throw new Problem(
          "At least one scan a subject must be enrolled, and the share of subjects left out must"
              + " be from 0 to below 1.");
    }
    var random = new Random(seed);
    Map<String, List<Entry>> ofSubject = grouped(entries, Entry::subject);
    List<String> drawn = shuffled(List.copyOf(ofSubject.keySet()), random);
    var left = Set.copyOf(drawn.subList(0, (int) (unenrolled * drawn.size())));
    var split = new EarSplit(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    ofSubject.forEach(
        (subject, scans) -> {
          if (left.contains(subject)) {
            split.probes.addAll(scans);
            return;
          }
          split.people.add(subject);
          for (List<Entry> ofEar : bySide(scans)) {
            List<Entry> order = shuffled(ofEar, random);
            int enrolled = Math.min(galleryScans, order.size());
            split.gallery.addAll(order.subList(0, enrolled));
            split.probes.addAll(order.subList(enrolled, order.size()));
          }
        });
    if (split.probes.stream().allMatch(probe -> left.contains(probe.subject()))) {
      throw new Problem(
          Problem.Code.NOT_ENOUGH_DATA,
          "No enrolled subject has more than "
              + galleryScans
              + " scans of one ear, so none is left to search with. Enrol fewer scans a subject.");
    }
    return split;
  }

  /** The scans of the ears that have more than so many, which is how the paper forms subsets. */
  static List<Entry> withMoreThan(int scans, List<Entry> entries) {
    return grouped(entries, Entry::subject).values().stream()
        .flatMap(ofSubject -> bySide(ofSubject).stream())
        .filter(ofEar -> ofEar.size() > scans)
        .flatMap(List::stream)
        .toList();
  }

  private static List<List<Entry>> bySide(List<Entry> scans) {
    return List.copyOf(
        grouped(scans, scan -> Optional.ofNullable(scan.source().hints().side())).values());
  }

  private static <K> Map<K, List<Entry>> grouped(List<Entry> entries, Function<Entry, K> key) {
    return entries.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }

  private static <T> List<T> shuffled(List<T> items, Random random) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }
}
