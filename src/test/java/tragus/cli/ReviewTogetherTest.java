package tragus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Cli;
import tragus.Labs;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;

/** Two examiners who review one list, each of whom must get the people that they meant. */
class ReviewTogetherTest {
  @TempDir Path folder;
  private Lab lab;
  private CandidateList list;
  private List<Candidate> pictures;

  /** The number of a picture that does not show the person of that rank. */
  private int moved;

  @BeforeEach
  void anaBeginsABlindReview() {
    lab = Lab.open(folder.resolve("lab"));
    lab.enrolment().enrol("faces", Labs.photos(12), Progress.NONE);
    list = Labs.search(lab, 3, Labs.SKETCHES);
    review("Ana", "--blind", folder.resolve("ana"));
    pictures = lab.reviews().of(list.id()).order(list);
    moved =
        IntStream.range(2, 12).filter(n -> pictures.get(n - 1).rank() != n).findAny().orElseThrow();
  }

  @AfterEach
  void closeLab() {
    lab.close();
  }

  @Test
  void aRankIsNotTakenForThePictureOfAColleaguesReview() {
    assertThat(review("Ben", "--mark", moved).err()).contains("has no ranks");
    assertThat(review("Ben", "--mark", moved, "--by", "rank").err()).contains("blind review");
    assertThat(lab.reviews().of(list.id()).saved()).isNull();
  }

  @Test
  void aPictureIsNotTakenForARankOnceAColleagueHasSaved() {
    benSavesTheFirstPicture();

    assertThat(review("Ana", "--mark", moved).err()).contains("--by picture");
    assertThat(marked(review("Ana", "--mark", moved, "--note", "1=mole", "--by", "picture")))
        .containsExactlyInAnyOrder(picture(1), picture(moved));
    assertThat(lab.reviews().of(list.id()).notes().values()).containsExactly("scar / mole");
    assertThat(marked(review("Ana", "--mark", moved)))
        .containsExactly(list.candidates().get(moved - 1).subject());
  }

  @Test
  void picturesKeepTheirNumbersWhenALaterReviewShufflesAgain() {
    benSavesTheFirstPicture();
    review("Ben", "--blind", folder.resolve("again"));

    assertThat(review("Ana", "--mark", moved).status()).isEqualTo(1);
    assertThat(marked(review("Ana", "--mark", moved, "--by", "picture")))
        .containsExactlyInAnyOrder(picture(1), picture(moved));
  }

  @Test
  void blindDecisionsReplaceOnesOwnMarksAndNotAColleagues() {
    benSavesTheFirstPicture();
    review("Ana", "--mark", moved, "--by", "picture");
    review("Ana", "--blind", folder.resolve("again"));

    Cli none = review("Ana", "--none");

    assertThat(marked(none)).containsExactly(picture(1));
    assertThat(none.json().get("none_of_these").asBoolean()).isFalse();
    assertThat(lab.reviews().of(list.id()).saved().noneOfThese()).as("her own answer").isTrue();
  }

  @Test
  void aMarkThatBothMadeOutlastsOneOfThemChangingTheirMind() {
    review("Ben", "--blind", folder.resolve("ben"));
    review("Ana", "--mark", 1);
    review("Ben", "--mark", 1, "--by", "picture");
    review("Ana", "--blind", folder.resolve("again"));

    assertThat(marked(review("Ana", "--none"))).containsExactly(picture(1));
  }

  @Test
  void aReviewThatHerWindowBeginsDoesNotRenumberHerPictures() {
    benSavesTheFirstPicture();
    lab.as(new Actor("Ana")).reviews().beginBlindLettered(list.id());

    assertThat(review("Ana", "--mark", moved).err()).contains("--by picture");
    assertThat(marked(review("Ana", "--mark", moved, "--by", "picture"))).contains(picture(moved));
  }

  @Test
  void aChoiceAfterHerOwnRevealIsNotBlindAndSaysWhomItDrops() {
    review("Ana", "--mark", 1);

    Cli again =
        Cli.run(
            "review",
            list.id(),
            "--mark",
            moved,
            "--by",
            "picture",
            "--examiner",
            "Ana",
            "-w",
            folder.resolve("lab"));

    assertThat(again.out())
        .contains("Marked: " + picture(moved), "No longer marked: " + picture(1));
    assertThat(lab.reviews().of(list.id()).saved().blind()).isFalse();
  }

  private void benSavesTheFirstPicture() {
    review("Ben", "--blind", folder.resolve("ben"));
    assertThat(marked(review("Ben", "--mark", 1, "--note", "1=scar"))).containsExactly(picture(1));
  }

  private String picture(int number) {
    return pictures.get(number - 1).subject();
  }

  private static List<String> marked(Cli done) {
    assertThat(done.status()).as(done.err()).isZero();
    return done.json().get("marked").findValuesAsString("subject");
  }

  private Cli review(String examiner, Object... options) {
    return Cli.in(
        folder.resolve("lab"),
        Stream.concat(Stream.of("review", list.id(), "--examiner", examiner), Stream.of(options))
            .toArray());
  }
}
