package tragus.demo;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tragus.casework.Cases;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.demo.synthetic.SampleSet;
import tragus.demo.synthetic.SyntheticCapture;
import tragus.lab.Lab;
import tragus.recognition.installed.Methods;
import tragus.records.audit.Actor;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Draft;
import tragus.records.cases.Exhibit;
import tragus.records.cases.Letterhead;
import tragus.records.cases.Mark;
import tragus.records.cases.Observation;
import tragus.records.cases.Observation.Finding;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Suitability;
import tragus.search.SearchRequest;

/**
 * The demo's case: a sketch and an ear scan of one suspect, taken from intake to two opinions. The
 * searches are real. The decisions are a script that knows the answer, and the record says so.
 */
final class DemoCase {
  static final String ID = "DEMO-1";

  private static final int SUSPECT = 10;
  private static final List<String> EXAMINERS = List.of("Demo examiner A", "Demo examiner B");
  private static final String SCRIPTED = "Scripted example: nobody examined these samples. ";

  private final Lab lab;
  private final Path probes;

  DemoCase(Lab lab, Path probes) {
    this.lab = lab;
    this.probes = probes;
  }

  static SyntheticCapture suspect(Modality modality) {
    return SampleSet.probe(SUSPECT, modality);
  }

  /** Does whatever is still to do, so an interrupted case is finished and nothing is done twice. */
  void work(Progress progress) {
    lab.actAs(new Actor(EXAMINERS.getFirst()));
    if (lab.cases().all().stream().noneMatch(open -> open.caseId().equals(ID))) {
      lab.cases()
          .open(
              new Cases.Intake(
                  ID,
                  EXAMINERS.getFirst(),
                  "The Tragus demo",
                  "An invented burglary",
                  null,
                  "None is needed: every person is synthetic"));
    }
    lab.letterheads()
        .set(
            new Letterhead(
                "The Tragus demo laboratory",
                "",
                "An example of a declaration. A lab writes its own under Cases, Lab details.",
                Map.of(EXAMINERS.getFirst(), "An invented examiner, with no qualifications.")));
    examine(
        ProbeKind.VIEWED_SKETCH,
        Demo.FACES,
        List.of("outline", "eyebrows", "eyes", "nose", "mouth", "facial hair"),
        Conclusion.LIMITED_SAME,
        progress);
    examine(
        ProbeKind.LEFT_EAR,
        Demo.EARS,
        Methods.text(Modality.EAR).checklist(),
        Conclusion.MODERATE_SAME,
        progress);
  }

  /** The case's first search with this kind of probe. */
  Optional<CandidateList> search(Modality modality) {
    return lab.cases().file(ID).searches().stream()
        .filter(list -> list.method().modality() == modality)
        .findFirst();
  }

  private void examine(
      ProbeKind kind,
      String gallery,
      List<String> alike,
      Conclusion conclusion,
      Progress progress) {
    SyntheticCapture shot = suspect(kind.modality());
    CandidateList list =
        search(kind.modality()).orElseGet(() -> searched(shot, kind, gallery, progress));
    List<Integer> mate =
        list.candidates().stream()
            .filter(candidate -> candidate.subject().equals(shot.subject()))
            .map(Candidate::person)
            .toList();
    if (lab.reviews().of(list.id()).saved() == null) {
      lab.reviews().save(list.id(), mate, Map.of(), mate.isEmpty());
    }
    List<Observation> seen =
        alike.stream().map(part -> new Observation(part, Finding.SIMILAR, "")).toList();
    String reasons =
        SCRIPTED
            + "The features marked similar agree in shape and place, and none was found to differ.";
    for (int person : mate) {
      for (String examiner : EXAMINERS.subList(lab.opinions().count(list.id(), person), 2)) {
        List<Mark> marks =
            examiner.equals(EXAMINERS.getFirst()) ? DemoMarks.on(lab, list, person) : List.of();
        lab.opinions()
            .give(examiner, list.id(), person, new Draft(seen, conclusion, reasons, "", marks));
      }
    }
  }

  private CandidateList searched(
      SyntheticCapture shot, ProbeKind kind, String gallery, Progress progress) {
    Cases cases = lab.cases();
    Exhibit exhibit =
        cases.receive(
            ID,
            probes.resolve(shot.fileName()),
            new Cases.Description(
                kind,
                "",
                "The Tragus generator",
                "",
                "DEMO/" + shot.modality().spelling(),
                "Made by the demo itself"));
    cases.assess(exhibit, Suitability.SUITABLE, SCRIPTED + "Whole, sharp and uncovered.");
    cases.analyse(
        exhibit,
        Methods.text(kind.modality()).checklist().stream()
            .filter(part -> List.of("eyes", "nose", "helix", "lobe").contains(part))
            .map(part -> new Observation(part, Finding.VISIBLE, ""))
            .toList());
    return lab.search()
        .run(
            List.of(cases.probe(exhibit)),
            SearchRequest.of(gallery, kind.modality()).inCase(ID),
            progress);
  }
}
