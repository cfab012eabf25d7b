package tragus.evaluation.validation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.io.SyntheticMark;
import tragus.io.manifest.Entry;
import tragus.models.Models;
import tragus.recognition.installed.Methods;
import tragus.records.people.Model;
import tragus.records.people.TrainingSet;
import tragus.records.searches.Method;
import tragus.samples.Originals;
import tragus.search.FittedGallery;
import tragus.store.workspace.Workspace;

/**
 * A manifest's files by the part they play in a validation.
 *
 * @param references of people who are not in the gallery, and join it for the validation only
 * @param numbers of those who are in the gallery already, by subject
 * @param passedOver files that are enrolled themselves, and would only be matched with themselves
 */
record ValidationSet(
    List<Entry> references,
    List<Entry> probes,
    Map<String, Integer> numbers,
    int passedOver,
    boolean synthetic) {
  private static final int FEWEST_PEOPLE = 5;

  /** The hash is empty if the file cannot be read, which the trial will report. */
  private record Hashed(Entry entry, String sha256) {}

  static ValidationSet of(
      Workspace workspace,
      Models models,
      Validations.Request request,
      Method method,
      @Nullable FittedGallery enrolled,
      Progress progress) {
    Modality probe = method.modality();
    List<Entry> relevant =
        request.listing().done().stream()
            .filter(
                e -> e.source().modality() == probe || e.source().modality() == probe.reference())
            .map(e -> new Entry(Names.plain(e.subject()), e.source(), e.fields()))
            .toList();
    List<Hashed> files = Parallel.map(relevant, "Checking files", progress, ValidationSet::hashed);
    try {
      ValidationSet set = sorted(files, probe, workspace, enrolled);
      if (method.model() != null) {
        Model model = models.named(method.model());
        refuseOverlap(files, set, model, models.trainingSet(model));
      }
      set.requireEnoughPeople(probe);
      return set;
    } catch (Problem problem) {
      throw problem.in(request.data()).after(request.listing().rejected());
    }
  }

  private static Hashed hashed(Entry entry) {
    try {
      return new Hashed(entry, Originals.sha256(entry.source().path()));
    } catch (Problem _) {
      return new Hashed(entry, "");
    }
  }

  private static ValidationSet sorted(
      List<Hashed> files, Modality probe, Workspace workspace, @Nullable FittedGallery enrolled) {
    Map<String, Integer> numbers =
        enrolled == null ? Map.of() : numbers(files, workspace, enrolled);
    List<Entry> references = new ArrayList<>();
    List<Hashed> others = new ArrayList<>();
    Set<String> referenceFiles = new HashSet<>();
    Set<String> haveReference = new HashSet<>();
    for (Hashed file : files) {
      Entry entry = file.entry;
      // Where probes and references are of one kind, a person's first of each side is enrolled.
      boolean reference =
          probe == probe.reference()
              ? !numbers.containsKey(entry.subject())
                  && haveReference.add(entry.source().hints().side() + " " + entry.subject())
              : entry.source().modality() != probe;
      if (!reference) {
        others.add(file);
      } else if (!numbers.containsKey(entry.subject())) {
        references.add(entry);
        referenceFiles.add(file.sha256);
      }
    }
    List<Entry> probes =
        others.stream()
            .filter(
                file ->
                    file.sha256.isEmpty()
                        || !(referenceFiles.contains(file.sha256)
                            || (enrolled != null
                                && !workspace
                                    .images(enrolled.gallery())
                                    .peopleWith(file.sha256)
                                    .isEmpty())))
            .map(Hashed::entry)
            .toList();
    boolean synthetic = probes.stream().anyMatch(e -> SyntheticMark.isOn(e.source().path()));
    return new ValidationSet(references, probes, numbers, others.size() - probes.size(), synthetic);
  }

  private static Map<String, Integer> numbers(
      List<Hashed> files, Workspace workspace, FittedGallery enrolled) {
    Map<String, Integer> numbers = new HashMap<>();
    files.stream()
        .map(file -> file.entry.subject())
        .distinct()
        .flatMap(subject -> workspace.people(enrolled.gallery()).withSubject(subject).stream())
        .filter(person -> enrolled.roster().people().get(person.number()))
        .forEach(person -> numbers.put(person.subject(), person.number()));
    return numbers;
  }

  /** A model knows its training faces, so errors measured on them would be far too low. */
  private static void refuseOverlap(
      List<Hashed> files, ValidationSet set, Model model, TrainingSet training) {
    Set<String> tested = set.probes.stream().map(Entry::subject).collect(Collectors.toSet());
    Set<String> subjects = Set.copyOf(training.subjects());
    Set<String> images = Set.copyOf(training.images());
    List<String> shared =
        files.stream()
            .filter(file -> subjects.contains(file.entry.subject()) || images.contains(file.sha256))
            .map(file -> file.entry.subject())
            .filter(tested::contains)
            .distinct()
            .toList();
    if (!shared.isEmpty()) {
      throw new Problem(
          Problem.Code.CONFLICT,
          ("Training and test subjects overlap: the model \"%s\" was trained on the names or files"
                  + " of %s of these people (%s%s). Validate on other people; if only the names"
                  + " coincide, rename them in this manifest.")
              .formatted(
                  model.name(),
                  shared.size(),
                  String.join(", ", shared.subList(0, Math.min(5, shared.size()))),
                  shared.size() > 5 ? " and more" : ""));
    }
  }

  private void requireEnoughPeople(Modality probe) {
    Set<String> present = new HashSet<>(numbers.keySet());
    references.forEach(entry -> present.add(entry.subject()));
    long mated = probes.stream().map(Entry::subject).distinct().filter(present::contains).count();
    if (mated < FEWEST_PEOPLE) {
      throw new Problem(
          Problem.Code.NOT_ENOUGH_DATA,
          ("A validation needs at least %s people who have both a %s probe and another %s in the"
                  + " gallery or the manifest, and there are %s.%s")
              .formatted(
                  FEWEST_PEOPLE,
                  probe.spelling(),
                  Methods.text(probe).reference(),
                  mated,
                  passedOver == 0 ? "" : " Files that are enrolled themselves cannot be probes."));
    }
  }
}
