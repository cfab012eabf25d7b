package tragus.records.cases;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tragus.core.Spelled;
import tragus.core.sample.Landmarks;
import tragus.core.sample.ScanHints;
import tragus.records.searches.Step;
import tragus.records.searches.Suitability;

/** Something that an examiner did. Acts are only ever added; a later one supersedes an earlier. */
public sealed interface Act {

  /** Judged whether an exhibit is fit to use. */
  record Assessed(long exhibit, Suitability suitability, String reason) implements Act {}

  /** Corrected what an exhibit is. */
  record Reclassified(long exhibit, Exhibit.Kind from, Exhibit.Kind to, String reason)
      implements Act {}

  /** Set how an exhibit is read. The landmarks refer to the picture after the steps. */
  record Prepared(long exhibit, List<Step> steps, @Nullable Landmarks landmarks, ScanHints hints)
      implements Act {}

  /**
   * Hid a list's names and scores, and shuffled it with this seed.
   *
   * @param unseen whether it began with the search, before the list could be shown
   */
  record BeganBlindReview(long seed, boolean unseen) implements Act {}

  /**
   * Saved decisions on a list.
   *
   * @param marked the people worth comparing, by number
   * @param notes by person's number
   * @param blind whether names and scores were hidden while deciding
   */
  record Reviewed(
      List<Integer> marked, Map<Integer, String> notes, boolean noneOfThese, boolean blind)
      implements Act {}

  /** Used an aid that can bias toward "same". */
  record UsedAid(int person, Aid aid) implements Act {}

  /**
   * Gave an opinion on one candidate, which is then locked.
   *
   * @param verification whether this is the second examiner's, given without seeing the first
   */
  record Opined(
      int person,
      boolean verification,
      List<Observation> checklist,
      Conclusion conclusion,
      String reasons)
      implements Act {}

  /** Wrote a note on the case. */
  record Noted(String text) implements Act {}

  /**
   * Issued a report, whose bytes are stored.
   *
   * @param contents a digest of what it reports on, which tells whether anything has changed since
   */
  record Issued(int version, String sha256, String contents) implements Act {}

  /** Exported a disclosure bundle. */
  record Disclosed(String sha256, boolean withModels) implements Act {}

  /** The ways of laying one picture over another. */
  enum Aid implements Spelled {
    OVERLAY,
    WIPE,
    BLINK
  }
}
