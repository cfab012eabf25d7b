package tragus.search;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.models.Models;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Quality;
import tragus.recognition.method.Reading;
import tragus.records.people.Original;
import tragus.records.searches.Method;
import tragus.samples.Originals;
import tragus.samples.Samples;

/** A probe that has been read and checked against its case. */
record ReadyProbe(Probe probe, Original original, List<String> notes) {
  /** With its sample, which is too large to keep for all the probes of a pass. */
  record WithSample(ReadyProbe probe, Sample sample) {}

  /** The files of one search, each with a note if it seems to show someone else than the first. */
  static List<ReadyProbe> crossChecked(List<ReadyProbe> group) {
    if (group.size() == 1) {
      return group;
    }
    ReadyProbe first = group.getFirst();
    var mismatch = Methods.matchers(first.original.modality()).mismatchWith(first::readAgain);
    return Stream.concat(
            Stream.of(first),
            group.stream().skip(1).map(other -> other.noting(mismatch.apply(other::readAgain))))
        .toList();
  }

  private ReadyProbe noting(Optional<String> note) {
    return new ReadyProbe(probe, original, Stream.concat(notes.stream(), note.stream()).toList());
  }

  private Sample readAgain() {
    return Samples.at(
        Samples.open(probe.source().withHints(original.hints()), probe.steps()),
        original.landmarks());
  }

  static WithSample of(
      Probe probe,
      Supplier<Reading> reader,
      Method method,
      Models models,
      SearchRecorder recorder,
      Set<String> trainedOn,
      Map<Path, String> hashes) {
    Source source = probe.source();

    // The frames of a video share one file, which takes long to hash.
    String sha256 = hashes.computeIfAbsent(source.path(), Originals::sha256);
    recorder.requireSearchable(probe, sha256);
    Reading reading = reader.get();
    Sample sample = reading.onlySample();
    List<String> notes = new ArrayList<>(reading.capture().notes());
    notes.addAll(probe.notes());
    Methods.views(source.modality()).quality(sample).stream()
        .filter(Quality::poor)
        .forEach(
            figure -> notes.add(Quality.POOR + " " + figure.name() + ": " + figure.value() + "."));
    notes.addAll(
        Methods.matchers(source.modality())
            .cautions(method.name(), method.preset(), sample, models));
    if (trainedOn.contains(sha256)) {
      notes.add(
          "The model was trained on this very file, so this list says nothing of how new probes fare.");
    }
    return new WithSample(
        new ReadyProbe(
            probe,
            Originals.of(
                source, sha256, reading.capture(), sample, reading.doubtful() || probe.doubtful()),
            notes),
        sample);
  }
}
