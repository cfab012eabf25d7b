package tragus.gallery.duplicates;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.gallery.Arrivals;
import tragus.gallery.templates.TemplateRebuild;
import tragus.models.Models;
import tragus.recognition.References;
import tragus.recognition.VersionedMatcher;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Matchers;
import tragus.recognition.method.ModelShelf;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Merges;
import tragus.records.people.Person;
import tragus.records.people.RecordChange;
import tragus.records.searches.Method;
import tragus.store.cache.TemplateFile;
import tragus.store.workspace.Workspace;

/** Puts forward pairs of subjects who may be one person. It decides nothing and stores nothing. */
public final class Duplicates {
  /** An enrolment makes up for this many missing templates, and leaves more to a whole check. */
  private static final int MOST_CAUGHT_UP = 2000;

  private final Workspace workspace;
  private final Models models;

  /** A person, and their image that is most like the other's, of so many that they have. */
  public record Half(Person person, EnrolledImage image, int images) {}

  /**
   * Two subjects, the one enrolled first in front.
   *
   * @param score higher is more alike; photos and ear scans have scales of their own
   * @param likely whether strangers seldom score so high in a gallery of this size
   */
  public record Duplicate(Half first, Half second, float score, boolean likely) {}

  public Duplicates(Workspace workspace, Models models) {
    this.workspace = workspace;
    this.models = models;
  }

  /** The method whose templates are screened. */
  public static Method method(Modality reference, ModelShelf models) {
    return Methods.matchers(reference)
        .choose(
            new Matchers.Choice(
                reference, Methods.screening(reference).method(), null, Preset.TUNED, false, 1, 1),
            models);
  }

  /**
   * Across the whole gallery, likeliest first, without the pairs that were found to be two people.
   */
  public List<Duplicate> all(String gallery, Progress progress) {
    return since(gallery, 0, false, progress);
  }

  /** The likely pairs that have an image from after this revision. */
  public List<Duplicate> likelySince(String gallery, long revision, Progress progress) {
    return since(gallery, revision, true, progress).stream().filter(Duplicate::likely).toList();
  }

  private List<Duplicate> since(String name, long revision, boolean quick, Progress progress) {
    List<Duplicate> found = new ArrayList<>();
    Modality.references()
        .forEach(
            modality ->
                found.addAll(since(workspace.gallery(name), modality, revision, quick, progress)));
    List<RecordChange> changes = workspace.changes(workspace.gallery(name).id());
    var merges = new Merges(changes);
    Set<Set<Integer>> settled = new HashSet<>();
    // Whoever split a record has seen both people too.
    changes.stream()
        .filter(
            change ->
                change.kind() == RecordChange.Kind.DISTINCT
                    || change.kind() == RecordChange.Kind.SPLIT)
        .forEach(
            change ->
                settled.add(
                    new HashSet<>(
                        List.of(
                            merges.survivor(change.person()),
                            merges.survivor(Objects.requireNonNull(change.other()))))));
    return found.stream()
        .sorted(Comparator.comparing(pair -> !pair.likely))
        .filter(
            pair -> settled.add(Set.of(pair.first.person.number(), pair.second.person.number())))
        .toList();
  }

  private List<Duplicate> since(
      Gallery named, Modality modality, long revision, boolean quick, Progress progress) {
    Arrivals arrivals =
        workspace.read(() -> Arrivals.of(workspace.images(named), modality, revision));
    if (arrivals.slots().length == 0) {
      return List.of();
    }
    VersionedMatcher matcher = models.matcher(method(modality, models));
    TemplateFile file = workspace.derived(named).templates(modality, matcher);
    int[] personOfSlot = arrivals.roster().personOfSlot();
    if (quick && personOfSlot.length - file.rows() > arrivals.slots().length + MOST_CAUGHT_UP) {
      throw new Problem(
              Problem.Code.NOT_ENOUGH_DATA,
              "The gallery lacks the templates for that. Look for duplicates in the whole gallery once, which makes them.")
          .orInACommand("See \"tragus list duplicates\".");
    }
    if (file.rows() < personOfSlot.length) {
      TemplateRebuild.complete(workspace, named.name(), modality, matcher, progress);
    }
    int[] damaged =
        Arrays.stream(file.changedRows(progress))
            .filter(row -> row < personOfSlot.length && personOfSlot[row] != References.NOBODY)
            .toArray();
    if (damaged.length > 0) {
      TemplateRebuild.repair(workspace, named.name(), modality, matcher, damaged, progress);
    }
    var rows =
        new References(
            file.map(personOfSlot.length),
            matcher.matcher().templateBytes(),
            personOfSlot,
            arrivals.roster().numbers());
    List<AlikePairs.Pair> pairs =
        AlikePairs.among(
            rows,
            arrivals.slots(),
            Methods.screening(modality).with(matcher.matcher()),
            matcher.matcher(),
            progress);
    // Whoever has been merged or erased meanwhile is left out.
    Gallery now = workspace.gallery(named.name());
    return pairs.stream()
        .flatMap(
            pair -> {
              List<Half> both =
                  Stream.of(pair.row(), pair.otherRow())
                      .flatMap(slot -> half(now, modality, slot).stream())
                      .sorted(Comparator.comparingInt(half -> half.person.number()))
                      .toList();
              return both.size() == 2
                  ? Stream.of(
                      new Duplicate(both.getFirst(), both.getLast(), pair.score(), pair.likely()))
                  : Stream.empty();
            })
        .toList();
  }

  private Optional<Half> half(Gallery gallery, Modality modality, int slot) {
    return Optional.ofNullable(
            workspace.images(gallery).inSlots(modality, slot, slot + 1).get(slot))
        .flatMap(
            image ->
                workspace
                    .people(gallery)
                    .numbered(image.person())
                    .map(
                        person ->
                            new Half(
                                person,
                                image,
                                workspace.images(gallery).of(person.number()).size())));
  }
}
