package tragus.recognition;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import tragus.recognition.QuantisedProbe.Stretch;

/**
 * The probes that concern one stretch of a row, and so can be multiplied together.
 *
 * @param scores where each probe's go
 */
record ProbeGroup(List<QuantisedProbe> probes, List<float[]> scores) {
  static List<ProbeGroup> of(List<QuantisedProbe> probes, float[][] scores, int mostAGroup) {
    return IntStream.range(0, probes.size())
        .boxed()
        .collect(Collectors.groupingBy(p -> probes.get(p).stretch().ends()))
        .values()
        .stream()
        .flatMap(alike -> alike.stream().gather(Gatherers.windowFixed(mostAGroup)))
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
}
