package tragus.casework;

import java.nio.file.Path;
import java.util.List;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.core.sample.Sample;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.GapFigures;
import tragus.recognition.method.Views;
import tragus.records.audit.AuditEntry;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.report.AlignedMeshes;
import tragus.samples.OpenSample;
import tragus.search.SearchResults;
import tragus.store.workspace.Workspace;

/** Exports a search's probe and one of its candidates as aligned meshes, and logs that. */
public final class MeshExport {
  private final Workspace workspace;

  public MeshExport(Workspace workspace) {
    this.workspace = workspace;
  }

  public record Written(List<Path> files, GapFigures figures) {}

  /** The scan that gave the candidate's score, with whichever of the probes lies closest to it. */
  public Written write(long search, int rank, Destination folder) {
    CandidateList list = new Reviews(workspace).shown(search);
    if (!list.method().modality().isRange()) {
      throw new Problem("Only ears have meshes, and " + list.title() + " is of a face.");
    }
    Candidate candidate =
        list.candidates().stream()
            .filter(one -> one.rank() == rank)
            .findFirst()
            .orElseThrow(
                () ->
                    new Problem(
                        Problem.Code.NOT_FOUND,
                        "The list has no rank "
                            + rank
                            + ". It ends at "
                            + list.candidates().size()
                            + "."));
    Sample reference =
        OpenSample.stored(
                workspace, SearchResults.scored(workspace, list, candidate).original(), List.of())
            .sample();
    Views views = Methods.views(list.method().modality());
    List<Sample> probes =
        list.probes().stream()
            .map(probe -> OpenSample.stored(workspace, probe.original(), probe.steps()).sample())
            .toList();
    int closest = views.closest(probes, reference, list.method().anySide());
    Views.Gap gap = views.gap(probes.get(closest), reference).orElseThrow();
    return write(list, candidate, closest, candidate.image(), gap, folder);
  }

  /**
   * A pair that is already aligned. Each pair of scans has files of its own name.
   *
   * @param probe which of the list's probes, from 0
   * @param image which of the candidate's scans
   */
  public Written write(
      CandidateList list,
      Candidate candidate,
      int probe,
      long image,
      Views.Gap gap,
      Destination folder) {
    workspace.requireNotOwn(folder.path());
    String name =
        list.title().replace(' ', '-')
            + (list.probes().size() == 1 ? "" : "-scan-" + (probe + 1))
            + (list.oneToOne() ? "" : "-rank-" + candidate.rank())
            + (image == candidate.image() ? "" : "-image-" + image);
    List<Path> files = AlignedMeshes.write(gap, list.synthetic(), folder, name);
    workspace
        .audit()
        .append(
            AuditEntry.EXPORT,
            list.id(),
            "Aligned meshes of %s, rank %s, exported".formatted(list.title(), candidate.rank()),
            "");
    return new Written(files, gap.figures());
  }
}
