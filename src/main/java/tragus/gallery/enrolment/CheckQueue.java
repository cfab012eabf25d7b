package tragus.gallery.enrolment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.core.sample.Source;
import tragus.io.manifest.Entry;
import tragus.records.people.Doubt;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Person;
import tragus.records.people.RejectedFile;
import tragus.samples.Samples;
import tragus.store.workspace.Workspace;

/**
 * All that awaits a person's look in one gallery: rejected files, then images enrolled with doubt.
 */
public final class CheckQueue {
  /** The rejections that placing the landmarks can mend. */
  private static final Set<Problem.Code> PLACEABLE =
      EnumSet.of(Problem.Code.NOTHING_LOCATED, Problem.Code.AMBIGUOUS, Problem.Code.INVALID_INPUT);

  private final Workspace workspace;

  /** One thing to look at. */
  public sealed interface Item {
    String subject();

    String fileName();

    String why();
  }

  /** A file that is not enrolled. */
  public record Unplaced(RejectedFile file) implements Item {
    @Override
    public String subject() {
      return file.subject();
    }

    @Override
    public String fileName() {
      return String.valueOf(Path.of(file.path()).getFileName());
    }

    @Override
    public String why() {
      return file.reason();
    }
  }

  /** An image that is enrolled, and searched, as it is. */
  public record Doubted(Person person, EnrolledImage image) implements Item {
    @Override
    public String subject() {
      return person.subject();
    }

    @Override
    public String fileName() {
      return image.original().fileName();
    }

    @Override
    public String why() {
      return image.doubts().stream().map(Doubt::words).collect(Collectors.joining(" "));
    }
  }

  public CheckQueue(Workspace workspace) {
    this.workspace = workspace;
  }

  public List<Item> items(String name) {
    List<Item> items = new ArrayList<>(rejected(name).stream().map(Unplaced::new).toList());
    workspace
        .galleries()
        .named(Names.plain(name))
        .ifPresent(
            gallery -> {
              for (int number : workspace.people(gallery).matching("", true)) {
                workspace
                    .people(gallery)
                    .numbered(number)
                    .ifPresent(
                        person ->
                            workspace.images(gallery).of(number).stream()
                                .filter(image -> !image.doubts().isEmpty())
                                .forEach(image -> items.add(new Doubted(person, image))));
              }
            });
    return items;
  }

  public List<RejectedFile> rejected(String gallery) {
    return workspace.rejected().of(Names.plain(gallery));
  }

  /** Gives up on a rejected file. The file itself is not touched. */
  public void dismiss(RejectedFile file) {
    workspace.write(
        () -> {
          workspace.rejected().remove(file);
          return workspace
              .audit()
              .append(
                  "dismissal",
                  0,
                  "A rejected file taken off the queue of gallery \"" + file.gallery() + "\"",
                  "");
        });
  }

  /**
   * Queues the rows of an enrolment that were rejected, and takes off those that are now enrolled.
   */
  void follow(String gallery, List<Entry> entries, List<Rejection> rejections) {
    Map<String, Rejection> byPath = new HashMap<>();
    rejections.forEach(rejection -> byPath.put(rejection.path(), rejection));
    Map<List<String>, RejectedFile> waiting = new HashMap<>();
    rejected(gallery).forEach(file -> waiting.put(List.of(file.subject(), file.path()), file));
    List<RejectedFile> done = new ArrayList<>();
    List<RejectedFile> added = new ArrayList<>();
    for (Entry entry : entries) {
      Source source = entry.source();
      String path = source.path().toAbsolutePath().normalize().toString();
      String subject = Names.plain(entry.subject());
      Rejection rejection = byPath.get(source.path().toString());
      if (rejection == null) {
        Optional.ofNullable(waiting.get(List.of(subject, path))).ifPresent(done::add);
      } else if (PLACEABLE.contains(rejection.code()) && canBePlaced(entry)) {
        added.add(
            new RejectedFile(
                gallery,
                subject,
                path,
                source.modality(),
                source.hints(),
                entry.fields(),
                rejection.reason()));
      }
    }
    if (!done.isEmpty() || !added.isEmpty()) {
      workspace.write(
          () -> {
            done.forEach(workspace.rejected()::remove);
            added.forEach(workspace.rejected()::put);
            return true;
          });
    }
  }

  private static boolean canBePlaced(Entry entry) {
    try {
      Samples.open(ReadRow.checked(entry).source(), List.of());
      return entry.source().modality() == entry.source().modality().reference();
    } catch (Problem _) {
      return false; // Its rejection says what is wrong with the row or the file.
    }
  }
}
