package tragus.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.recognition.References;
import tragus.records.people.Gallery;
import tragus.store.SealTable;
import tragus.store.cache.DerivedFiles;
import tragus.store.cache.TemplateFile;
import tragus.store.workspace.Workspace;

/** Finds what has changed in one gallery's rows, and in the files derived from them. */
record GalleryCheck(Workspace workspace, Gallery gallery) {
  private static final int MOST_NAMED = 20;

  /** Takes the digests that the audit trail gives for the revisions, oldest first. */
  List<String> rowProblems(List<String> audited) {
    SealTable seals = workspace.seals(gallery);
    List<String> problems = new ArrayList<>();
    if (audited.size() != gallery.revision() || seals.newest() > gallery.revision()) {
      problems.add("The revisions of " + named() + " are not those that the audit trail lists.");
    }
    IntStream.rangeClosed(1, audited.size())
        .filter(revision -> !seals.digest(revision).equals(audited.get(revision - 1)))
        .findFirst()
        .ifPresent(
            revision ->
                problems.add(
                    "Revision "
                        + revision
                        + " of "
                        + named()
                        + " is not as the audit trail says it was stored."));
    List<Integer> broken = seals.broken();
    broken.stream()
        .limit(MOST_NAMED)
        .forEach(
            number ->
                problems.add(
                    "The record of "
                        + person(number)
                        + " in "
                        + named()
                        + " has been changed, added or removed."));
    if (broken.size() > MOST_NAMED) {
      problems.add(
          "So have the records of "
              + (broken.size() - MOST_NAMED)
              + " more people in "
              + named()
              + ".");
    }
    return problems;
  }

  List<String> derivedProblems(Progress progress) {
    DerivedFiles derived = workspace.derived(gallery);
    List<String> problems = new ArrayList<>();
    for (Modality modality : Modality.references()) {
      for (TemplateFile file : derived.templateFiles(modality)) {
        List<String> people = peopleIn(modality, file.changedRows(progress));
        if (!people.isEmpty()) {
          problems.add(
              file.path()
                  + " has a changed template for "
                  + String.join(", ", people)
                  + ". The next search makes it again from the originals.");
        }
      }
    }
    derived
        .changedFiles()
        .forEach(
            file ->
                problems.add(
                    file
                        + " has been changed. It is not used; delete it, to have it made again from the originals."));
    return problems;
  }

  /**
   * Asks only now who is in the gallery, as an erasure may have blanked rows while they were read.
   */
  private List<String> peopleIn(Modality modality, int[] rows) {
    if (rows.length == 0) {
      return List.of();
    }
    int[] personOfSlot =
        workspace.read(() -> workspace.images(gallery).roster(modality)).personOfSlot();
    int[] people =
        Arrays.stream(rows)
            .filter(row -> row < personOfSlot.length)
            .map(row -> personOfSlot[row])
            .filter(person -> person != References.NOBODY)
            .distinct()
            .toArray();
    List<String> named =
        new ArrayList<>(Arrays.stream(people).limit(MOST_NAMED).mapToObj(this::person).toList());
    if (people.length > MOST_NAMED) {
      named.add("and " + (people.length - MOST_NAMED) + " more");
    }
    return named;
  }

  private String person(int number) {
    return "person "
        + number
        + workspace
            .people(gallery)
            .subject(number)
            .map(subject -> " (subject " + subject + ")")
            .orElse("");
  }

  private String named() {
    return "the gallery \"" + gallery.name() + "\"";
  }
}
