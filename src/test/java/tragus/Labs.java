package tragus;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.lab.Lab;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.search.Probe;
import tragus.search.SearchRequest;

/** Short ways to fill and search a lab with synthetic people. */
public final class Labs {
  public static final SearchRequest SKETCHES = SearchRequest.of("faces", Modality.SKETCH);
  public static final SearchRequest EARS = SearchRequest.of("ears", Modality.EAR);

  private Labs() {}

  public static List<Entry> entries(Path manifest) {
    return Listing.of(manifest, ListingOptions.DEFAULT).done();
  }

  /** The photos of people 1 to n, without any fields. */
  public static List<Entry> photos(int people) {
    return entries(SyntheticFiles.photos(people)).stream()
        .map(entry -> with(entry, Map.of()))
        .toList();
  }

  public static Entry with(Entry entry, Map<String, String> fields) {
    return new Entry(entry.subject(), entry.source(), fields);
  }

  public static Lab withFaces(Path folder, int people) {
    Lab lab = Lab.open(folder);
    lab.enrolment().enrol("faces", photos(people), Progress.NONE);
    return lab;
  }

  public static Probe probe(int person, Modality modality) {
    return Probe.of(
        Source.of(SyntheticFiles.probe(person, modality), modality)
            .withLandmarks(SyntheticFiles.truth(person, modality)));
  }

  public static CandidateList search(Lab lab, int person, SearchRequest request) {
    return lab.search().run(List.of(probe(person, request.modality())), request, Progress.NONE);
  }

  public static List<String> subjects(CandidateList list) {
    return list.candidates().stream().map(Candidate::subject).toList();
  }

  public static byte[] bytes(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void flipByte(Path file, int at) throws IOException {
    byte[] bytes = bytes(file);
    bytes[at] ^= 1;
    Files.write(file, bytes);
  }

  /** Where some bytes first stand in a file, or −1. */
  public static int find(Path file, byte[] wanted) {
    var latin = StandardCharsets.ISO_8859_1;
    return new String(bytes(file), latin).indexOf(new String(wanted, latin));
  }
}
