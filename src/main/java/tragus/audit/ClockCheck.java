package tragus.audit;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tragus.records.audit.AuditEntry;

/** Finds where the audit trail's times run backward. The chain still gives the true order. */
final class ClockCheck {
  /** Clocks are corrected by a little all the time. */
  private static final Duration SLACK = Duration.ofMinutes(1);

  private static final int MOST_NAMED = 10;

  private final List<String> notes = new ArrayList<>();
  private OffsetDateTime last = OffsetDateTime.MIN.plusYears(1);

  void follow(AuditEntry entry) {
    try {
      OffsetDateTime time = OffsetDateTime.parse(entry.time());
      if (time.isBefore(last.minus(SLACK)) && notes.size() < MOST_NAMED) {
        notes.add(
            "The clock was set back: audit entry %s is dated %s, before the entry that it follows (%s). The entries' numbers give their true order."
                .formatted(entry.number(), time, last));
      }
      last = time;
    } catch (DateTimeParseException _) {
      // Only a changed entry has no time, and the chain reports that.
    }
  }

  List<String> notes(OffsetDateTime now) {
    return now.isBefore(last.minus(SLACK))
        ? Stream.concat(
                notes.stream(),
                Stream.of(
                    "The clock was set back, or was wrong before: it now says %s, but the last audit entry is dated %s."
                        .formatted(now, last)))
            .toList()
        : notes;
  }
}
