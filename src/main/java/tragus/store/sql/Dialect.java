package tragus.store.sql;

/** The pieces of SQL that the two databases spell differently. */
public interface Dialect {
  /** The condition that a whole-number column is not 0, as the schema's indexes spell it. */
  String isSet(String column);

  /** A query for the highest number that an audit entry has ever had. */
  String issued();

  /** A query for the id of the last image ever added. */
  String lastImage();

  /** A query for the next id of a kind of document. */
  String nextId();

  /** The condition that a document holds a text. */
  String bodyHolds();

  /** The indexed expression for a document's {@code case_id}, {@code search} or {@code act}. */
  String documentKey(String name);

  /** Whether a document is only a stand-in. */
  String withheld();

  /** An expression for the value of one of a person's fields. */
  String field();

  /** The parameter with which {@link #field} finds a name. */
  String fieldPath(String name);

  /** A table with the {@code key} and {@code value} of each of a person's fields. */
  String eachField();

  /** The condition that a column matches the pattern in a parameter, such as {@code ?2}. */
  String matches(String column, String parameter);

  /** The pattern for whatever holds a text, in any case of any alphabet. */
  String pattern(String text);

  /** The operator LIKE, blind to the case of ASCII letters. It knows no escape character. */
  String like(String column, String parameter);
}
