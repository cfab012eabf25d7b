package tragus.service;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tragus.cases.EnrolledImage;
import tragus.cases.Gallery;
import tragus.cases.Original;
import tragus.core.Eyes;
import tragus.core.Landmarks;
import tragus.core.Modality;
import tragus.core.Parallel;
import tragus.core.ScanHints;
import tragus.inputs.Entry;
import tragus.recognition.Matcher;
import tragus.recognition.Template;
import tragus.store.Folders;
import tragus.store.Workspace;

/**
 * Commits an enrolment's rounds: originals first, then the rows that name them, then templates.
 * Stopping between any two leaves a sound gallery. The caller holds the workspace's writer lock.
 */
final class GalleryWriter {
  private final Workspace workspace;
  private final String name;
  private final Modality modality;
  private final List<Matcher> matchers;

  GalleryWriter(Workspace workspace, String name, Modality modality, List<Matcher> wanted) {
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

  List<Matcher> matchers() {
    return matchers;
  }

  /** Whether the subject has this file, read in this way as far as the caller says how. */
  boolean has(String subject, String sha256, @Nullable Landmarks landmarks, ScanHints hints) {
    return workspace.galleries().named(name).stream()
        .flatMap(
            gallery ->
                workspace.people(gallery).withSubject(subject).stream()
                    .flatMap(person -> workspace.images(gallery).of(person.number()).stream()))
        .map(EnrolledImage::original)
        .anyMatch(
            stored ->
                stored.sha256().equals(sha256)
                    && stored.modality() == modality
                    && (landmarks == null
                        || stored
                            .landmarks()
                            .equals(
                                landmarks instanceof Eyes eyes ? eyes.inImageOrder() : landmarks))
                    && hints.or(stored.hints()).equals(stored.hints()));
  }

  /** Returns how many images were added; a file listed twice for one person counts once. */
  int commit(List<Admitted> shares) {
    List<Admitted.Image> fresh = shares.stream().flatMap(share -> share.fresh().stream()).toList();
    List<Entry> changed =
        shares.stream()
            .flatMap(share -> share.known().stream())
            .filter(this::bringsNewFields)
            .toList();
    if (fresh.isEmpty() && changed.isEmpty()) {
      return 0;
    }
    int firstSlot = slots();
    List<Integer> added = withOriginals(fresh, () -> addRows(fresh, changed));

    Gallery gallery = workspace.galleries().named(name).orElseThrow();
    for (int m = 0; m < matchers.size(); m++) {
      List<Template> templates = new ArrayList<>();
      for (Admitted share : shares) {
        templates.addAll(share.templates().get(m));
      }
      workspace
          .derived(gallery)
          .templates(modality, matchers.get(m))
          .write(firstSlot, added.stream().map(templates::get).toList());
    }
    return added.size();
  }

  private <T> T withOriginals(List<Admitted.Image> images, Supplier<T> nameThem) {
    List<Admitted.Image> missing =
        images.stream()
            .filter(image -> !Files.exists(workspace.evidence().path(image.original().sha256())))
            .toList();
    try {
      Parallel.forEach(
          images.size(),
          i ->
              workspace
                  .evidence()
                  .keep(images.get(i).entry().source().path(), images.get(i).original().sha256()));
      return nameThem.get();
    } catch (RuntimeException e) {
      missing.forEach(
          image -> Folders.delete(workspace.evidence().path(image.original().sha256())));
      throw e;
    }
  }

  /** Returns the positions of the images that were added. */
  private List<Integer> addRows(List<Admitted.Image> fresh, List<Entry> changed) {

    List<Integer> added = new ArrayList<>();
    workspace.revise(
        name,
        "an enrolment",
        revision -> {
          changed.forEach(entry -> revision.put(Names.plain(entry.subject()), entry.fields()));
          var seen = new HashSet<List<Object>>();
          for (int i = 0; i < fresh.size(); i++) {
            Entry entry = fresh.get(i).entry();
            Original original = fresh.get(i).original();
            int person = revision.put(Names.plain(entry.subject()), entry.fields());
            if (seen.add(List.of(person, original.sha256()))) {
              revision.add(person, original);
              added.add(i);
            }
          }
        });
    return added;
  }

  private boolean bringsNewFields(Entry entry) {
    return workspace
        .galleries()
        .named(name)
        .flatMap(gallery -> workspace.people(gallery).withSubject(Names.plain(entry.subject())))
        .filter(person -> !person.fields().entrySet().containsAll(entry.fields().entrySet()))
        .isPresent();
  }

  private int slots() {
    return workspace
        .galleries()
        .named(name)
        .map(gallery -> workspace.images(gallery).slots(modality))
        .orElse(0);
  }
}
