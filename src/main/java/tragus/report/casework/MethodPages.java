package tragus.report.casework;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tragus.evaluation.validation.Validation;
import tragus.evaluation.validation.ValidationVerdict;
import tragus.recognition.installed.Methods;
import tragus.records.people.Model;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.report.chart.Chart;
import tragus.report.chart.Series;
import tragus.report.pdf.Document;

/** Each method that was used, with the error rates that the lab measured or the lack of them. */
record MethodPages(Document page, Dossier dossier) {

  private record Use(Method method, Optional<Long> validation, String why) {}

  void write() {
    dossier.file().searches().stream()
        .collect(Collectors.groupingBy(this::use, LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(this::write);
  }

  private Use use(CandidateList list) {
    return new Use(
        list.method(),
        Optional.ofNullable(dossier.standing(list).validation()).map(Validation::id),
        dossier.standing(list).why());
  }

  private void write(List<CandidateList> searches) {
    Method method = searches.getFirst().method();
    ValidationVerdict standing = dossier.standing(searches.getFirst());
    page.keepRoom(230);
    page.heading(
        "Method and error rates for "
            + searches.stream().map(CandidateList::title).collect(Collectors.joining(", ")));
    page.paragraph(Methods.text(method.modality()).explanation(method));
    page.paragraph(Methods.text(method.modality()).limits(method.modality()));
    var facts = new Facts().add("Settings", method.description());

    dossier.models().stream()
        .filter(model -> model.sha256().equals(method.model()))
        .findFirst()
        .ifPresent(model -> facts.add("Model", describe(model)));
    method
        .networks()
        .forEach(
            network ->
                facts.add(
                    Wording.capitalised(network.role().spelling()),
                    network.name()
                        + ", a neural network that the lab added\nSHA-256 "
                        + network.sha256()
                        + (network.known()
                            ? ""
                            : "\nSettings "
                                + Wording.clipped(network.settings().replaceAll("\\s+", " ")))));
    page.facts(facts.lines());
    errorRates(standing);
  }

  private static String describe(Model model) {
    return "Trained "
        + Wording.time(model.made())
        + " on "
        + model.learnedFrom()
        + (model.selfTrained() ? ", by itself and with no real pairs" : "")
        + (model.synthetic() ? " (synthetic)" : "")
        + (model.embedder() ? ", with a neural network that the lab supplied" : "")
        + "\nSHA-256 "
        + model.sha256();
  }

  private void errorRates(ValidationVerdict standing) {
    Validation validation = standing.validation();
    if (validation == null) {
      page.warning(standing.headline() + ". " + standing.explanation());
      return;
    }
    page.keepRoom(330);
    page.subheading("Measured error rates");
    page.facts(validation.facts());
    page.figures(
        List.of(Chart.cmc(List.of(new Series(validation.method().name(), validation.cmc())))), 170);
    page.note(
        "The curve shows how often the right person was at or above each rank, in test searches for people known to be in the gallery.");
  }
}
