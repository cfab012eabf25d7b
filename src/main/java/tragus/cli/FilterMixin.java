package tragus.cli;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tragus.cases.Filter;

/** The options that narrow a search by recorded fields. */
final class FilterMixin {
  @Option(
      names = "--filter",
      paramLabel = "FIELD=VALUE",
      order = 600,
      description =
          "Keep people with this recorded value, such as sex=f, and those whose value is unknown.")
  private Map<String, String> fields = new HashMap<>();

  @Option(
      names = "--age",
      paramLabel = "YEARS",
      order = 601,
      description = "Keep people of about this age by their birth_date, and those with none.")
  private @Nullable Integer age;

  @Option(
      names = "--age-tolerance",
      paramLabel = "YEARS",
      order = 602,
      description = "Default: 10.")
  private int tolerance = 10;

  @Option(
      names = "--age-on",
      paramLabel = "DATE",
      order = 603,
      description = "Default: the case's offence date, or else today.")
  private @Nullable LocalDate on;

  Filter filter(@Nullable LocalDate offenceDate) {
    Map<String, String> wanted = new HashMap<>();
    fields.forEach((field, value) -> wanted.put(field.strip().toLowerCase(Locale.ROOT), value));
    LocalDate date =
        on != null ? on : offenceDate != null ? offenceDate : LocalDate.now(ZoneId.systemDefault());
    return new Filter(wanted, age == null ? null : new Filter.Age(age, tolerance, date));
  }
}
