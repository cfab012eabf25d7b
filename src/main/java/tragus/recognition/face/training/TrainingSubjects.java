package tragus.recognition.face.training;

import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.recognition.face.features.Description;

/**
 * The training set of equation 2: images by subject.
 *
 * @param unpaired photos of people who have no probe
 */
public record TrainingSubjects(List<PairedSubject> subjects, List<Exemplar> unpaired) {
  public static final int FEWEST = 8;

  private static final String ALL_ALIKE =
      "Nothing can be learned from these pairs, because their images are all alike. Check that each subject has files of their own.";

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
          "Too few training pairs: at least %s subjects need %s, and the number that have them is %s. Add pairs, or search without a model of the lab's own."
              .formatted(FEWEST, pair, set.subjects.size()));
    }
    // Varied copies of one picture would train without complaint, and learn nothing.
    long different =
        set.subjects.stream()
            .map(
                subject ->
                    ByteBuffer.wrap(
                        subject
                            .photos
                            .getFirst()
                            .plain()
                            .features()
                            .toArray(ValueLayout.JAVA_BYTE)))
            .distinct()
            .limit(FEWEST)
            .count();
    if (different < FEWEST) {
      throw new Problem(Problem.Code.NOT_ENOUGH_DATA, ALL_ALIKE);
    }
    return set;
  }

  /** Someone with many photos counts no more than anyone else. */
  public List<Description> onePhotoOfEachUnpaired() {
    Set<String> seen = new HashSet<>();
    return unpaired.stream()
        .filter(photo -> seen.add(photo.subject()))
        .map(Exemplar::plain)
        .toList();
  }

  /** Images that do not differ leave a matrix that cannot be factorised. */
  public static <T> T unlessAllAlike(Supplier<T> training) {
    try {
      return training.get();
    } catch (ArithmeticException e) {
      throw new Problem(Problem.Code.NOT_ENOUGH_DATA, ALL_ALIKE, e);
    }
  }
}
