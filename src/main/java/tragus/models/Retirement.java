package tragus.models;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import tragus.records.people.Model;
import tragus.records.people.RetiredModel;
import tragus.store.ImageTable;
import tragus.store.workspace.Workspace;

/** Takes self-trained models out of use. The gallery's next search trains another. */
public record Retirement(Workspace workspace) {
  /**
   * The models in use that learned from one of these enrolled files, or from one that is gone. Ask
   * while the gallery still has their rows.
   */
  public List<Model> learnedFrom(Set<String> files) {
    var models = new Models(workspace);
    return models.all().stream()
        .filter(
            model -> {
              if (model.gallery() == null) {
                return false;
              }
              ImageTable images = workspace.images(workspace.gallery(model.gallery().name()));
              return models.trainingSet(model).enrolled().stream()
                  .anyMatch(
                      id ->
                          images
                              .withId(id)
                              .map(image -> files.contains(image.original().sha256()))
                              .orElse(model.selfTrained()));
            })
        .toList();
  }

  /** Its templates go at once, and its file with the next erasure's files unless a case used it. */
  public void retire(Model model, String why) {
    Model.FromGallery from = Objects.requireNonNull(model.gallery());
    workspace
        .retiredModels()
        .add("Retired a self-trained model. " + why, _ -> new RetiredModel(model.sha256()));
    workspace
        .derived(workspace.gallery(from.name()))
        .dropKind(model.probe().reference(), from.templates());
  }
}
