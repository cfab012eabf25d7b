package tragus.report;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;
import tragus.report.pdf.CaptionedPicture;
import tragus.report.pdf.Document;
import tragus.report.pdf.Margins;
import tragus.search.ListNotes;
import tragus.vision.Picture;

/** A list as pictures, to print. It is a working paper and no line-up: it shows ranks and names. */
public final class PictureSheet {
  static final String TITLE = "Sheet of pictures";
  private static final int A_ROW = 5;

  private PictureSheet() {}

  public static byte[] of(
      CandidateList list,
      List<Integer> marked,
      List<Map.Entry<SearchedProbe, Picture>> probes,
      List<Map.Entry<Candidate, Picture>> candidates) {
    var page =
        new Document(
            new Margins(
                TITLE
                    + " · "
                    + list.title()
                    + (list.caseId() == null ? "" : " · case " + list.caseId()),
                list.synthetic() ? "SYNTHETIC DATA" : "",
                CandidateList.CAVEAT));
    page.warning(
        "Never show this sheet to a witness. Everyone on it but one, at best, is the wrong person.");
    ListNotes.of(list).forEach(page::note);
    page.pictures(
        Stream.concat(
                probes.stream()
                    .map(
                        probe ->
                            new CaptionedPicture(
                                probe.getValue(),
                                "Probe: " + probe.getKey().original().fileName(),
                                Step.mirror(probe.getKey().steps()) ? "MIRRORED" : "PROBE")),
                candidates.stream()
                    .map(
                        one ->
                            new CaptionedPicture(
                                one.getValue(),
                                caption(list, one.getKey()),
                                marked.contains(one.getKey().person()) ? "MARKED" : "")))
            .toList(),
        A_ROW,
        108);
    return page.finish();
  }

  private static String caption(CandidateList list, Candidate one) {
    return Stream.of(
            (list.oneToOne() ? "" : one.rank() + ". ") + one.subject(),
            one.name(),
            one.sexAndAge(list.made().toLocalDate()))
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("\n"));
  }
}
