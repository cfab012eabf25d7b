package tragus.records.cases;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.core.Spelled;
import tragus.core.sample.FileHints;
import tragus.core.sample.Landmarks;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Step;
import tragus.records.searches.Suitability;

/** Something that an examiner did. Acts are only ever added; a later one supersedes an earlier. */
public sealed interface Act {

  /** Judged whether an exhibit is fit to use. */
  @JsonTypeName("Assessed")
  record Assessed(
      @JsonProperty("exhibit") long exhibit,
      @JsonProperty("suitability") Suitability suitability,
      @JsonProperty("reason") String reason)
      implements Act {}

  /**
   * Described an exhibit's features by themselves.
   *
   * @param unbiased whether no search or comparison had been made with it yet
   */
  @JsonTypeName("Analysed")
  record Analysed(
      @JsonProperty("exhibit") long exhibit,
      @JsonProperty("features") List<Observation> features,
      @JsonProperty("unbiased") boolean unbiased)
      implements Act {}

  /** Added to an exhibit's chain of custody. */
  @JsonTypeName("Handled")
  record Handled(@JsonProperty("exhibit") long exhibit, @JsonProperty("entry") String entry)
      implements Act {}

  /** Settled what the lab reports where two opinions differ. Both opinions stay. */
  @JsonTypeName("Resolved")
  record Resolved(
      @JsonProperty("person") int person,
      @JsonProperty("conclusion") Conclusion conclusion,
      @JsonProperty("reasons") String reasons)
      implements Act {}

  /** Corrected what an exhibit is. */
  @JsonTypeName("Reclassified")
  record Reclassified(
      @JsonProperty("exhibit") long exhibit,
      @JsonProperty("from") ProbeKind from,
      @JsonProperty("to") ProbeKind to,
      @JsonProperty("reason") String reason)
      implements Act {}

  /** Set how an exhibit is read. The landmarks refer to the picture after the steps. */
  @JsonTypeName("Prepared")
  record Prepared(
      @JsonProperty("exhibit") long exhibit,
      @JsonProperty("steps") List<Step> steps,
      @JsonProperty("landmarks") @Nullable Landmarks landmarks,
      @JsonProperty("hints") FileHints hints)
      implements Act {}

  /**
   * Hid a list's names and scores, and shuffled it with this seed.
   *
   * @param unseen whether it began with the search, before the list could be shown
   * @param byNumber whether the shuffle starts from the people's numbers and not their ranks, so
   *     that a server can withhold the ranks
   * @param lettered whether this examiner was given no numbered pictures, as in the window
   */
  @JsonTypeName("BeganBlindReview")
  record BeganBlindReview(
      @JsonProperty("seed") long seed,
      @JsonProperty("unseen") boolean unseen,
      @JsonProperty("by_number") boolean byNumber,
      @JsonProperty("lettered") boolean lettered)
      implements Act {
    /** What all who take part in this review have in common. */
    public BeganBlindReview shuffle() {
      return lettered(false);
    }

    public BeganBlindReview lettered(boolean without) {
      return new BeganBlindReview(seed, unseen, byNumber, without);
    }
  }

  /**
   * Saved decisions on a list.
   *
   * @param marked the people worth comparing, by number
   * @param notes by person's number
   * @param blind whether names and scores were hidden while deciding
   * @param kept those of the marked whom colleagues had marked, unseen by a blind reviewer
   */
  @JsonTypeName("Reviewed")
  record Reviewed(
      @JsonProperty("marked") List<Integer> marked,
      @JsonProperty("notes") Map<Integer, String> notes,
      @JsonProperty("none_of_these") boolean noneOfThese,
      @JsonProperty("blind") boolean blind,
      @JsonProperty("kept") List<Integer> kept)
      implements Act {
    public Reviewed {
      kept = Objects.requireNonNullElse(kept, List.of());
    }

    /** Whom this examiner chose. */
    public List<Integer> chosen() {
      return marked.stream().filter(person -> !kept.contains(person)).toList();
    }
  }

  /** Used an aid that can bias toward "same". */
  @JsonTypeName("UsedAid")
  record UsedAid(@JsonProperty("person") int person, @JsonProperty("aid") Aid aid) implements Act {}

  /**
   * Gave an opinion on one candidate, which is then locked.
   *
   * @param verification whether this is the second examiner's, given without seeing the first
   */
  @JsonTypeName("Opined")
  record Opined(
      @JsonProperty("person") int person,
      @JsonProperty("verification") boolean verification,
      @JsonProperty("checklist") List<Observation> checklist,
      @JsonProperty("conclusion") Conclusion conclusion,
      @JsonProperty("reasons") String reasons,
      @JsonProperty("justification") String justification,
      @JsonProperty("marks") List<Mark> marks)
      implements Act {
    public Opined {
      justification = Objects.requireNonNullElse(justification, "");
      marks = Objects.requireNonNullElse(marks, List.of());
    }
  }

  /**
   * Made this search by repeating an earlier one.
   *
   * @param newlyListed the people whom the earlier list did not hold
   * @param newlyEnrolled those of them whose image came after the earlier search
   */
  @JsonTypeName("Repeated")
  record Repeated(
      @JsonProperty("earlier") long earlier,
      @JsonProperty("newly_listed") List<Integer> newlyListed,
      @JsonProperty("newly_enrolled") List<Integer> newlyEnrolled)
      implements Act {}

  /** Kept the search open for later enrolments, up to and including a day. */
  @JsonTypeName("Watched")
  record Watched(@JsonProperty("until") LocalDate until) implements Act {}

  /** Closed a search that was kept open. */
  @JsonTypeName("Unwatched")
  record Unwatched() implements Act {}

  /**
   * Enrolled someone who raised an alert, for which Tragus made this search.
   *
   * @param watched the search that was kept open
   * @param images those that raised it; their people are in this list
   * @param enrolledSince how many people have gained an image since the watched search
   * @param byChance how many alerts on that search so many strangers would give
   */
  @JsonTypeName("Alerted")
  record Alerted(
      @JsonProperty("watched") long watched,
      @JsonProperty("images") List<Long> images,
      @JsonProperty("enrolled_since") int enrolledSince,
      @JsonProperty("by_chance") double byChance)
      implements Act {}

  /**
   * Judged whether the probe of another search may show the same person. Both searches get this
   * act.
   *
   * @param linked false where the examiner found that it does not
   */
  @JsonTypeName("Linked")
  record Linked(
      @JsonProperty("other") long other,
      @JsonProperty("other_case") @Nullable String otherCase,
      @JsonProperty("linked") boolean linked)
      implements Act {}

  /** Wrote a note on the case. */
  @JsonTypeName("Noted")
  record Noted(@JsonProperty("text") String text) implements Act {}

  /**
   * Issued a report, whose bytes are stored.
   *
   * @param contents a digest of what it reports on, which tells whether anything has changed since
   */
  @JsonTypeName("Issued")
  record Issued(
      @JsonProperty("version") int version,
      @JsonProperty("sha256") String sha256,
      @JsonProperty("contents") String contents)
      implements Act {}

  /** Exported a disclosure bundle. */
  @JsonTypeName("Disclosed")
  record Disclosed(
      @JsonProperty("sha256") String sha256, @JsonProperty("with_models") boolean withModels)
      implements Act {}

  /** The ways of laying one picture over another. */
  enum Aid implements Spelled {
    OVERLAY,
    WIPE,
    BLINK
  }
}
