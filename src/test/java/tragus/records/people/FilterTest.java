package tragus.records.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest {
  @ParameterizedTest
  @CsvSource({
    "2001-06-15, true",
    "2001-06-16, false",
    "1990-06-16, true",
    "1990-06-15, false",
    "19900615, false",
    "1995-01-01T00:00, true",
    "31/12/2001, true",
    "01.02.2002, false",
    "1990-00-00, true",
    "0000-00-00, true",
    "unknown, true",
    "1/2/95, true"
  })
  void thirtyGiveOrTakeFiveMeansFromTwentyFiveToThirtyFive(String born, boolean kept) {
    assertThat(BirthDates.couldBeAged(new Filter.Age(30, 5, LocalDate.of(2026, 6, 15))).test(born))
        .isEqualTo(kept);
  }
}
