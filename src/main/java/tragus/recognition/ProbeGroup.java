package tragus.recognition;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tragus.recognition.QuantisedProbe.Stretch;

/**
 * The probes that concern one stretch of a row, and so can share a matrix product.
 *
 * @param scores where each probe's go
 */
record ProbeGroup(List<QuantisedProbe> probes, List<float[]> scores) {
  static List<ProbeGroup> of(List<QuantisedProbe> probes, float[][] scores) {
    return IntStream.range(0, probes.size())
        .boxed()
        .collect(Collectors.groupingBy(p -> probes.get(p).stretch().ends()))
        .values()
        .stream()
        .map(
            some ->
                new ProbeGroup(
                    some.stream().map(probes::get).toList(),
                    some.stream().map(p -> scores[p]).toList()))
        .toList();
  }

  int size() {
    return probes.size();
  }

  Stretch stretch() {
    return probes.getFirst().stretch();
  }

  /**
   * The words of a row that a product reads: the stretch and one more, against zeros, which a row
   * always has room for. At round widths OpenBLAS prefetches from a page that it never touches, and
   * that can take three times as long.
   */
  int words() {
    return stretch().words() + 1;
  }
}
