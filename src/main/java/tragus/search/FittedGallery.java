package tragus.search;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.gallery.templates.TemplateRebuild;
import tragus.recognition.Matcher;
import tragus.recognition.References;
import tragus.recognition.Searcher;
import tragus.recognition.VersionedMatcher;
import tragus.recognition.installed.Methods;
import tragus.records.people.FieldColumn;
import tragus.records.people.Filter;
import tragus.records.people.Gallery;
import tragus.records.searches.Method;
import tragus.store.Roster;
import tragus.store.cache.TemplateFile;
import tragus.store.workspace.Workspace;

/** One revision of a gallery, ready to be searched by one method. */
public record FittedGallery(
    Gallery gallery,
    Roster roster,
    Method method,
    VersionedMatcher algorithm,
    References references,
    Searcher searcher,
    String templateStamp,
    Map<String, FieldColumn> columns) {
  /** A gallery and whom it holds, read in one transaction. */
  record Snapshot(Gallery gallery, Roster roster) {
    static Snapshot of(Workspace workspace, String name, Modality reference) {
      Snapshot snapshot =
          workspace.read(
              () -> {
                Gallery gallery = workspace.gallery(name);
                return new Snapshot(gallery, workspace.derived(gallery).roster(reference));
              });
      if (snapshot.roster.images() == 0) {
        throw new Problem(
            Problem.Code.NOT_ENOUGH_DATA,
            "The gallery \""
                + name
                + "\" is empty of "
                + Methods.text(reference).reference()
                + "s. Enrol some, or choose another gallery or modality.");
      }
      return snapshot;
    }
  }

  static FittedGallery of(
      Workspace workspace,
      Snapshot snapshot,
      Method method,
      VersionedMatcher matcher,
      Progress progress) {
    Gallery gallery = snapshot.gallery();
    Roster roster = snapshot.roster();
    Modality reference = method.modality().reference();
    TemplateFile file = workspace.derived(gallery).templates(reference, matcher);
    int slots = roster.personOfSlot().length;
    if (file.rows() < slots
        && !TemplateRebuild.complete(workspace, gallery.name(), reference, matcher, progress)
            .equals(gallery)) {
      Snapshot now = Snapshot.of(workspace, gallery.name(), reference);
      // Starting again for mere newcomers would never end while another desk enrols.
      if (!Arrays.equals(roster.personOfSlot(), 0, slots, now.roster.personOfSlot(), 0, slots)) {
        return of(workspace, now, method, matcher, progress);
      }
    }
    String stamp = file.stamp();
    var references =
        new References(
            file.map(slots),
            matcher.matcher().templateBytes(),
            roster.personOfSlot(),
            roster.numbers());
    int[] damaged =
        Arrays.stream(file.changedRows(references.rows(), progress))
            .filter(row -> roster.personOfSlot()[row] != References.NOBODY)
            .toArray();
    if (damaged.length > 0) {
      // An erasure blanks rows too, and then this is no longer the gallery to search.
      Snapshot now = Snapshot.of(workspace, gallery.name(), reference);
      if (!now.gallery.equals(gallery)) {
        return of(workspace, now, method, matcher, progress);
      }
      TemplateRebuild.repair(workspace, gallery.name(), reference, matcher, damaged, progress);
      stamp = file.stamp();
    }
    return new FittedGallery(
        gallery,
        roster,
        method,
        matcher,
        references,
        matcher
            .matcher()
            .fit(
                references, workspace.derived(gallery).fits(matcher, gallery.revision()), progress),
        stamp,
        new ConcurrentHashMap<>());
  }

  public Matcher matcher() {
    return algorithm.matcher();
  }

  /** Whether its template file has not been written to since its rows were checked. */
  boolean isUntouched(Workspace workspace) {
    return workspace
        .derived(gallery)
        .templates(method.modality().reference(), algorithm)
        .stamp()
        .equals(templateStamp);
  }

  /** The people of this roster whom the filter drops. A field is read once for each revision. */
  Filter.Dropped droppedBy(Filter filter, Workspace workspace) {
    return filter.apply(
        roster.people(),
        field -> {
          FieldColumn column = columns.computeIfAbsent(field, workspace.people(gallery)::column);
          if (column.values().isEmpty()) {
            throw new Problem(
                Problem.Code.NOT_FOUND,
                "Nobody in the gallery \""
                    + gallery.name()
                    + "\" has the field \""
                    + field
                    + "\", so it cannot filter. Enrol a manifest with that column, or leave the filter out.");
          }
          return column;
        });
  }
}
