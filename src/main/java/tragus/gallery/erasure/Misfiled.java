package tragus.gallery.erasure;

import java.util.List;
import tragus.records.cases.Case;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Merges;
import tragus.records.people.RecordChange;
import tragus.store.ImageTable;
import tragus.store.workspace.Workspace;

/**
 * An erased person's image as it once stood under someone else's subject, before it was moved.
 *
 * @param cases those whose lists compared it there, and which keep it
 */
record Misfiled(Gallery gallery, EnrolledImage image, List<String> cases) {
  static List<Misfiled> of(Workspace workspace, ErasedPerson erased) {
    Gallery gallery = erased.gallery();
    ImageTable images = workspace.images(gallery);
    List<RecordChange> changes = workspace.changes(gallery.id());
    var merges = new Merges(changes);
    return changes.stream()
        .filter(RecordChange::reassigns)
        .flatMap(change -> change.images().stream())
        .flatMap(id -> images.withId(id).stream())
        .filter(moved -> erased.files().contains(moved.original().sha256()))
        // With its rows from before a corrected position or a merge.
        .flatMap(
            moved ->
                merges.numbersOf(moved.person()).stream()
                    .flatMap(number -> images.everOf(number).stream())
                    .filter(
                        row ->
                            row.id() <= moved.id()
                                && row.original().sha256().equals(moved.original().sha256())))
        .distinct()
        .map(image -> new Misfiled(gallery, image, casesWith(workspace, gallery, image)))
        .toList();
  }

  private static List<String> casesWith(Workspace workspace, Gallery gallery, EnrolledImage image) {
    return workspace.cases().all().stream()
        .map(Case::caseId)
        .filter(
            caseId ->
                workspace.searches().ofCase(caseId).stream()
                    .anyMatch(
                        list ->
                            list.gallery().id() == gallery.id()
                                && list.candidate(image.person()).isPresent()
                                && workspace
                                    .images(
                                        new Gallery(
                                            gallery.id(),
                                            gallery.name(),
                                            gallery.folder(),
                                            list.gallery().revision()))
                                    .of(image.person())
                                    .contains(image)))
        .toList();
  }
}
