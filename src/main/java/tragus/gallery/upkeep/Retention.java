package tragus.gallery.upkeep;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tragus.core.FieldNames;
import tragus.core.Placeholders;
import tragus.records.people.FieldColumn;
import tragus.store.workspace.Workspace;

/** Who is due for a decision on whether they may still be kept. Nothing is erased by itself. */
public final class Retention {
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)(?:[ T].*)?");

  private final Workspace workspace;

  /**
   * Someone whose date has come.
   *
   * @param date null if what is recorded cannot be read as one, which needs a look as well
   */
  public record Due(int person, String recorded, @Nullable LocalDate date) {}

  public Retention(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Those whose date for review is this day or earlier, the longest overdue first. */
  public List<Due> due(String gallery, LocalDate by) {
    FieldColumn column =
        workspace.people(workspace.gallery(gallery)).column(FieldNames.REVIEW_DATE);
    List<Optional<LocalDate>> dates = column.values().stream().map(Retention::date).toList();
    List<Due> due = new ArrayList<>();
    for (int person = 0; person < column.valueOfPerson().length; person++) {
      int value = column.valueOfPerson()[person];
      if (value != FieldColumn.NOT_RECORDED
          && !Placeholders.is(column.values().get(value))
          && dates.get(value).filter(by::isBefore).isEmpty()) {
        due.add(new Due(person, column.values().get(value), dates.get(value).orElse(null)));
      }
    }
    due.sort(Comparator.comparing(one -> Objects.requireNonNullElse(one.date, LocalDate.MAX)));
    return due;
  }

  /** Only a date that starts with its year has one meaning. */
  public static Optional<LocalDate> date(String recorded) {
    java.util.regex.Matcher parts = YEAR_FIRST.matcher(recorded.strip());
    try {
      return parts.matches()
          ? Optional.of(
              LocalDate.of(
                  Integer.parseInt(parts.group(1)),
                  Integer.parseInt(parts.group(2)),
                  Integer.parseInt(parts.group(3))))
          : Optional.empty();
    } catch (DateTimeException _) {
      return Optional.empty();
    }
  }
}
