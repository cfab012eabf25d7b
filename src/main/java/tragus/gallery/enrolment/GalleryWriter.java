package tragus.gallery.enrolment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Supplier;
import tragus.core.Batch;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Modality;
import tragus.gallery.templates.TemplateRebuild;
import tragus.io.manifest.Entry;
import tragus.recognition.Matcher;
import tragus.recognition.VersionedMatcher;
import tragus.records.people.Doubt;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Original;
import tragus.store.workspace.Workspace;

/**
 * Commits an enrolment's rounds: originals first, then the rows that name them, then templates.
 * Stopping between any two leaves a sound gallery. The caller holds the workspace's writer lock.
 */
final class GalleryWriter {
  private final Workspace workspace;
  private final String name;
  private final Modality modality;
  private final List<VersionedMatcher> matchers;

  GalleryWriter(
      Workspace workspace, String name, Modality modality, List<VersionedMatcher> wanted) {
    this.workspace = workspace;
    this.name = name;
    this.modality = modality;
    Optional<Gallery> gallery = workspace.galleries().named(name);
    gallery.ifPresent(found -> workspace.derived(found).trim(modality, slots()));
    // A template file that is behind is left for a search to complete: enrolling one stays quick.
    matchers =
        wanted.stream()
            .filter(
                matcher ->
                    gallery
                            .map(
                                found ->
                                    workspace.derived(found).templates(modality, matcher).rows())
                            .orElse(0)
                        == slots())
            .toList();
  }

  /** Goes on after other desks have written, with the templates of what they added. */
  GalleryWriter afterOthers(List<VersionedMatcher> wanted, Progress progress) {
    List<String> kept = matchers.stream().map(VersionedMatcher::templateName).toList();
    wanted.stream()
        .filter(matcher -> slots() > 0 && kept.contains(matcher.templateName()))
        .forEach(matcher -> TemplateRebuild.complete(workspace, name, modality, matcher, progress));
    return new GalleryWriter(workspace, name, modality, wanted);
  }

  List<Matcher> matchers() {
    return matchers.stream().map(VersionedMatcher::matcher).toList();
  }

  /** An image to add, with what speaks against it. */
  record Added(ReadRow row, Original original, Set<Doubt> doubts) {}

  /** The subject's images as they are now; none for a newcomer. */
  List<EnrolledImage> images(String subject) {
    return workspace.galleries().named(name).stream()
        .flatMap(
            gallery ->
                workspace.people(gallery).withSubject(subject).stream()
                    .flatMap(person -> workspace.images(gallery).of(person.number()).stream()))
        .toList();
  }

  /** Commits the rows that are about the people they name. A file listed twice counts once. */
  Batch<Added> commit(List<ReadRow> rows, IdentityCheck identities) {
    SequencedMap<String, Map<String, String>> details = new LinkedHashMap<>();
    List<ReadRow> accepted = new ArrayList<>();
    List<Rejection> rejected = new ArrayList<>();
    // Corrections come first, so that a new picture is held against the corrected record.
    for (ReadRow row :
        rows.stream().sorted(Comparator.comparing(one -> !one.knownFile())).toList()) {
      Entry entry = row.entry();
      try {
        Map<String, String> changes =
            identities.accept(entry.subject(), entry.fields(), row.knownFile());
        if (row.original() != null || !changes.isEmpty()) {
          details.computeIfAbsent(entry.subject(), _ -> new LinkedHashMap<>()).putAll(changes);
          accepted.add(row);
        }
      } catch (Problem conflict) {
        rejected.add(new Rejection(entry.source().path(), conflict.ofOneItem()));
      }
    }
    List<Added> added = new DoubtCheck(workspace, name, this::images).of(accepted);
    if (!details.isEmpty()) {
      int firstSlot = slots();
      Gallery gallery = withOriginals(added, () -> addRows(details, added));
      for (int m = 0; m < matchers.size(); m++) {
        int matcher = m;
        workspace
            .derived(gallery)
            .templates(modality, matchers.get(m))
            .write(
                firstSlot,
                added.stream().map(image -> image.row.templates().get(matcher)).toList());
      }
    }
    identities.committed();
    return new Batch<>(added, rejected);
  }

  private <T> T withOriginals(List<Added> images, Supplier<T> nameThem) {
    List<String> missing =
        images.stream()
            .map(image -> image.original.sha256())
            .filter(sha256 -> !workspace.evidence().has(sha256))
            .toList();
    try {
      Parallel.forEach(
          images.size(),
          i ->
              workspace
                  .evidence()
                  .keep(
                      images.get(i).row.entry().source().path(), images.get(i).original.sha256()));
      return nameThem.get();
    } catch (RuntimeException e) {
      missing.forEach(workspace.evidence()::delete);
      throw e;
    }
  }

  private Gallery addRows(Map<String, Map<String, String>> details, List<Added> images) {
    return workspace.revise(
        name,
        "an enrolment",
        revision -> {
          Map<String, Integer> numbers = new HashMap<>();
          details.forEach((subject, fields) -> numbers.put(subject, revision.put(subject, fields)));
          images.forEach(
              image ->
                  revision.add(
                      Objects.requireNonNull(numbers.get(image.row.entry().subject())),
                      image.original,
                      image.doubts));
        });
  }

  private int slots() {
    return workspace
        .galleries()
        .named(name)
        .map(gallery -> workspace.images(gallery).slots(modality))
        .orElse(0);
  }
}
