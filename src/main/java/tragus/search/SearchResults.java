package tragus.search;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tragus.core.Destination;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Sample;
import tragus.gallery.Galleries;
import tragus.models.Models;
import tragus.recognition.Agreement;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;
import tragus.samples.OpenSample;
import tragus.samples.PictureFiles;
import tragus.store.ImageTable;
import tragus.store.workspace.Workspace;
import tragus.vision.Picture;

/** Recorded searches, with their probes and candidates as they were at the time. */
public final class SearchResults {
  private final Workspace workspace;
  private final Models models;

  public SearchResults(Workspace workspace, Models models) {
    this.workspace = workspace;
    this.models = models;
  }

  public CandidateList get(long search) {
    return workspace.search(search);
  }

  public List<CandidateList> newest(int count) {
    return workspace.searches().newest(count);
  }

  /** Searches alone, or comparisons alone. */
  public List<CandidateList> newest(int count, boolean oneToOne) {
    for (long read = count; ; read *= 4) {
      List<CandidateList> all = newest((int) Math.min(read, Integer.MAX_VALUE));
      List<CandidateList> wanted =
          all.stream().filter(list -> list.oneToOne() == oneToOne).limit(count).toList();
      if (wanted.size() == count || all.size() < read) {
        return wanted;
      }
    }
  }

  /** The probe after its preparation steps. */
  public OpenSample open(SearchedProbe probe) {
    return OpenSample.stored(workspace, probe.original(), probe.steps());
  }

  /** The image that gave the candidate's score; a {@link Problem} if they have been erased. */
  public EnrolledImage scored(CandidateList list, Candidate candidate) {
    return scored(workspace, list, candidate);
  }

  public static EnrolledImage scored(Workspace workspace, CandidateList list, Candidate candidate) {
    if (candidate.concealed()) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "Search "
              + list.id()
              + " is under blind review, and only its reviewers see its pictures.");
    }
    return (list.reference() != null
            ? images(workspace, list, candidate).stream()
                .filter(image -> !image.original().erased())
                .findFirst()
            : imagesAtTheTime(workspace, list).withId(candidate.image()))
        .filter(_ -> !candidate.subject().equals(Candidate.ERASED))
        .orElseThrow(() -> new Problem(Problem.Code.NOT_FOUND, "This person has been erased."));
  }

  /** All of the candidate's images that the search compared. */
  public List<EnrolledImage> images(CandidateList list, Candidate candidate) {
    return images(workspace, list, candidate);
  }

  public static List<EnrolledImage> images(
      Workspace workspace, CandidateList list, Candidate candidate) {
    if (list.reference() != null) {
      return List.of(
          new EnrolledImage(
              candidate.image(), candidate.person(), list.reference().original(), Set.of()));
    }
    return imagesAtTheTime(workspace, list).of(candidate.person()).stream()
        .filter(image -> image.original().modality() == list.method().modality().reference())
        .toList();
  }

  public Picture thumbnail(CandidateList list, Candidate candidate) {
    return thumbnail(workspace, list, candidate);
  }

  public static Picture thumbnail(Workspace workspace, CandidateList list, Candidate candidate) {
    EnrolledImage image = scored(workspace, list, candidate);
    return list.reference() == null
        ? new Galleries(workspace).thumbnail(list.gallery().name(), image)
        : OpenSample.stored(workspace, image.original(), list.referenceSteps()).thumbnail();
  }

  /** One of a candidate's images, as it was compared. */
  public OpenSample open(CandidateList list, EnrolledImage image) {
    return OpenSample.stored(workspace, image.original(), list.referenceSteps());
  }

  /**
   * Writes the probes, and these candidates in their order, under names that give nothing away.
   *
   * @param labels the names of the candidates' files
   * @param begin runs once it is clear that no file is in the way, and gives the candidates' order
   */
  public void writeLineUp(
      CandidateList list,
      List<String> labels,
      Supplier<List<Candidate>> begin,
      Destination folder,
      Progress progress) {
    List<Path> probes =
        IntStream.range(0, list.probes().size())
            .mapToObj(
                i ->
                    "probe-"
                        + (i + 1)
                        + (Step.mirror(list.probes().get(i).steps()) ? "-MIRRORED" : ""))
            .map(name -> PictureFiles.checked(folder.resolve(name + ".png")))
            .toList();
    List<Path> candidates =
        labels.stream().map(label -> PictureFiles.checked(folder.resolve(label + ".png"))).toList();
    List<Candidate> order = begin.get();
    for (int i = 0; i < probes.size(); i++) {
      SearchedProbe probe = list.probes().get(i);
      PictureFiles.write(open(probe).thumbnail(), probes.get(i));
    }
    Parallel.forEach(
        labels.size(),
        "Writing pictures",
        progress,
        i -> {
          if (!order.get(i).subject().equals(Candidate.ERASED)) {
            PictureFiles.write(thumbnail(list, order.get(i)), candidates.get(i));
          }
        });
  }

  /** Where the list's method finds two samples alike. It explains a score and is no evidence. */
  public Agreement agreement(CandidateList list, Sample probe, Sample reference) {
    return models.forShowing(list.method()).agreement(probe, reference);
  }

  private static ImageTable imagesAtTheTime(Workspace workspace, CandidateList list) {
    Gallery now = workspace.gallery(list.gallery().name());
    return workspace.images(
        new Gallery(now.id(), now.name(), now.folder(), list.gallery().revision()));
  }
}
