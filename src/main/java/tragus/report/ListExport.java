package tragus.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tragus.io.text.CsvExport;
import tragus.io.text.Json;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.search.ListNotes;

/** A candidate list for other programs. The caveat and the notes go wherever the list goes. */
public final class ListExport {
  private static final List<String> HEADER =
      List.of("rank", "subject", "name", "score", "search", "method", "synthetic", "caveat");

  private record Export(String caveat, List<String> notes, CandidateList search) {}

  private ListExport() {}

  public static byte[] csv(CandidateList list) {
    List<List<?>> rows = new ArrayList<>();
    rows.add(Stream.concat(HEADER.stream(), Stream.of("notes")).toList());
    String notes = String.join(" ", ListNotes.of(list));
    for (Candidate candidate : list.candidates()) {
      rows.add(
          List.of(
              candidate.rank(),
              candidate.subject(),
              candidate.name(),
              candidate.score(),
              list.id(),
              list.method().description(),
              list.synthetic(),
              CandidateList.CAVEAT,
              notes));
    }
    return CsvExport.bytes(rows);
  }

  /** Whether a file that begins with this text is a list as Tragus exports it, in either form. */
  public static boolean begins(String start) {
    return start.contains(String.join(",", HEADER))
        || (start.startsWith("{") && start.contains(CandidateList.CAVEAT));
  }

  public static byte[] json(CandidateList list) {
    return Json.writeIndented(new Export(CandidateList.CAVEAT, ListNotes.of(list), list))
        .getBytes(StandardCharsets.UTF_8);
  }
}
