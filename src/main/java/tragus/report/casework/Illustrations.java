package tragus.report.casework;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.recognition.method.Views;
import tragus.records.cases.Exhibit;
import tragus.records.people.Original;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;
import tragus.vision.Picture;

/** The pictures of a report. Ears face the way they were scanned, whichever side they are. */
public interface Illustrations {

  /** The whole file after these steps; empty for a scan whose units nobody has given. */
  Optional<Picture> whole(Exhibit exhibit, List<Step> steps);

  /** The head with level eyes, or the ear as a lit surface. */
  Picture portrait(Original original, List<Step> steps);

  Map<Stage, Raster> stages(Original original, List<Step> steps, Preset preset);

  /** Figures that bear on whether the probe is fit to use, in words. */
  List<String> quality(SearchedProbe probe);

  /** The candidate's image that gave their score. */
  Original scored(CandidateList list, Candidate candidate);

  /** One of the candidate's images that were compared. */
  Original image(CandidateList list, Candidate candidate, long id);

  Views.Plate plate(Original original, List<Step> steps);

  /** The one of a list's probes that stands for it beside this reference. */
  SearchedProbe closest(CandidateList list, Original reference);

  /** Empty for samples that have no surface. */
  Optional<Views.Gap> gap(Original probe, Original reference);
}
