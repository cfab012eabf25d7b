package tragus.recognition;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.recognition.QuantisedProbe.Stretch;

/**
 * The probes that concern one stretch of a row, and so can be multiplied together.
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

  Stream<ProbeGroup> inPartsOf(int most) {
    return IntStream.iterate(0, from -> from < size(), from -> from + most)
        .mapToObj(from -> part(from, Math.min(size(), from + most)));
  }

  private ProbeGroup part(int from, int to) {
    return new ProbeGroup(probes.subList(from, to), scores.subList(from, to));
  }

  int size() {
    return probes.size();
  }

  Stretch stretch() {
    return probes.getFirst().stretch();
  }
}
