package tragus.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.MethodText;
import tragus.recognition.method.Quality;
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
    MethodText text = Methods.text(method.modality());
    notes.addAll(text.notes(list));
    if (list.oneToOne() && list.method().anySide()) {
      notes.add(
          "The two are of opposite sides, so one was mirrored. A person's two ears differ, and the score is less reliable.");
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
              + text.notCompared(method));
    }
    notes.addAll(list.notes());

    list.probes().stream()
        .map(probe -> probe.original().fileName())
        .distinct()
        .forEach(name -> frames(list, name).ifPresent(notes::add));
    notes.addAll(onProbes(list));
    method.networks().forEach(network -> notes.add("Network: " + network.description() + "."));
    return notes;
  }

  /** Those of the notes that concern one of its files. */
  public static List<String> onProbes(CandidateList list) {
    return list.files().stream()
        .flatMap(
            probe -> notesOn(probe).stream().map(note -> probe.original().fileName() + ": " + note))
        .distinct()
        .toList();
  }

  /** Whether a probe is poor, turned too far or damaged, or its landmarks are in doubt. */
  public static boolean doubtsAProbe(CandidateList list) {
    return list.files().stream()
        .anyMatch(
            probe ->
                probe.original().doubtful() || probe.notes().stream().anyMatch(Quality::warns));
  }

  private static Optional<String> frames(CandidateList list, String fileName) {
    List<String> frames =
        list.probes().stream()
            .filter(probe -> probe.original().fileName().equals(fileName))
            .flatMap(probe -> Step.Frame.in(probe.steps()).stream())
            .sorted(Comparator.comparingInt(Step.Frame::number))
            .map(Step.Frame::description)
            .toList();
    return frames.isEmpty()
        ? Optional.empty()
        : Optional.of(fileName + ": " + String.join("; ", frames) + ".");
  }

  private static List<String> notesOn(SearchedProbe probe) {
    List<String> notes = new ArrayList<>(probe.notes());

    if (Step.mirror(probe.steps())) {
      notes.add("MIRRORED.");
    }
    if (probe.original().doubtful()) {
      notes.add(
          "There is doubt about its landmarks. Check them before relying on this list."
              + (probe.original().modality().isRange()
                  ? ""
                  : " The pose is then unsure too, and a head that is turned may have passed for a frontal one."));
    }
    return notes;
  }
}
