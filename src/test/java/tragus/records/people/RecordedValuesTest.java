package tragus.records.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordedValuesTest {
  @Test
  void anAgeDropsOnlyThoseKnownToBeOlderOrYounger() {
    var keeps = BirthDates.couldBeAged(new Filter.Age(45, 2, LocalDate.of(2026, 1, 1)));

    assertThat(keeps)
        .accepts(
            "1980-04-20", "19800420", "19800000", "20041980", "31011980", "04201980", "20.4.1980")
        .accepts(
            "1900-01-01", "01/01/1900", "0001-01-01", "9999-12-31", "99999999", "29331", "20/04/80")
        .rejects("1990-04-20", "19900420", "19900000", "20041990", "01021990", "20.4.1990");
  }

  @Test
  void anAccentMatchesHoweverItIsEncoded() {
    assertThat(RecordedValues.keeping("town", "Zürich", List.of()))
        .accepts("ZU\u0308RICH")
        .rejects("Zurich");
  }

  @ParameterizedTest
  @CsvSource({
    "Not known,true",
    "#N/A,true",
    "2,true",
    "1,true",
    "Femme,true",
    "F.,true",
    "weiblich,true",
    "F - Female,true",
    "V,true",
    "X,true",
    "m/f,true",
    "M,false",
    "Homme,false",
    "männlich,false",
    "Male.,false"
  })
  void aFilterForWomenDropsOnlyWhatIsRecognisedAsMale(String recorded, boolean kept) {
    assertThat(RecordedValues.keeping("sex", "f", List.of("F", recorded)).test(recorded))
        .isEqualTo(kept);
  }

  @Test
  void mBesideHMayBeMujer() {
    assertThat(RecordedValues.keeping("sex", "f", List.of("H", "M")).test("M")).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name|Tom Smith|SMITH, Tom|false",
        "name|José O'Neil|Jose ONeil|false",
        "name|Tom|Ana|true",
        "name|Tom|unknown|false",
        "name|김민수|김민서|true",
        "sex|f|Female|false",
        "sex|f|m|true",
        "sex|1|2|true",
        "sex|f|Not known|false",
        "birth_date|1990-04-02|02/04/1990|false",
        "birth_date|1990-04-02|19900402|false",
        "birth_date|1990-04-02|02/04/90|false",
        "birth_date|1990-04-02|1990|false",
        "birth_date|1990-04-02|1990-04-02 00:00:00|false",
        "birth_date|1990-04-02|1900-01-01|false",
        "birth_date|1990-04-02|1990-02-04|true",
        "birth_date|1990-04-02|03/04/1990|true",
        "birth_date|02/04/90|07/06/50|true"
      })
  void twoSpellingsOfOneDetailDoNotConflict(
      String field, String one, String other, boolean conflict) {
    assertThat(RecordedValues.conflict(field, one, other)).isEqualTo(conflict);
    assertThat(RecordedValues.conflict(field, other, one)).isEqualTo(conflict);
  }
}
