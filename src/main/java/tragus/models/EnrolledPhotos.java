package tragus.models;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.recognition.method.GalleryPhotos;
import tragus.recognition.method.Trainer;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Model;
import tragus.samples.OpenSample;
import tragus.store.Roster;
import tragus.store.workspace.Workspace;

/**
 * One photo of each person of a gallery, for a model to learn from. Hold the writer lock while it
 * does.
 */
final class EnrolledPhotos {
  private final Workspace workspace;
  private final Gallery gallery;
  private final Modality reference;

  /** The slot of each person's first photo. */
  private final int[] slots;

  EnrolledPhotos(Workspace workspace, Gallery gallery, Modality reference) {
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

  /** Null if the model had no use for them. */
  Model.@Nullable FromGallery record(Trainer.Learned learned) {
    return learned.enrolled().isEmpty()
        ? null
        : new Model.FromGallery(
            gallery.id(), gallery.name(), learned.enrolled().size(), learned.templates());
  }

  private EnrolledImage image(int place) {
    return workspace
        .images(gallery)
        .inSlots(reference, slots[place], slots[place] + 1)
        .firstEntry()
        .getValue();
  }
}
