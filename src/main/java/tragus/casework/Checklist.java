package tragus.casework;

import java.util.List;
import java.util.stream.Stream;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.MethodText;
import tragus.records.cases.Observation;
import tragus.records.cases.Observation.Finding;

/** What an examiner looks at in one kind of sample: its features, each followed by its parts. */
public record Checklist(List<String> features, List<String> lines) {
  public static Checklist of(Modality modality) {
    MethodText text = Methods.text(modality);
    return new Checklist(
        text.checklist(),
        text.checklist().stream()
            .flatMap(
                feature ->
                    Stream.concat(
                        Stream.of(feature),
                        text.parts(feature).stream().map(part -> feature + "/" + part)))
            .toList());
  }

  /** Every feature, assessed or not, with those of its parts that were. */
  public List<Observation> comparison(List<Observation> observed) {
    refuse(
        observed,
        "A comparison finds a feature similar, different or not visible.",
        Finding.VISIBLE);
    return ordered(observed)
        .filter(line -> features.contains(line.component()) || line.saysAnything())
        .toList();
  }

  /** The lines of which anything was said. */
  List<Observation> analysis(List<Observation> observed) {
    refuse(
        observed,
        "An analysis has nothing to compare with: a feature is visible or not.",
        Finding.SIMILAR,
        Finding.DIFFERENT);
    List<Observation> said = ordered(observed).filter(Observation::saysAnything).toList();
    if (said.isEmpty()) {
      throw new Problem("Describe at least one feature.");
    }
    return said;
  }

  public void require(String component) {
    if (!lines.contains(component)) {
      String feature = component.split("/", -1)[0];
      throw new Problem(
          "\""
              + component
              + "\" is not on the checklist: "
              + String.join(
                  ", ",
                  features.contains(feature)
                      ? lines.stream().filter(line -> line.startsWith(feature)).toList()
                      : features)
              + ".");
    }
  }

  private Stream<Observation> ordered(List<Observation> observed) {
    for (Observation observation : observed) {
      Names.limited(
          observation.note(), Names.LONGEST_DETAIL, "The note on " + observation.component());
      require(observation.component());
    }
    return lines.stream()
        .map(
            line ->
                observed.reversed().stream()
                    .filter(seen -> seen.component().equals(line))
                    .findFirst()
                    .orElse(new Observation(line, Finding.NOT_ASSESSED, "")));
  }

  private static void refuse(List<Observation> observed, String why, Finding... unfit) {
    if (observed.stream().anyMatch(line -> List.of(unfit).contains(line.finding()))) {
      throw new Problem(why);
    }
  }
}
