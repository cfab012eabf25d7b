package tragus.search;

import java.util.ArrayList;
import java.util.List;
import tragus.core.sample.Modality;
import tragus.recognition.ear.EarMatchers;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.records.searches.SearchedGallery;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;

/** What a reader of a list must be told about how it came to be, in the same words everywhere. */
public final class ListNotes {
  private ListNotes() {}

  public static List<String> of(CandidateList list) {
    List<String> notes = new ArrayList<>();
    Method method = list.method();
    SearchedGallery gallery = list.gallery();
    if (list.synthetic()) {
      notes.add("SYNTHETIC: this search involves invented people.");
    }
    if (method.modality().isFace() && method.model() == null) {
      notes.add(
          "No trained model was used. One trained on "
              + method.modality().spelling()
              + " and photo pairs is usually much more accurate.");
    }
    if (!method.modality().isFace()
        && method
            .name()
            .equals(
                EarMatchers.best(method.preset(), gallery.images(), gallery.people()).spelling())) {
      EarMatchers.notice(method.preset(), gallery.images(), gallery.people()).ifPresent(notes::add);
    }
    if (!list.filter().keepsEveryone()) {
      notes.add(
          "The filter ("
              + String.join(", ", list.filter().description())
              + ") dropped "
              + gallery.filteredOut()
              + " of "
              + gallery.people()
              + " people, and kept those whose value is unknown or unclear."
              + gallery.droppedInWords());
    }
    if (gallery.notCompared() > 0) {
      notes.add(
          gallery.notCompared()
              + " of "
              + gallery.people()
              + " people were not compared"
              + (method.modality() == Modality.EAR && !method.anySide()
                  ? ": they have no usable scan of this side's ear. A search of either side (--any-side) compares their other ear, mirrored, which is less accurate."
                  : "."));
    }
    notes.addAll(list.notes());
    list.probes()
        .forEach(
            probe ->
                notesOn(probe)
                    .forEach(note -> notes.add(probe.original().fileName() + ": " + note)));
    return notes;
  }

  private static List<String> notesOn(SearchedProbe probe) {
    List<String> notes = new ArrayList<>(probe.notes());
    if (Step.mirror(probe.steps())) {
      notes.add("MIRRORED.");
    }
    if (probe.original().doubtful()) {
      notes.add("There is doubt about its landmarks. Check them before relying on this list.");
    }
    return notes;
  }
}
