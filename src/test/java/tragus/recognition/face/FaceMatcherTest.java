package tragus.recognition.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tragus.recognition.face.Invented.STRANGERS;
import static tragus.recognition.face.Invented.onePerPerson;
import static tragus.recognition.face.Invented.photo;
import static tragus.recognition.face.Invented.search;
import static tragus.recognition.face.Invented.sketch;
import static tragus.recognition.face.Invented.strangers;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Template;

/** What every face method promises. */
@ParameterizedClass
@CsvSource({
  "PAPER,P_RS", "PAPER,D_RS", "PAPER,FUSED", "PAPER,DIRECT",
  "TUNED,P_RS", "TUNED,D_RS", "TUNED,FUSED", "TUNED,DIRECT"
})
@Tag("slow")
class FaceMatcherTest {
  private final FaceMatcher matcher;

  FaceMatcherTest(Preset preset, FaceMethod method) {
    matcher = Invented.sketchModel(preset).matcher(method);
  }

  @Test
  void findsPeopleItNeverSawFarAboveChance() {
    assertThat(
            Invented.rank1(
                matcher, strangers(20, Invented::sketch), strangers(20, Invented::photo)))
        .isGreaterThanOrEqualTo(0.5);
  }

  @Test
  void aPersonTakesOnePlaceAndTheirScoreReplaysAwayFromTheGallery() {
    List<Template> rows = matcher.references(strangers(5, Invented::photo));
    References gallery = References.of(rows, new int[] {0, 0, 1, References.NOBODY, 2}, 3);
    var query = new Query(List.of(probe(sketch(STRANGERS + 1))), person -> person != 2);

    Scores scores = search(matcher, gallery, query);

    assertThat(rows).allMatch(row -> row.bytes().byteSize() == matcher.templateBytes());
    assertThat(scores.top(50)).containsExactly(0, 1);
    assertThat(scores.bestRow()[0]).isEqualTo(1);
    assertThat(matcher.replay(query, rows.subList(0, 2), scores.constants()).orElseThrow())
        .isCloseTo(scores.ofPerson()[0], within(1e-4));
  }

  @Test
  void severalProbesSearchedAsOneAllCount() {
    References gallery = onePerPerson(matcher.references(strangers(6, Invented::photo)));
    Template first = probe(sketch(STRANGERS));
    Template second = probe(sketch(STRANGERS + 1));
    float[] alone = search(matcher, gallery, Query.of(first)).ofPerson();

    float[] twice =
        search(matcher, gallery, new Query(List.of(first, first), _ -> true)).ofPerson();
    float[] mixed =
        search(matcher, gallery, new Query(List.of(first, second), _ -> true)).ofPerson();

    assertThat(twice).containsExactly(alone, within(1e-3f));
    assertThat(mixed[1]).isGreaterThan(alone[1]);
  }

  @Test
  void aGalleryOfOneAndABlankPageStillGiveNumbers() {
    var blank =
        new Sample.Face(Modality.SKETCH, Raster.of(320, 400, (_, _) -> 1), sketch(1).landmarks());
    References one = onePerPerson(matcher.references(List.of(photo(STRANGERS))));

    assertThat(search(matcher, one, Query.of(probe(sketch(STRANGERS)))).ofPerson()[0]).isFinite();
    assertThat(search(matcher, one, Query.of(probe(blank))).ofPerson()[0]).isFinite();
  }

  @Test
  void matesAgreeMoreThanStrangers() {
    double mates = 0;
    double others = 0;
    for (int person = STRANGERS; person < STRANGERS + 3; person++) {
      mates += agreement(sketch(person), photo(person));
      others += agreement(sketch(person), photo(person + 1));
    }
    assertThat(mates).isGreaterThan(others);
  }

  private double agreement(Sample probe, Sample reference) {
    float[] patches = matcher.agreement(probe, reference).similarity();
    assertThat(patches).hasSize(FaceViews.PATCHES.cells());
    return IntStream.range(0, patches.length).mapToDouble(i -> patches[i]).sum();
  }

  private Template probe(Sample sample) {
    return matcher.probe(sample, Trace.NONE);
  }
}
