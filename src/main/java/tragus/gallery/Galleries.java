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
import tragus.recognition.installed.Methods;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.GallerySummary;
import tragus.records.people.Person;
import tragus.samples.OpenSample;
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
    return workspace.gallery(name);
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

  public OpenSample open(EnrolledImage image) {
    return OpenSample.stored(workspace, image.original(), List.of());
  }

  /** The head or the shaded ear, small. It is made once and kept. */
  public Picture thumbnail(String gallery, EnrolledImage image) {
    var file =
        workspace
            .derived(named(gallery))
            .thumbnail(image.id(), () -> open(image).thumbnail().png());
    return ImageFile.picture(file, Modality.PHOTO);
  }

  /** Replaces an image's landmarks in a new revision. Old lists keep showing the old ones. */
  public void place(String gallery, EnrolledImage image, Landmarks landmarks, Progress progress) {
    Sample sample =
        OpenSample.stored(workspace, image.original().placedAt(landmarks), List.of()).sample();
    Methods.views(sample.modality())
        .stages(sample, Preset.TUNED); // Refuses a place where no region can be cut.
    workspace.withWriterLock(
        progress,
        () ->
            workspace.write(
                () -> {
                  if (!images(gallery, image.person()).contains(image)) {
                    throw new Problem(
                        Problem.Code.CONFLICT,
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

  /** The person with this subject, or a {@link Problem}. */
  public Person person(String gallery, String subject) {
    return workspace.person(named(gallery), subject);
  }

  /** 0 for a gallery that does not exist yet. */
  public long revision(String gallery) {
    return workspace.galleries().named(Names.plain(gallery)).map(Gallery::revision).orElse(0L);
  }
}
