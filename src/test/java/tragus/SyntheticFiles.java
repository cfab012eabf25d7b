package tragus;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.Progress;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.demo.synthetic.SyntheticCapture;

/**
 * Invented people on disk, numbered from 1. Each set is made once per JVM and shared, so copy a
 * file before changing it. Manifests hold captures from 0 upward; {@link #probe} is in none of
 * them.
 */
public final class SyntheticFiles {
  private static final int PROBE_CAPTURE = 99;
  private static final Path ROOT = temporaryFolder();
  private static final Map<String, Path> MANIFESTS = new ConcurrentHashMap<>();
  private static final Map<SyntheticCapture, Landmarks> PROBES = new ConcurrentHashMap<>();

  private SyntheticFiles() {}

  /** A manifest of one photo a person. */
  public static Path photos(int people) {
    return manifest(
        "photos-" + people, people, p -> Stream.of(new SyntheticCapture(p, 0, Modality.PHOTO)));
  }

  /** A manifest of each person's photo, as in {@link #photos}, and a capture in the modality. */
  public static Path pairs(Modality probe, int people) {
    return manifest(
        probe.spelling() + "-pairs-" + people,
        people,
        p ->
            Stream.of(
                new SyntheticCapture(p, 0, Modality.PHOTO), new SyntheticCapture(p, 1, probe)));
  }

  /** A manifest of left ears. */
  public static Path ears(int people, int scansEach) {
    return manifest(
        "ears-" + people + "-" + scansEach,
        people,
        p -> IntStream.range(0, scansEach).mapToObj(c -> new SyntheticCapture(p, c, Modality.EAR)));
  }

  /** A new capture of the person. */
  public static Path probe(int person, Modality modality) {
    truth(person, modality);
    return ROOT.resolve(new SyntheticCapture(person, PROBE_CAPTURE, modality).fileName());
  }

  /** The true eyes or ear pose in that {@link #probe}. */
  public static Landmarks truth(int person, Modality modality) {
    return PROBES.computeIfAbsent(
        new SyntheticCapture(person, PROBE_CAPTURE, modality), shot -> shot.writeInto(ROOT));
  }

  public static String subject(int person) {
    return new SyntheticCapture(person, 0, Modality.PHOTO).subject();
  }

  private static Path manifest(
      String name, int people, Function<Integer, Stream<SyntheticCapture>> shots) {
    return MANIFESTS.computeIfAbsent(
        name,
        _ ->
            SyntheticCapture.writeAll(
                IntStream.rangeClosed(1, people).boxed().flatMap(shots).toList(),
                ROOT.resolve(name).resolve("manifest.csv"),
                Progress.NONE));
  }

  private static Path temporaryFolder() {
    try {
      Path folder = Files.createTempDirectory("tragus-synthetic");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
