package tragus.store.workspace;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import tragus.core.Problem;
import tragus.records.people.Doubt;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Original;
import tragus.store.PersonTable;
import tragus.store.SealTable;

/** The next revision of a gallery while it is being made: the only way to change who is in one. */
public final class Revision {
  private final Workspace workspace;
  private final Gallery gallery;
  private final SealTable seals;
  private final int firstNewcomer;
  private final Set<Integer> changed = new HashSet<>();
  private final Map<String, Set<Integer>> detailsChanged = new TreeMap<>();
  private int images;

  Revision(Workspace workspace, Gallery gallery) {
    this.workspace = workspace;
    this.gallery = gallery;
    seals = workspace.seals(gallery);
    firstNewcomer = workspace.people(gallery).numbers();
  }

  /** Adds someone, or adds these fields to their own. Returns their number. */
  public int put(String subject, Map<String, String> fields) {
    PersonTable people = workspace.people(gallery);
    return people
        .withSubject(subject)
        .map(
            known -> {
              List<String> differing =
                  fields.keySet().stream()
                      .filter(
                          field -> !Objects.equals(fields.get(field), known.fields().get(field)))
                      .sorted()
                      .toList();
              if (!differing.isEmpty()) {
                changing(known.number());
                people.addFields(known.number(), fields);
                if (known.number() < firstNewcomer) {
                  detailsChanged
                      .computeIfAbsent(String.join(", ", differing), _ -> new TreeSet<>())
                      .add(known.number());
                }
              }
              return known.number();
            })
        .orElseGet(() -> people.add(subject, fields));
  }

  /** Adds an image in the next slot, retiring the person's earlier copy of the same file. */
  public void add(int person, Original original) {
    add(person, original, Set.of());
  }

  public void add(int person, Original original, Set<Doubt> doubts) {
    changing(person);
    workspace.images(gallery).add(person, original, doubts);
    workspace.evidence().claim(original.sha256());
    images++;
  }

  /** Replaces someone's subject and all their fields. */
  public void set(int person, String subject, Map<String, String> fields) {
    changing(person);
    workspace.people(gallery).set(person, subject, fields);
  }

  /** Takes one image out of the gallery. Earlier revisions keep it. */
  public void retire(EnrolledImage image) {
    changing(image.person());
    workspace.images(gallery).retireImage(image.id());
  }

  /** Takes a retired image out of the earlier revisions too. */
  public void forget(EnrolledImage image) {
    changing(image.person());
    workspace.images(gallery).deleteImage(image.id());
  }

  /** Removes someone. Images that are kept, for the cases that show them, leave the gallery too. */
  public void remove(int person, boolean keepImages) {
    changing(person);
    if (keepImages) {
      workspace.images(gallery).retire(person);
    } else {
      workspace.images(gallery).delete(person);
    }
    workspace.people(gallery).delete(person);
  }

  /** Sealing rows again after somebody had altered them would make the alteration official. */
  private void changing(int person) {
    if (person < firstNewcomer && changed.add(person) && !seals.broken(person, person).isEmpty()) {
      throw new Problem(
          Problem.Code.DAMAGED_RECORD,
          "The record of person "
              + person
              + " in the gallery \""
              + gallery.name()
              + "\" has been changed behind Tragus's back. Verify the workspace, and restore a backup.");
    }
  }

  void seal(String what) {
    int numbers = workspace.people(gallery).numbers();
    changed.forEach(person -> seals.add(person, person));
    seals.add(firstNewcomer, numbers - 1);
    workspace
        .audit()
        .append(
            SealTable.ACTION,
            gallery.id(),
            "Gallery \""
                + gallery.name()
                + "\", revision "
                + gallery.revision()
                + ", "
                + what
                + (images == 0 ? "" : ". Images added: " + images)
                + (numbers == firstNewcomer ? "" : "; new people: " + (numbers - firstNewcomer))
                + detailsChanged.entrySet().stream()
                    .map(
                        change ->
                            ". Changed "
                                + change.getKey()
                                + " of person "
                                + change.getValue().stream()
                                    .map(String::valueOf)
                                    .collect(Collectors.joining(", ")))
                    .collect(Collectors.joining()),
            seals.digest(gallery.revision()));
  }
}
