package tragus.gallery;

import java.util.List;
import java.util.Optional;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.io.image.ImageFile;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.GallerySummary;
import tragus.records.people.Person;
import tragus.samples.Originals;
import tragus.samples.Portraits;
import tragus.service.Inspection;
import tragus.store.workspace.Workspace;
import tragus.vision.Picture;

/** Browsing galleries, and correcting what is in them. */
public final class Galleries {
  private final Workspace workspace;

  public Galleries(Workspace workspace) {
    this.workspace = workspace;
  }

  public List<GallerySummary> all() {
    return workspace.read(
        () -> workspace.galleries().all().stream().map(workspace.galleries()::summary).toList());
  }

  public Gallery named(String name) {
    return workspace
        .galleries()
        .named(Names.plain(name))
        .orElseThrow(
            () -> {
              List<String> names = workspace.galleries().all().stream().map(Gallery::name).toList();
              return new Problem(
                  "There is no gallery named \""
                      + name
                      + "\" in "
                      + workspace.folder()
                      + ". "
                      + (names.isEmpty()
                          ? "The workspace is empty: enrol photos or scans first."
                          : "Its galleries are: " + String.join(", ", names) + "."));
            });
  }

  /** The numbers of the people whose subject or fields hold the text: a list to scroll through. */
  public int[] matching(String gallery, String text, boolean doubtfulOnly) {
    return workspace.people(named(gallery)).matching(Names.plain(text), doubtfulOnly);
  }

  /** Empty if they have been erased. */
  public Optional<Person> person(String gallery, int number) {
    return workspace.people(named(gallery)).numbered(number);
  }

  /** The fields that a search can filter on. */
  public List<String> fieldNames(String gallery) {
    return workspace.people(named(gallery)).fieldNames();
  }

  public List<EnrolledImage> images(String gallery, int person) {
    return workspace.images(named(gallery)).of(person);
  }

  public Sample sample(EnrolledImage image) {
    return Originals.sample(workspace, image.original(), List.of());
  }

  /** The head or the shaded ear, small. It is made once and kept. */
  public Picture thumbnail(String gallery, EnrolledImage image) {
    var file =
        workspace
            .derived(named(gallery))
            .thumbnail(
                image.id(), () -> Portraits.small(workspace, image.original(), List.of()).png());
    return ImageFile.picture(file, Modality.PHOTO);
  }

  /** Replaces an image's landmarks in a new revision. Old lists keep showing the old ones. */
  public void place(String gallery, EnrolledImage image, Landmarks landmarks, Progress progress) {
    Sample sample = Originals.sample(workspace, image.original().placedAt(landmarks), List.of());
    Inspection.stages(sample, Preset.TUNED); // Refuses a place where no region can be cut.
    workspace.alone(
        progress,
        () ->
            workspace.write(
                () -> {
                  if (!images(gallery, image.person()).contains(image)) {
                    throw new Problem(
                        "This image has been changed or erased meanwhile. Open the person again.");
                  }
                  Gallery before = named(gallery);
                  workspace
                      .derived(before)
                      .trim(sample.modality(), workspace.images(before).slots(sample.modality()));
                  return workspace.revise(
                      before.name(),
                      "image "
                          + image.id()
                          + (landmarks.equals(image.original().landmarks())
                              ? " checked and accepted"
                              : " placed by hand"),
                      revision ->
                          revision.add(
                              image.person(), image.original().placedAt(sample.landmarks())));
                }));
  }
}
