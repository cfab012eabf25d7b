package tragus.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.SyntheticLab;
import tragus.audit.CheckResult;
import tragus.casework.disclosure.BundleCheck;
import tragus.core.Destination;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.evaluation.validation.Validations;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.lab.Lab;
import tragus.recognition.VersionedMatcher;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.store.cache.DerivedFiles;
import tragus.store.cache.TemplateFile;
import tragus.store.files.Folders;

/** What another version of an algorithm made is never taken for this one's. */
class AlgorithmVersionTest {
  private static final int OTHER = 99;

  @TempDir Path folder;

  private static CandidateList byAnotherVersion(CandidateList list) {
    Method was = list.method();
    return new CandidateList(
        list.id(),
        list.made(),
        list.examiner(),
        list.caseId(),
        list.probes(),
        new Method(
            was.modality(),
            was.name(),
            was.preset(),
            was.model(),
            was.modelName(),
            was.anySide(),
            OTHER),
        list.gallery(),
        list.filter(),
        list.candidates().stream()
            .map(
                one ->
                    new Candidate(
                        one.rank(),
                        one.person(),
                        one.subject(),
                        one.name(),
                        one.score() + 1,
                        one.image()))
            .toList(),
        list.constants(),
        list.synthetic(),
        list.notes(),
        "0.9",
        false,
        null);
  }

  @Test
  void itsTemplatesAreMadeAgainAndThenDeleted() {
    try (Lab lab = Labs.withFaces(folder, 3)) {
      FittedGallery fitted = lab.search().fitted(Labs.SKETCHES, Progress.NONE);
      DerivedFiles files = lab.workspace().derived(fitted.gallery());
      TemplateFile current = files.templates(Modality.PHOTO, fitted.algorithm());
      TemplateFile other =
          files.templates(Modality.PHOTO, new VersionedMatcher(fitted.matcher(), OTHER));
      other.write(0, Collections.nCopies(3, fitted.references().template(0)));
      Folders.delete(current.path());

      assertThat(Labs.subjects(Labs.search(lab, 3, Labs.SKETCHES)))
          .startsWith(SyntheticFiles.subject(3));
      assertThat(other.path()).doesNotExist();
    }
  }

  @Test
  void itsValidationsRetireAndItsListsNameTheReleaseThatReplaysThem() {
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      CandidateList list = SyntheticLab.sketchSearch(lab, "C", 2);
      Path pairs = SyntheticFiles.pairs(Modality.SKETCH, 8);
      lab.validations()
          .validate(
              Validations.Request.of(
                  pairs,
                  Listing.of(pairs, ListingOptions.DEFAULT),
                  Modality.SKETCH,
                  list.gallery().name()),
              Progress.NONE);
      assertThat(lab.validations().standing(list).validation()).isNotNull();
      assertThat(lab.validations().standing(byAnotherVersion(list)).validation()).isNull();

      lab.workspace().searches().redact(list.id(), byAnotherVersion(list));
      lab.disclosure().write("C", Destination.of(folder.resolve("b.zip")), true, Progress.NONE);
    }
    CheckResult checked = BundleCheck.verify(folder.resolve("b.zip"), Progress.NONE);
    assertThat(checked.problems()).isEmpty();
    assertThat(checked.notes()).anyMatch(note -> note.endsWith("Tragus 0.9 replays them."));
  }
}
