package tragus.service;

import java.util.BitSet;
import tragus.cases.Filter;
import tragus.cases.Gallery;
import tragus.cases.Method;
import tragus.core.Modality;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.recognition.Matcher;
import tragus.recognition.References;
import tragus.recognition.Searcher;
import tragus.store.Roster;
import tragus.store.TemplateFile;
import tragus.store.Workspace;

/** One revision of a gallery, ready to be searched by one method. */
public record FittedGallery(
    Gallery gallery,
    Roster roster,
    Method method,
    Matcher matcher,
    References references,
    Searcher searcher) {
  /** A gallery and whom it holds, read in one transaction. */
  record Snapshot(Gallery gallery, Roster roster) {
    static Snapshot of(Workspace workspace, String name, Modality reference) {
      Snapshot snapshot =
          workspace.read(
              () -> {
                Gallery gallery = new Galleries(workspace).named(name);
                return new Snapshot(gallery, workspace.images(gallery).roster(reference));
              });
      if (snapshot.roster.images() == 0) {
        throw new Problem(
            "The gallery \""
                + name
                + "\" is empty of "
                + (reference.isFace() ? "photos" : "ear scans")
                + ". Enrol some, or choose another gallery or modality.");
      }
      return snapshot;
    }
  }

  static FittedGallery of(
      Workspace workspace, Snapshot snapshot, Method method, Matcher matcher, Progress progress) {
    Gallery gallery = snapshot.gallery();
    Roster roster = snapshot.roster();
    Modality reference = method.modality().reference();
    TemplateFile file = workspace.derived(gallery).templates(reference, matcher);
    int slots = roster.personOfSlot().length;
    if (file.rows() < slots
        && !TemplateRebuild.complete(workspace, gallery.name(), reference, matcher, progress)
            .equals(gallery)) {
      return of(
          workspace, Snapshot.of(workspace, gallery.name(), reference), method, matcher, progress);
    }
    var references =
        new References(
            file.map(slots), matcher.templateBytes(), roster.personOfSlot(), roster.numbers());
    return new FittedGallery(
        gallery,
        roster,
        method,
        matcher,
        references,
        matcher.fit(
            references, workspace.derived(gallery).fits(matcher, gallery.revision()), progress));
  }

  /** The people of this roster whom the filter drops. */
  BitSet droppedBy(Filter filter, Workspace workspace) {
    var dropped = new BitSet();
    filter
        .tests()
        .forEach(
            (field, keeps) ->
                dropped.or(
                    workspace
                        .people(gallery)
                        .droppedBy(field, keeps)
                        .orElseThrow(
                            () ->
                                new Problem(
                                    "Nobody in the gallery \""
                                        + gallery.name()
                                        + "\" has the field \""
                                        + field
                                        + "\", so it cannot filter. Enrol a manifest with that column, or leave the filter out."))));
    dropped.and(roster.people());
    return dropped;
  }
}
