package tragus.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.OffsetDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.records.audit.AuditEntry;

class ClockCheckTest {
  @Test
  void aClockSetBackIsNamedAndAChangeOfZoneIsNot() {
    var clock = new ClockCheck();
    List<String> times =
        List.of("2026-03-01T12:00:00+01:00", "2026-03-01T06:30:00-05:00", "2025-12-24T09:00:00Z");
    for (int i = 0; i < times.size(); i++) {
      clock.follow(new AuditEntry(i + 1, times.get(i), "", "", 0, "", "", ""));
    }
    assertThat(clock.notes(OffsetDateTime.parse("2026-04-01T00:00:00Z")))
        .singleElement()
        .asString()
        .contains("set back: audit entry 3");
    assertThat(clock.notes(OffsetDateTime.parse("2020-01-01T00:00:00Z"))).hasSize(2);
  }
}
