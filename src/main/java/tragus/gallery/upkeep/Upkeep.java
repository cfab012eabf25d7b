package tragus.gallery.upkeep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.gallery.enrolment.DoubtCheck;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Reading;
import tragus.records.people.Doubt;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Merges;
import tragus.records.people.Original;
import tragus.records.people.Person;
import tragus.records.people.RecordChange;
import tragus.samples.Originals;
import tragus.samples.Samples;
import tragus.store.workspace.Revision;
import tragus.store.workspace.Workspace;

/**
 * Changes to the people of a gallery. Each is one transaction, with its revision and its reason. No
 * image row is ever rewritten, so old lists show what they showed.
 */
public final class Upkeep {
  /** Among the fields of a correction, this one stands for the subject itself. */
  public static final String SUBJECT = "subject";

  private final Workspace workspace;
  private final NetworkShelf networks;

  /** What a change did, for its record. */
  private record Done(
      int person,
      @Nullable Integer other,
      List<EnrolledImage> images,
      String formerSubject,
      Map<String, String> before) {}

  /**
   * The outcome of a merge.
   *
   * @param differing the fields in which the two records disagreed; the subject's own values stay
   */
  public record Merged(String subject, int images, List<String> differing) {}

  public Upkeep(Workspace workspace, NetworkShelf networks) {
    this.networks = networks;
    this.workspace = workspace;
  }

  /** Sets these fields, and removes those given as empty. Returns the ones that changed. */
  public List<String> correct(
      String gallery, String subject, Map<String, String> given, String reason, Progress progress) {
    return locked(
        gallery,
        reason,
        progress,
        now -> {
          Person person = workspace.person(now, subject);
          Correction correction = Correction.of(person, given);
          boolean renamed = !correction.subject().equals(person.subject());
          if (renamed) {
            requireFree(now, correction.subject());
          }
          List<String> changed =
              Stream.concat(
                      Stream.of(SUBJECT).filter(_ -> renamed),
                      correction.before().keySet().stream())
                  .toList();
          if (!changed.isEmpty()) {
            change(
                now,
                RecordChange.Kind.CORRECTED,
                reason,
                revision -> {
                  revision.set(person.number(), correction.subject(), correction.fields());
                  return new Done(
                      person.number(),
                      null,
                      List.of(),
                      renamed ? person.subject() : "",
                      correction.before());
                });
          }
          return changed;
        });
  }

  /** Gives someone one more photo or scan, with the checks of an enrolment. */
  public EnrolledImage add(
      String gallery, String subject, Source source, String reason, Progress progress) {
    if (source.modality() != source.modality().reference()) {
      throw new Problem(
          "A gallery holds photos and ear scans, and no "
              + source.modality().spelling()
              + " images.");
    }
    Person person = workspace.person(workspace.gallery(gallery), subject);
    Original original = read(source);
    Set<Doubt> doubts =
        DoubtCheck.of(workspace, workspace.gallery(gallery), person, source, original);
    return locked(
        gallery,
        reason,
        progress,
        now -> {
          int number = workspace.person(now, subject).number();
          if (copy(now, number, original).isPresent()) {
            throw new Problem(
                    Problem.Code.ALREADY_EXISTS,
                    "Subject " + person.subject() + " has this file already.")
                .in(source.path());
          }
          workspace.evidence().keep(source.path(), original.sha256());
          change(
              now,
              RecordChange.Kind.ADDED,
              reason,
              revision -> {
                revision.add(number, original, doubts);
                return new Done(
                    number,
                    null,
                    List.of(workspace.images(now).everOf(number).getLast()),
                    "",
                    Map.of());
              });
          return workspace.images(now).everOf(number).getLast();
        });
  }

  /** Takes an image out of all later searches. It is kept for earlier lists until an erasure. */
  public void remove(String gallery, String subject, long image, String reason, Progress progress) {
    locked(
        gallery,
        reason,
        progress,
        now -> {
          Person person = workspace.person(now, subject);
          List<EnrolledImage> leaving = someOf(now, person, List.of(image));
          return change(
              now,
              RecordChange.Kind.REMOVED,
              reason,
              revision -> {
                leaving.forEach(revision::retire);
                return new Done(person.number(), null, leaving, "", Map.of());
              });
        });
  }

  /** Moves an image to the enrolled person whom it really shows. */
  public void move(
      String gallery, String subject, long image, String to, String reason, Progress progress) {
    locked(
        gallery,
        reason,
        progress,
        now -> {
          Person from = workspace.person(now, subject);
          int target = another(now, from, to).number();
          return reassign(
              now, RecordChange.Kind.MOVED, reason, from, List.of(image), (_, _) -> target);
        });
  }

  /**
   * Makes a new person of some of a record's images. They start with these fields, and with their
   * own if this undoes a merge.
   */
  public void split(
      String gallery,
      String subject,
      List<Long> images,
      String into,
      Map<String, String> fields,
      String reason,
      Progress progress) {
    locked(
        gallery,
        reason,
        progress,
        now -> {
          Person from = workspace.person(now, subject);
          String newcomer = Correction.subject(into);
          requireFree(now, newcomer);
          Map<String, String> given = new HashMap<>(fields);
          given.values().removeIf(String::isBlank);
          return reassign(
              now,
              RecordChange.Kind.SPLIT,
              reason,
              from,
              images,
              (revision, theirs) ->
                  revision.put(
                      newcomer, Correction.of(new Person(0, newcomer, theirs), given).fields()));
        });
  }

  /** Moves the other's images to the subject, with the details that the subject lacks. */
  public Merged merge(
      String gallery, String subject, String other, String reason, Progress progress) {
    return locked(
        gallery,
        reason,
        progress,
        now -> {
          Person kept = workspace.person(now, subject);
          Person gone = another(now, kept, other);
          List<EnrolledImage> leaving = workspace.images(now).of(gone.number());
          JoinedFields fields = JoinedFields.of(kept.fields(), gone.fields());
          Map<String, String> overwritten = new TreeMap<>();
          fields
              .joined()
              .forEach(
                  (field, value) -> {
                    if (!value.equals(kept.fields().get(field))) {
                      overwritten.put(field, kept.fields().getOrDefault(field, ""));
                    }
                  });
          change(
              now,
              RecordChange.Kind.MERGED,
              reason,
              revision -> {
                leaving.forEach(one -> carry(now, revision, one, kept.number()));
                revision.set(kept.number(), kept.subject(), fields.joined());
                revision.remove(gone.number(), true);
                return new Done(
                    kept.number(), gone.number(), leaving, gone.subject(), gone.fields());
              });
          if (!overwritten.isEmpty()) {
            record(
                workspace.gallery(gallery),
                RecordChange.Kind.CORRECTED,
                "Taken from the merged record",
                new Done(kept.number(), null, List.of(), "", overwritten));
          }
          return new Merged(kept.subject(), leaving.size(), fields.differing());
        });
  }

  /** Records that two subjects are two people, so that they are not put forward as one again. */
  public void keepApart(
      String gallery, String subject, String other, String reason, Progress progress) {
    locked(
        gallery,
        reason,
        progress,
        now -> {
          Person one = workspace.person(now, subject);
          return record(
              now,
              RecordChange.Kind.DISTINCT,
              reason,
              new Done(one.number(), another(now, one, other).number(), List.of(), "", Map.of()));
        });
  }

  /** The changes to one person, and to the records that were merged into theirs. Newest first. */
  public List<RecordChange> history(String gallery, int person) {
    List<RecordChange> all = workspace.changes(workspace.gallery(gallery).id());
    Set<Integer> numbers = new Merges(all).numbersOf(person);
    return all.reversed().stream()
        .filter(change -> numbers.stream().anyMatch(change::concerns))
        .toList();
  }

  /** One of someone's images, by its number or its file's name. */
  public EnrolledImage image(String gallery, String subject, String named) {
    Gallery now = workspace.gallery(gallery);
    Person person = workspace.person(now, subject);
    List<EnrolledImage> all = workspace.images(now).of(person.number());
    List<EnrolledImage> found =
        all.stream()
            .filter(
                image ->
                    named.equals(Long.toString(image.id()))
                        || Names.plain(named).equals(Names.plain(image.original().fileName())))
            .toList();
    if (found.size() != 1) {
      throw new Problem(
          found.isEmpty() ? Problem.Code.NOT_FOUND : Problem.Code.AMBIGUOUS,
          "Subject %s has %s \"%s\". Name one of theirs by its number: %s."
              .formatted(
                  person.subject(),
                  found.isEmpty() ? "no image" : "several images",
                  named,
                  all.stream()
                      .map(image -> image.id() + " (" + image.original().fileName() + ")")
                      .collect(Collectors.joining(", "))));
    }
    return found.getFirst();
  }

  /**
   * {@code owner} gives the number of whoever gains the images. It hears the details that they had
   * before a merge.
   */
  private RecordChange reassign(
      Gallery now,
      RecordChange.Kind kind,
      String reason,
      Person from,
      List<Long> images,
      ToIntBiFunction<Revision, Map<String, String>> owner) {
    List<EnrolledImage> leaving = someOf(now, from, images);
    List<WrongMerge> undone = WrongMerge.undoneBy(workspace, now, from, leaving);
    RecordChange made =
        change(
            now,
            kind,
            reason,
            revision -> {
              int target =
                  owner.applyAsInt(
                      revision, undone.isEmpty() ? Map.of() : undone.getLast().merge().before());
              leaving.forEach(one -> carry(now, revision, one, target));
              Map<String, String> fields = new LinkedHashMap<>(from.fields());
              undone.reversed().forEach(wrong -> wrong.restore(fields));
              revision.set(from.number(), from.subject(), fields);
              return new Done(target, from.number(), leaving, "", Map.of());
            });
    undone.forEach(
        wrong ->
            record(
                workspace.gallery(now.name()),
                RecordChange.Kind.UNMERGED,
                reason,
                new Done(made.person(), wrong.merge().other(), List.of(), "", Map.of())));
    return made;
  }

  private Original read(Source source) {
    try {
      String sha256 = Originals.sha256(source.path());
      Reading reading = Samples.read(source, List.of(), networks);
      Sample sample = reading.onlySample();
      Methods.views(sample.modality())
          .stages(sample, Preset.TUNED); // Refuses a place where no region can be cut.
      return Originals.of(source, sha256, reading.capture(), sample, reading.doubtful());
    } catch (Problem problem) {
      throw problem.in(source.path());
    }
  }

  /**
   * A person has said whom it shows, which settles every doubt but those of position and of a third
   * owner.
   */
  private void carry(Gallery now, Revision revision, EnrolledImage image, int target) {
    revision.retire(image);
    Optional<EnrolledImage> theirs = copy(now, target, image.original());
    Original original = theirs.map(EnrolledImage::original).orElse(image.original());
    boolean shared =
        image.doubts().contains(Doubt.SHARED_FILE)
            && workspace.images(now).peopleWith(original.sha256()).stream()
                .anyMatch(owner -> owner != target);
    revision.add(target, original, shared ? Set.of(Doubt.SHARED_FILE) : Set.of());
  }

  private Optional<EnrolledImage> copy(Gallery now, int person, Original original) {
    return workspace.images(now).of(person).stream()
        .filter(image -> image.original().sha256().equals(original.sha256()))
        .findFirst();
  }

  /** Some of a person's images, but not all: a record without any could never be found. */
  private List<EnrolledImage> someOf(Gallery now, Person person, List<Long> ids) {
    List<EnrolledImage> all = workspace.images(now).of(person.number());
    List<EnrolledImage> some = all.stream().filter(image -> ids.contains(image.id())).toList();
    if (ids.isEmpty()) {
      throw new Problem("Choose at least one image.");
    }
    if (some.size() < Set.copyOf(ids).size()) {
      throw new Problem(
          Problem.Code.CONFLICT,
          "This image has been changed, moved or removed meanwhile. Open the person again.");
    }
    if (some.size() == all.size()) {
      throw new Problem(
          Problem.Code.CONFLICT,
          "That would leave subject "
              + person.subject()
              + " with no image. Add the right one first, or merge or erase the whole record.");
    }
    return some;
  }

  private Person another(Gallery now, Person than, String subject) {
    Person other = workspace.person(now, subject);
    if (other.number() == than.number()) {
      throw new Problem("Both subjects are " + than.subject() + ". Name two different ones.");
    }
    return other;
  }

  private void requireFree(Gallery now, String subject) {
    if (workspace.people(now).withSubject(subject).isPresent()) {
      throw new Problem(
          Problem.Code.ALREADY_EXISTS,
          "The gallery has a subject "
              + subject
              + " already. If that is the person, merge the records or move the image. If not, choose another subject.");
    }
  }

  private <T> T locked(
      String gallery, String reason, Progress progress, Function<Gallery, T> work) {
    if (Names.limited(reason, Names.LONGEST_DETAIL, "The reason").isEmpty()) {
      throw new Problem("A change to a gallery needs a reason, which is kept with it.");
    }
    return workspace.withWriterLock(
        progress, () -> workspace.write(() -> work.apply(workspace.gallery(gallery))));
  }

  private RecordChange change(
      Gallery before, RecordChange.Kind kind, String reason, Function<Revision, Done> work) {
    Modality.references()
        .forEach(
            modality ->
                workspace.derived(before).trim(modality, workspace.images(before).slots(modality)));
    List<Done> done = new ArrayList<>();
    Gallery after =
        workspace.revise(
            before.name(),
            kind.label().toLowerCase(Locale.ROOT),
            revision -> done.add(work.apply(revision)));
    return record(after, kind, reason, done.getFirst());
  }

  /**
   * The reason may name someone, so it goes in the record, which an erasure can reach, and not in
   * the chain.
   */
  private RecordChange record(Gallery gallery, RecordChange.Kind kind, String reason, Done done) {
    return workspace
        .changes()
        .add(
            "%s in gallery \"%s\": person %s%s%s"
                .formatted(
                    kind.label(),
                    gallery.name(),
                    done.person,
                    done.other == null ? "" : " and person " + done.other,
                    kind == RecordChange.Kind.CORRECTED && !done.before.isEmpty()
                        ? " (" + String.join(", ", done.before.keySet()) + ")"
                        : ""),
            id ->
                new RecordChange(
                    id,
                    Workspace.now(),
                    workspace.actor().name(),
                    gallery.id(),
                    gallery.revision(),
                    kind,
                    done.person,
                    done.other,
                    done.images.stream().map(EnrolledImage::id).toList(),
                    done.formerSubject,
                    done.before,
                    Names.plain(reason)));
  }
}
