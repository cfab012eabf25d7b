package tragus.gallery.enrolment;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.io.manifest.Entry;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Matchers;
import tragus.records.people.Doubt;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Original;
import tragus.records.people.Person;
import tragus.samples.OpenSample;
import tragus.store.workspace.Workspace;

/**
 * Finds what speaks against each new image of one round of an enrolment.
 *
 * @param enrolled a subject's images before this round
 */
public record DoubtCheck(
    Workspace workspace, String gallery, Function<String, List<EnrolledImage>> enrolled) {
  /** Each comparison reads an original, and someone may have hundreds. */
  private static final int MOST_COMPARED = 3;

  private record Image(ReadRow row, Original original) {
    String subject() {
      return row.entry().subject();
    }

    Sample sample() {
      return OpenSample.of(row.entry().source().path(), original, List.of()).sample();
    }
  }

  /** What speaks against one more image for someone who is enrolled. */
  public static Set<Doubt> of(
      Workspace workspace, Gallery gallery, Person person, Source source, Original original) {
    var row =
        new ReadRow(
            new Entry(person.subject(), source, Map.of()), original, false, List.of(), List.of());
    return new DoubtCheck(
            workspace, gallery.name(), _ -> workspace.images(gallery).of(person.number()))
        .of(List.of(row))
        .getFirst()
        .doubts();
  }

  /** The images among these rows, each once. */
  List<GalleryWriter.Added> of(List<ReadRow> rows) {
    Map<String, List<Original>> seen = new HashMap<>();
    List<Image> images = new ArrayList<>();
    for (ReadRow row : rows) {
      Original original = row.original();
      List<Original> own = seen.computeIfAbsent(row.entry().subject(), _ -> new ArrayList<>());
      if (original != null && own.stream().noneMatch(original::replaces)) {
        own.add(original);
        images.add(new Image(row, original));
      }
    }
    return Parallel.map(
        IntStream.range(0, images.size()).boxed().toList(),
        i -> {
          Image image = images.get(i);
          Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
          if (image.original.doubtful()) {
            doubts.add(Doubt.POSITION);
          }
          if (isUnlikeRecord(image, images.subList(0, i))) {
            doubts.add(Doubt.UNLIKE_RECORD);
          }
          if (isShared(image, images.subList(0, i))) {
            doubts.add(Doubt.SHARED_FILE);
          }
          return new GalleryWriter.Added(image.row, image.original, doubts);
        });
  }

  /** An image that is itself in doubt cannot vouch for another. */
  private boolean isUnlikeRecord(Image image, List<Image> earlier) {
    Matchers matchers = Methods.matchers(image.original.modality());
    Predicate<Original> relevant =
        other ->
            !other.sha256().equals(image.original.sha256())
                && other.modality() == image.original.modality()
                && other.landmarks().side() == image.original.landmarks().side();
    List<Supplier<Sample>> others =
        Stream.concat(
                enrolled.apply(image.subject()).stream()
                    .filter(other -> !other.doubts().contains(Doubt.UNLIKE_RECORD))
                    .map(EnrolledImage::original)
                    .filter(relevant)
                    .<Supplier<Sample>>map(
                        other -> () -> OpenSample.stored(workspace, other, List.of()).sample()),
                earlier.stream()
                    .filter(
                        other ->
                            other.subject().equals(image.subject())
                                && relevant.test(other.original))
                    .<Supplier<Sample>>map(other -> other::sample))
            .limit(MOST_COMPARED)
            .toList();
    if (others.isEmpty()) {
      return false;
    }
    try {
      Sample sample = image.sample();
      return others.stream().noneMatch(other -> matchers.alike(sample, other.get()));
    } catch (Problem problem) {
      var _ = problem.ofOneItem();
      return true; // They could not even be compared.
    }
  }

  /** Two faces in one group photo share a file with good reason. */
  private boolean isShared(Image image, List<Image> earlier) {
    String sha256 = image.original.sha256();
    Stream<Original> stored =
        workspace.galleries().named(gallery).stream()
            .flatMap(
                found ->
                    workspace.images(found).peopleWith(sha256).stream()
                        .filter(
                            person ->
                                !workspace
                                    .people(found)
                                    .subject(person)
                                    .equals(Optional.of(image.subject())))
                        .flatMap(person -> workspace.images(found).of(person).stream())
                        .map(EnrolledImage::original));
    return Stream.concat(
            stored,
            earlier.stream()
                .filter(other -> !other.subject().equals(image.subject()))
                .map(Image::original))
        .filter(other -> other.sha256().equals(sha256))
        .anyMatch(
            other ->
                !Methods.locator(other.modality())
                    .distinct(image.original.landmarks(), other.landmarks()));
  }
}
