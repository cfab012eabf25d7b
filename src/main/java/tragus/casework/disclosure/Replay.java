package tragus.casework.disclosure;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;
import tragus.io.text.Json;
import tragus.recognition.Archive;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Matchers;
import tragus.recognition.method.ModelFiles;
import tragus.records.people.Original;
import tragus.records.searches.AddedNetwork;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Step;
import tragus.samples.OpenSample;
import tragus.store.FileStore;
import tragus.store.files.ArchiveFile;
import tragus.store.files.OpenedZip;
import tragus.store.local.HashedFiles;

/** Computes a bundle's scores again from its originals, steps, landmarks and constants. */
final class Replay implements ModelFiles {
  /** Processors add floats in different orders, which can tip the rounding of a template's byte. */
  private static final double TOLERANCE = 0.002;

  private final OpenedZip zip;
  private final String caseId;
  private final Map<String, String> nameOfHash;
  private final FileStore unpacked;

  Replay(OpenedZip zip, BundleManifest manifest, Path scratch) {
    this.zip = zip;
    caseId = manifest.caseId();
    nameOfHash =
        manifest.files().entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey, (first, _) -> first));
    unpacked = HashedFiles.evidence(scratch);
  }

  void check(CandidateList list, List<String> problems, List<String> notes, Progress progress) {
    String search =
        (list.oneToOne() ? "Comparison " : "Search ")
            + list.id()
            + " ("
            + list.method().description()
            + "): ";
    if (!caseId.equals(list.caseId())) {
      notes.add(
          search
              + "it was made outside the case, with an exhibit's file. Its list is disclosed, but not replayed.");
      return;
    }
    Matchers matchers = Methods.matchers(list.method().modality());
    if (!matchers.replays(list.method())) {
      notes.add(
          search
              + "the scores were not replayed, because this release has version "
              + matchers.version(list.method())
              + " of the algorithm. Tragus "
              + list.version()
              + " replays them.");
      return;
    }
    if (list.method().model() != null && !nameOfHash.containsKey(list.method().model())) {
      notes.add(
          search + "the scores were not replayed, because the face model is not in the bundle.");
      return;
    }
    for (AddedNetwork network : list.method().networks()) {
      if (!nameOfHash.containsKey(network.sha256())) {
        notes.add(
            search
                + "the scores were not replayed, because the bundle does not hold the "
                + network.description()
                + ".");
        return;
      }
    }
    List<OptionalDouble> scores = scores(list, progress);
    int agreed = 0;
    for (int i = 0; i < scores.size(); i++) {
      Candidate candidate = list.candidates().get(i);
      if (scores.get(i).isEmpty()) {
        continue;
      }
      double again = scores.get(i).getAsDouble();
      if (Math.abs(again - candidate.score()) <= TOLERANCE * Math.max(1, Math.abs(again))) {
        agreed++;
      } else {
        problems.add(
            String.format(
                Locale.ROOT,
                "%srank %d is listed with %.4f, but replays to %.4f.",
                search,
                candidate.rank(),
                candidate.score(),
                again));
      }
    }

    long skipped = scores.stream().filter(OptionalDouble::isEmpty).count();
    if (agreed > 0 || skipped == 0) {
      notes.add(search + agreed + " of " + scores.size() + " scores were replayed and agree.");
    }
    if (skipped > 0) {
      notes.add(
          search
              + skipped
              + " scores were not replayed, because this method needs the whole gallery.");
    }
  }

  private List<OptionalDouble> scores(CandidateList list, Progress progress) {
    Matcher matcher = Methods.matchers(list.method().modality()).matcher(list.method(), this);
    Archive constants =
        list.constants() == null ? Archive.empty() : ArchiveFile.read(file(list.constants()));
    var query =
        new Query(
            list.probes().stream()
                .map(probe -> matcher.probe(sample(probe.original(), probe.steps()), Trace.NONE))
                .toList(),
            _ -> true);
    String name = BundleManifest.compared(list.id());
    // Not read whole: an earlier release wrote none of the hints that were added since.
    List<List<Original>> compared =
        Json.read(zip.text(name), BundleManifest.Compared.class).candidates();
    if (compared.size() != list.candidates().size() || compared.stream().anyMatch(List::isEmpty)) {
      throw new Problem(
          Problem.Code.DAMAGED_RECORD, name + " does not hold an image for each candidate.");
    }
    return Parallel.map(
        compared,
        "Replaying search " + list.id(),
        progress,
        originals ->
            matcher.replay(
                query,
                matcher.references(
                    originals.stream()
                        .map(original -> sample(original, list.referenceSteps()))
                        .toList()),
                constants));
  }

  @Override
  public <M> M open(String sha256, Class<M> type, Function<Archive, M> read) {
    return read.apply(ArchiveFile.read(file(sha256)));
  }

  @Override
  public <N> N open(AddedNetwork network, Class<N> type, Function<byte[], N> read) {
    file(network.sha256());
    return read.apply(unpacked.bytes(network.sha256()));
  }

  private Sample sample(Original original, List<Step> steps) {
    return OpenSample.of(file(original.sha256()), original, steps).sample();
  }

  private Path file(String sha256) {
    String name = nameOfHash.get(sha256);
    if (name == null) {
      throw new Problem(
          Problem.Code.DAMAGED_RECORD, "The bundle lacks the file with the hash " + sha256 + ".");
    }
    return unpacked.checked(
        unpacked.has(sha256) ? sha256 : unpacked.keep(out -> zip.copy(name, out)));
  }
}
