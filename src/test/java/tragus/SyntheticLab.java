package tragus;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.List;
import tragus.casework.Cases;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.lab.Lab;
import tragus.records.cases.Exhibit;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.search.SearchRequest;

/** A small lab of invented people, and the steps of a case in it, for tests of casework. */
public final class SyntheticLab {
  public static final String EXAMINER = "Ana Ruiz";
  public static final String SECOND = "Ben Okafor";
  public static final int PEOPLE = 8;

  private SyntheticLab() {}

  /** Enrols the gallery that a probe of this modality is searched in. */
  public static void enrol(Lab lab, Modality probe) {
    Path manifest =
        !probe.isRange() ? SyntheticFiles.photos(PEOPLE) : SyntheticFiles.ears(PEOPLE, 1);
    lab.enrolment().enrol(gallery(probe), entries(manifest), Progress.NONE);
  }

  public static List<Entry> entries(Path manifest) {
    return Listing.of(manifest, ListingOptions.DEFAULT).done();
  }

  public static String gallery(Modality probe) {
    return !probe.isRange() ? "Custody photos" : "Custody ears";
  }

  /** Opens a case with one exhibit, a new capture of this person. */
  public static Exhibit open(Lab lab, String caseId, int person, ProbeKind kind) {
    lab.cases()
        .open(
            new Cases.Intake(
                caseId,
                EXAMINER,
                "Sgt Imani Cole, Harbour Division",
                "Burglary of a dwelling",
                LocalDate.of(2026, 3, 14),
                "Warrant 26/0311"));
    return lab.cases()
        .receive(
            caseId,
            withPlainName(lab, SyntheticFiles.probe(person, kind.modality())),
            new Cases.Description(kind, "", "Lee Park", "15 March 2026"));
  }

  /** The generator names a file after its subject, which would give the answer away. */
  private static Path withPlainName(Lab lab, Path file) {
    String name = file.getFileName().toString();
    try {
      return Files.copy(
          file,
          lab.folder().resolveSibling("received" + name.substring(name.indexOf('.'))),
          StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static CandidateList search(Lab lab, Exhibit exhibit) {
    Modality modality = exhibit.kind().modality();
    return lab.search()
        .run(
            List.of(lab.cases().probe(exhibit)),
            SearchRequest.of(gallery(modality), modality).inCase(exhibit.caseId()),
            Progress.NONE);
  }

  /** A search in a new case, with a sketch of this person. */
  public static CandidateList sketchSearch(Lab lab, String caseId, int person) {
    enrol(lab, Modality.SKETCH);
    return search(lab, open(lab, caseId, person, ProbeKind.VIEWED_SKETCH));
  }
}
