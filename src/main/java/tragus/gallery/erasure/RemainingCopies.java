package tragus.gallery.erasure;

import java.util.List;
import java.util.Set;
import tragus.audit.ReferencedFiles;
import tragus.records.audit.Backup;
import tragus.records.cases.Case;
import tragus.records.cases.CaseFile;
import tragus.records.people.Gallery;
import tragus.records.people.Model;
import tragus.records.people.TrainingSet;
import tragus.store.workspace.Workspace;

/** Where a person stays after an erasure, for its receipt. */
record RemainingCopies(Workspace workspace, List<ErasedPerson> erased) {
  List<String> cases() {

    return workspace.cases().all().stream()
        .map(Case::caseId)
        .filter(
            id -> {
              CaseFile file = workspace.caseFile(id);
              return erased.stream().anyMatch(traces -> holds(file, traces));
            })
        .toList();
  }

  private static boolean holds(CaseFile file, ErasedPerson traces) {
    return file.searches().stream().anyMatch(traces::listedIn)
        || file.exhibits().stream().anyMatch(exhibit -> traces.files().contains(exhibit.sha256()))
        || Mentions.texts(file).anyMatch(text -> traces.isNamedIn(text.getValue()));
  }

  /**
   * Of the models that learned from their enrolled photos, a self-trained one stays only for a
   * case.
   */
  List<Model> models(List<Model> fromGallery) {
    Set<String> kept = ReferencedFiles.of(workspace).models().keySet();
    List<String> trainedOnThem =
        workspace.trainingSets().all().stream()
            .filter(
                set ->
                    erased.stream()
                        .anyMatch(
                            traces ->
                                set.subjects().contains(traces.person().subject())
                                    || set.images().stream().anyMatch(traces.files()::contains)))
            .map(TrainingSet::model)
            .toList();
    return workspace.models().all().stream()
        .filter(
            model ->
                trainedOnThem.contains(model.sha256())
                    || (fromGallery.contains(model) && kept.contains(model.sha256())))
        .toList();
  }

  /** Ask after the erasure's own rows are gone. */
  List<String> galleries() {
    return workspace.galleries().all().stream()
        .filter(
            gallery ->
                erased.stream()
                    .anyMatch(
                        traces ->
                            workspace
                                    .people(gallery)
                                    .withSubject(traces.person().subject())
                                    .isPresent()
                                || traces.files().stream()
                                    .anyMatch(
                                        file ->
                                            !workspace.images(gallery).peopleWith(file).isEmpty())))
        .map(Gallery::name)
        .toList();
  }

  /** Ask before they are gone. */
  List<String> backups() {
    return workspace.backups().all().stream()
        .filter(
            backup ->
                erased.stream()
                    .anyMatch(
                        traces ->
                            backup.revisions().getOrDefault(traces.gallery().id(), 0L)
                                >= workspace
                                    .images(traces.gallery())
                                    .firstRevisionWith(traces.person().number())))
        .map(Backup::file)
        .distinct()
        .toList();
  }
}
