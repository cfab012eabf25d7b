package tragus.demo.synthetic;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.demo.synthetic.ear.SyntheticEars;

/** The files under {@code samples/}: people to train on, others to enrol, and probes of those. */
public final class SampleSet {
  /** Training takes people from here on, and galleries from 1, so that they share nobody. */
  public static final int FIRST_TRAINED = 1001;

  private static final int PEOPLE = 12;

  /** The people of whom there is a probe of every kind. */
  private static final List<Integer> SOUGHT = List.of(3, 6, 10);

  /** Someone who is in no gallery, to show that a list always names somebody. */
  private static final int STRANGER = 900;

  private SampleSet() {}

  /** Writes three folders, each with its manifest. */
  public static void write(Path folder, Progress progress) {
    write(training(), folder.resolve("training"), progress);
    write(gallery(), folder.resolve("gallery"), progress);
    writeProbes(folder.resolve("probes"), progress);
  }

  public static void writeProbes(Path folder, Progress progress) {
    Stream<SyntheticCapture> enrolled =
        SOUGHT.stream()
            .flatMap(
                person -> Stream.of(Modality.values()).map(modality -> probe(person, modality)));
    write(Stream.concat(enrolled, Stream.of(probe(STRANGER, Modality.SKETCH))), folder, progress);
  }

  /** A capture for the demo's validations, hard enough that their CMC curves are curves. */
  public static SyntheticCapture tested(int person, Modality modality) {
    return new SyntheticCapture(
        person, !modality.isRange() ? 1 : SyntheticEars.HARD_CAPTURE, modality);
  }

  /** A capture that is neither enrolled, as capture 0 is, nor {@link #tested}. */
  public static SyntheticCapture probe(int person, Modality modality) {
    return new SyntheticCapture(person, 2, modality);
  }

  private static Stream<SyntheticCapture> training() {
    return IntStream.range(FIRST_TRAINED, FIRST_TRAINED + PEOPLE)
        .boxed()
        .flatMap(
            person ->
                Stream.of(Modality.values())
                    .filter(modality -> !modality.isRange())
                    .map(modality -> new SyntheticCapture(person, 0, modality)));
  }

  private static Stream<SyntheticCapture> gallery() {
    return Stream.concat(
        IntStream.rangeClosed(1, PEOPLE)
            .mapToObj(person -> new SyntheticCapture(person, 0, Modality.PHOTO)),
        SOUGHT.stream().map(person -> new SyntheticCapture(person, 0, Modality.EAR)));
  }

  private static void write(Stream<SyntheticCapture> stream, Path folder, Progress progress) {
    List<SyntheticCapture> captures = stream.toList();
    Path manifest = folder.resolve("manifest.csv");
    Path first = folder.resolve(captures.getFirst().fileName());
    if (Files.exists(manifest) && !Files.exists(first)) {
      throw new Problem(
          Problem.Code.ALREADY_EXISTS,
          manifest + " is not one of the samples, and would be overwritten. Name another folder.");
    }
    SyntheticCapture.writeAll(captures, manifest, progress);
  }
}
