package tragus.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tragus.records.people.FieldColumn;
import tragus.records.people.Person;

/** The people of one gallery. Only a revision may change them, since it seals what it changes. */
public interface PersonTable {
  Optional<Person> numbered(int number);

  /** Can be read even where the fields are damaged. */
  Optional<String> subject(int number);

  Optional<Person> withSubject(String subject);

  /**
   * The numbers of those whose subject or a field's value holds the text, in order of enrolment.
   */
  int[] matching(String text, boolean doubtfulOnly);

  /** The names of the fields that the first thousand people have. */
  List<String> fieldNames();

  /** Everyone's value of a field, under whichever of its spellings they have it. */
  FieldColumn column(String field);

  /** One more than the highest number ever given out. */
  int numbers();

  /** Returns their number, which nobody has had before. */
  int add(String subject, Map<String, String> fields);

  void addFields(int number, Map<String, String> fields);

  /** Replaces their subject and all their fields. */
  void set(int number, String subject, Map<String, String> fields);

  void delete(int number);
}
