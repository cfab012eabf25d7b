package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.LocalDate;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.core.FieldNames;
import tragus.records.people.BirthDates;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Original;
import tragus.records.people.Person;
import tragus.records.people.RecordedValues;

/**
 * One place in a list.
 *
 * @param person their number in the gallery
 * @param score higher is more alike; it is no probability, and means nothing under another method
 * @param image the id of their image that scored
 * @param sex as recorded at the time, like the two dates; empty if it was not
 */
public record Candidate(
    @JsonProperty("rank") int rank,
    @JsonProperty("person") int person,
    @JsonProperty("subject") String subject,
    @JsonProperty("name") String name,
    @JsonProperty("score") float score,
    @JsonProperty("image") long image,
    @JsonProperty("sex") String sex,
    @JsonProperty("birth_date") String birthDate,
    @JsonProperty("photo_date") String photoDate) {
  public Candidate {
    sex = Objects.requireNonNullElse(sex, "");
    birthDate = Objects.requireNonNullElse(birthDate, "");
    photoDate = Objects.requireNonNullElse(photoDate, "");
  }

  public Candidate(int rank, int person, String subject, String name, float score, long image) {
    this(rank, person, subject, name, score, image, "", "", "");
  }

  /**
   * Someone as they are on record now.
   *
   * @param onlyImage whether they have no other, so that a date among their fields is this one's
   */
  public static Candidate of(
      int rank, Person person, float score, EnrolledImage image, boolean onlyImage) {
    return new Candidate(
        rank,
        person.number(),
        person.subject(),
        person.name(),
        score,
        image.id(),
        FieldNames.value(person.fields(), FieldNames.SEX),
        FieldNames.value(person.fields(), FieldNames.BIRTH_DATE),
        Objects.requireNonNullElse(
            image.original().hints().taken(),
            onlyImage ? FieldNames.value(person.fields(), FieldNames.PHOTO_DATE) : ""));
  }

  /** As in "F, 34"; whichever of the two is known. */
  public String sexAndAge(LocalDate on) {
    return Stream.of(
            RecordedValues.isUnknown(FieldNames.SEX, sex) ? "" : sex, BirthDates.age(birthDate, on))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  /** Whether it is a mere place on a blind list, as a server shows it to all but its reviewers. */
  public boolean concealed() {
    return person < 0;
  }

  /** What stands for the subject of someone who has been erased. */
  public static final String ERASED = Original.ERASED;
}
