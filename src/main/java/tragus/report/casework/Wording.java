package tragus.report.casework;

import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tragus.core.Names;
import tragus.records.cases.Action;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Examined;
import tragus.records.cases.Opinion;
import tragus.records.cases.Review;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;

/** How the report writes times, numbers, people and outcomes. */
final class Wording {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss xxx", Locale.ROOT);

  private Wording() {}

  /** With the offset of the place where it was recorded. */
  static String time(OffsetDateTime time) {
    return TIME.format(time);
  }

  static String by(Action action) {
    return action.examiner() + ", " + time(action.made());
  }

  static String count(long count, String one, String many) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? one : many);
  }

  static String people(long count) {
    return count(count, "person", "people");
  }

  static String score(Candidate candidate) {
    return String.format(Locale.ROOT, "%.4f", candidate.score());
  }

  static String stated(String text) {
    return text.isBlank() ? "Not stated" : clipped(text);
  }

  /** Older records had no limit on their length. The bundle has the whole text. */
  static String clipped(String text) {
    return text.codePointCount(0, text.length()) <= Names.LONGEST_DETAIL
        ? text
        : text.substring(0, text.offsetByCodePoints(0, Names.LONGEST_DETAIL)) + "…";
  }

  static String capitalised(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }

  static String person(Candidate candidate) {
    return candidate.name().isBlank()
        ? "Subject " + candidate.subject()
        : clipped(candidate.name()) + " (subject " + candidate.subject() + ")";
  }

  /** Whom or what the probe was compared with. */
  static String person(Examined examined) {
    return examined.list().reference() == null
        ? person(examined.candidate())
        : subject(examined) + ", compared with " + probes(examined.list()).toLowerCase(Locale.ROOT);
  }

  static String subject(Examined examined) {
    return (examined.list().reference() == null ? "Subject " : "") + examined.candidate().subject();
  }

  static String foundBy(Examined examined) {
    CandidateList list = examined.list();
    return list.oneToOne()
        ? "No search: comparison " + list.id() + " was made one to one"
        : "Search "
            + list.id()
            + " of "
            + list.gallery().name()
            + ", at rank "
            + examined.candidate().rank()
            + " among "
            + people(list.gallery().compared());
  }

  static String probe(SearchedProbe probe) {
    return "Exhibit "
        + probe.exhibit()
        + Step.Frame.in(probe.steps()).map(frame -> ", frame " + frame.number()).orElse("");
  }

  static String probes(CandidateList list) {
    return list.probes().stream()
        .map(probe -> probe(probe) + (Step.mirror(probe.steps()) ? " (mirrored)" : ""))
        .collect(Collectors.joining("; "));
  }

  static String steps(List<Step> steps) {
    return steps.isEmpty()
        ? "None: used as received"
        : IntStream.range(0, steps.size())
            .mapToObj(i -> (i + 1) + ". " + steps.get(i).description())
            .collect(Collectors.joining("\n"));
  }

  static String outcome(CaseFile file, CandidateList list) {
    Review review = file.review(list.id());
    int examined = Examined.in(file, list).size();
    if (review.blind()) {
      return "Under blind review";
    }
    if (list.oneToOne()) {
      return "One to one";
    }
    if (list.candidates().isEmpty()) {
      return "Nobody could be compared";
    }
    if (examined > 0) {
      return count(examined, "candidate", "candidates") + " chosen";
    }
    if (review.saved() == null) {
      return "Not reviewed";
    }
    return review.noneOfThese() ? "Reviewed: none of these" : "Reviewed: nobody chosen";
  }

  static String role(Opinion opinion) {
    return opinion.given().verification() ? "Second opinion" : "First opinion";
  }

  static String verification(Examined examined) {
    return switch (examined.opinions().size()) {
      case 0 ->
          (examined.list().oneToOne() ? "" : "Marked for comparison. ")
              + "No opinion has been given yet.";
      case 1 -> "UNVERIFIED: no second examiner has given an opinion.";
      default -> {
        if (!examined.disagreement()) {
          yield "The two examiners agree.";
        }
        if (examined.resolved() != null) {
          yield "The examiners disagreed, and that was resolved as: "
              + examined.resolution().orElseThrow().conclusion().label().toLowerCase(Locale.ROOT)
              + ". Both opinions stand.";
        }
        yield examined.result() == Examined.Result.DISPUTED
            ? "The examiners disagree. Both opinions stand."
            : "The examiners disagree on the strength of the support. Both opinions stand.";
      }
    };
  }
}
