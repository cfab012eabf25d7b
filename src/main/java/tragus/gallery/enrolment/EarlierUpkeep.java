package tragus.gallery.enrolment;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tragus.core.FieldNames;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.io.manifest.Entry;
import tragus.records.people.Gallery;
import tragus.records.people.Merges;
import tragus.records.people.RecordChange;
import tragus.samples.Originals;
import tragus.store.ImageTable;
import tragus.store.workspace.Workspace;

/**
 * Keeps an old manifest, when it is enrolled again, from undoing corrections, merges, moves and
 * removals.
 */
final class EarlierUpkeep {
  private final Workspace workspace;
  private final @Nullable Gallery gallery;
  private final Merges merges;

  /** The subjects from whom images were taken. */
  private final Set<String> relieved = new HashSet<>();

  /** Who has a subject that was corrected away. */
  private final Map<String, Integer> renamed = new HashMap<>();

  /** Each as a subject of today, a field and a value that it no longer has. */
  private final Set<List<String>> corrected = new HashSet<>();

  EarlierUpkeep(Workspace workspace, String name) {
    this.workspace = workspace;
    Gallery found = workspace.galleries().named(name).orElse(null);
    gallery = found;
    List<RecordChange> changes = found == null ? List.of() : workspace.changes(found.id());
    merges = new Merges(changes);
    for (RecordChange change : changes) {
      if (found != null && change.kind() == RecordChange.Kind.CORRECTED) {
        int person = merges.survivor(change.person());
        renamed.put(change.formerSubject(), person);
        workspace
            .people(found)
            .subject(person)
            .ifPresent(
                subject ->
                    change
                        .before()
                        .forEach(
                            (field, value) ->
                                corrected.add(
                                    List.of(
                                        subject, FieldNames.usual(field), Names.plain(value)))));
      }
      if (found != null && (change.reassigns() || change.kind() == RecordChange.Kind.REMOVED)) {
        workspace
            .people(found)
            .subject(merges.survivor(Objects.requireNonNullElse(change.other(), change.person())))
            .ifPresent(relieved::add);
      }
    }
  }

  /**
   * A row of a subject that was merged away is the survivor's, whose details it must not overwrite.
   */
  Entry redirected(Entry entry) {
    Gallery known = gallery;
    String subject = Names.plain(entry.subject());
    if (known == null) {
      return entry;
    }
    Map<String, String> fields = new LinkedHashMap<>(entry.fields());
    fields
        .entrySet()
        .removeIf(
            field ->
                corrected.contains(
                    List.of(
                        subject, FieldNames.usual(field.getKey()), Names.plain(field.getValue()))));
    // A subject that was corrected away may be someone else's by right, so only a file that came
    // with it follows it.
    return merges
        .heirOf(subject)
        .or(
            () ->
                Optional.ofNullable(renamed.get(subject))
                    .filter(
                        person ->
                            Files.isRegularFile(entry.source().path())
                                && workspace
                                    .images(known)
                                    .peopleWith(Originals.sha256(entry.source().path()))
                                    .contains(person)))
        .filter(_ -> workspace.people(known).withSubject(subject).isEmpty())
        .flatMap(workspace.people(known)::subject)
        .map(heir -> new Entry(heir, entry.source(), Map.of()))
        .orElseGet(() -> new Entry(entry.subject(), entry.source(), fields));
  }

  /** Refuses a file that someone took away from this subject. */
  void requireNotTakenFrom(String subject, String sha256) {
    if (gallery != null && relieved.contains(subject)) {
      ImageTable images = workspace.images(gallery);
      if (merges.numbersOf(workspace.person(gallery, subject).number()).stream()
          .flatMap(number -> images.everOf(number).stream())
          .anyMatch(image -> image.original().sha256().equals(sha256))) {
        throw new Problem(
                Problem.Code.CONFLICT,
                "This file was taken away from subject "
                    + subject
                    + "; their history says why. If it does show them, add it on their page.")
            .orInACommand("See \"tragus person --help\".");
      }
    }
  }
}
