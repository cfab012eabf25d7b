package tragus.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class RecordedValuesTest {
  @Test
  void anAgeDropsOnlyThoseKnownToBeOlderOrYounger() {
    var keeps = RecordedValues.couldBeAged(new Filter.Age(45, 2, LocalDate.of(2026, 1, 1)));

    assertThat(keeps)
        .accepts(
            "1980-04-20", "19800420", "19800000", "20041980", "31011980", "04201980", "20.4.1980")
        .accepts(
            "1900-01-01", "01/01/1900", "0001-01-01", "9999-12-31", "99999999", "29331", "20/04/80")
        .rejects("1990-04-20", "19900420", "19900000", "20041990", "01021990", "20.4.1990");
  }

  @Test
  void anAccentMatchesHoweverItIsEncoded() {
    assertThat(RecordedValues.equalOrUnknown("town", "Zürich"))
        .accepts("ZU\u0308RICH")
        .rejects("Zurich");
  }
}
