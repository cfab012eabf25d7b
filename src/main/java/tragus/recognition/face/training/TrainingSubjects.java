package tragus.recognition.face.training;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tragus.core.Problem;
import tragus.core.sample.Modality;

/**
 * The training set of equation 2: images by subject.
 *
 * @param unpaired photos of people who have no probe
 */
public record TrainingSubjects(List<PairedSubject> subjects, List<Exemplar> unpaired) {
  public static final int FEWEST = 8;

  /** Someone with at least one image on each side. */
  public record PairedSubject(String name, List<Exemplar> probes, List<Exemplar> photos) {}

  /** Where probes are photos too, a subject's first photo is the reference. */
  static TrainingSubjects of(List<Exemplar> exemplars, Modality probe) {
    Map<String, PairedSubject> byName = new LinkedHashMap<>();
    for (Exemplar exemplar : exemplars) {
      PairedSubject subject =
          byName.computeIfAbsent(
              exemplar.subject(),
              name -> new PairedSubject(name, new ArrayList<>(), new ArrayList<>()));
      if (exemplar.modality() == Modality.PHOTO
          && (probe != Modality.PHOTO || subject.photos.isEmpty())) {
        subject.photos.add(exemplar);
      } else if (exemplar.modality() == probe) {
        subject.probes.add(exemplar);
      }
    }
    return new TrainingSubjects(
        byName.values().stream().filter(s -> !s.probes.isEmpty() && !s.photos.isEmpty()).toList(),
        byName.values().stream()
            .filter(s -> s.probes.isEmpty())
            .flatMap(s -> s.photos.stream())
            .toList());
  }

  public static TrainingSubjects enough(List<Exemplar> exemplars, Modality probe) {
    TrainingSubjects set = of(exemplars, probe);
    if (set.subjects.size() < FEWEST) {
      String pair =
          probe == Modality.PHOTO
              ? "two photos"
              : "both a photo and a " + probe.spelling() + " image";
      throw new Problem(
          Problem.Code.NOT_ENOUGH_DATA,
          "Too few training pairs: at least %s subjects need %s, and the number that have them is %s. Add pairs, or search with the direct method, which needs none."
              .formatted(FEWEST, pair, set.subjects.size()));
    }
    return set;
  }

  /** Images that do not differ leave a matrix that cannot be factorised. */
  public static <T> T unlessAllAlike(Supplier<T> training) {
    try {
      return training.get();
    } catch (ArithmeticException e) {
      throw new Problem(
          Problem.Code.NOT_ENOUGH_DATA,
          "Nothing can be learned from these pairs, because their images are all alike. Check that each subject has files of their own.",
          e);
    }
  }
}
