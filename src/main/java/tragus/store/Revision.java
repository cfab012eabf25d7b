package tragus.store;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import tragus.cases.Gallery;
import tragus.cases.Original;
import tragus.core.Problem;

/** The next revision of a gallery while it is being made: the only way to change who is in one. */
public final class Revision {
  private final Workspace workspace;
  private final Gallery gallery;
  private final Seals seals;
  private final int firstNewcomer;
  private final Set<Integer> changed = new HashSet<>();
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
              changing(known.number());
              people.addFields(known.number(), fields);
              return known.number();
            })
        .orElseGet(() -> people.add(subject, fields));
  }

  /** Adds an image in the next slot, retiring the person's earlier copy of the same file. */
  public void add(int person, Original original) {
    changing(person);
    workspace.images(gallery).add(person, original);
    workspace.evidence().claim(original.sha256());
    images++;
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
          "The record of person "
              + person
              + " in the gallery \""
              + gallery.name()
              + "\" has been changed behind Tragus's back. Run \"tragus verify\", and restore a backup.");
    }
  }

  void seal(String what) {
    int numbers = workspace.people(gallery).numbers();
    changed.forEach(person -> seals.add(person, person));
    seals.add(firstNewcomer, numbers - 1);
    workspace
        .audit()
        .append(
            Workspace.user(),
            Seals.ACTION,
            gallery.id(),
            "Revision "
                + gallery.revision()
                + ", "
                + what
                + (images == 0 ? "" : ". Images added: " + images)
                + (numbers == firstNewcomer ? "" : "; new people: " + (numbers - firstNewcomer)),
            seals.digest(gallery.revision()));
  }
}
