package tragus.models;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.recognition.method.GalleryPhotos;
import tragus.recognition.method.Trainer;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Model;
import tragus.samples.OpenSample;
import tragus.store.Roster;
import tragus.store.workspace.Workspace;

/** One photo of each person of a gallery, as of one revision, for a model to learn from. */
final class EnrolledPhotos {
  private final Workspace workspace;
  private final Gallery gallery;
  private final Modality reference;

  /** The slot of each person's first photo. */
  private final int[] slots;

  /** Those that have been read, by their places. */
  private final Map<Integer, EnrolledImage> read = new ConcurrentHashMap<>();

  static EnrolledPhotos of(Workspace workspace, String gallery, Modality reference) {
    return workspace.read(
        () -> new EnrolledPhotos(workspace, workspace.gallery(gallery), reference));
  }

  private EnrolledPhotos(Workspace workspace, Gallery gallery, Modality reference) {
    this.workspace = workspace;
    this.gallery = gallery;
    this.reference = reference;
    int[] personOfSlot = workspace.images(gallery).roster(reference).personOfSlot();
    var seen = new BitSet();
    IntStream.Builder firsts = IntStream.builder();
    for (int slot = 0; slot < personOfSlot.length; slot++) {
      if (personOfSlot[slot] != Roster.NOBODY && !seen.get(personOfSlot[slot])) {
        seen.set(personOfSlot[slot]);
        firsts.add(slot);
      }
    }
    slots = firsts.build().toArray();
  }

  GalleryPhotos photos() {
    return new GalleryPhotos(
        slots.length,
        place -> OpenSample.stored(workspace, image(place).original(), List.of()).sample());
  }

  List<EnrolledImage> usedBy(Trainer.Learned learned) {
    return learned.enrolled().stream().map(this::image).toList();
  }

  /** Whether every photo that a model learned from is in the gallery as it is now. */
  boolean stillHolds(Trainer.Learned learned) {
    Gallery now = workspace.gallery(gallery.name());
    return learned.enrolled().stream()
        .allMatch(place -> find(now, place).equals(Optional.of(image(place))));
  }

  /** Null if the model had no use for them. */
  Model.@Nullable FromGallery record(Trainer.Learned learned) {
    return learned.enrolled().isEmpty()
        ? null
        : new Model.FromGallery(
            gallery.id(), gallery.name(), learned.enrolled().size(), learned.templates());
  }

  private EnrolledImage image(int place) {
    return read.computeIfAbsent(
        place,
        _ ->
            find(gallery, place)
                .orElseThrow(
                    () -> new Problem(Problem.Code.NOT_FOUND, "This person has been erased.")));
  }

  private Optional<EnrolledImage> find(Gallery revision, int place) {
    return workspace
        .images(revision)
        .inSlots(reference, slots[place], slots[place] + 1)
        .values()
        .stream()
        .findFirst();
  }
}
