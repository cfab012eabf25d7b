package tragus.cli.search;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import tragus.core.FieldNames;
import tragus.records.people.Filter;

/** The options that narrow a search by recorded fields. */
final class FilterMixin {
  @Option(
      names = "--filter",
      paramLabel = "FIELD=VALUE",
      order = 600,
      description =
          "Keep people with this recorded value, such as sex=f or height=170-180, and those whose value is unknown. Repeat it for more fields, or for several values of one.")
  private List<String> fields = new ArrayList<>();

  @Option(
      names = "--age",
      paramLabel = "YEARS",
      order = 601,
      description =
          "Keep people of about this age, or of a range such as 30-40, by their birth_date, and those with none.")
  private @Nullable String age;

  @Option(
      names = "--age-tolerance",
      paramLabel = "YEARS",
      order = 602,
      description = "Default: 10, or 0 for a range.")
  private @Nullable Integer tolerance;

  @Option(
      names = "--age-on",
      paramLabel = "DATE",
      order = 603,
      description = "Default: the case's offence date, or else today.")
  private @Nullable LocalDate on;

  @SuppressWarnings("NullAway.Init") // picocli sets it
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  /** The recorded fields are the gallery's. Unless one is called "age", that word means --age. */
  Filter filter(@Nullable LocalDate offenceDate, Supplier<List<String>> recorded) {
    if (age != null && !age.matches("[-–\\d to]+")) {
      throw new ParameterException(
          command.commandLine(), "--age \"" + age + "\" is not an age such as 35 or 30-40.");
    }
    Map<String, List<String>> wanted = new HashMap<>();
    for (String condition : fields) {
      String[] parts = condition.split("=", 2);
      if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
        throw new ParameterException(
            command.commandLine(),
            "--filter \"" + condition + "\" is not of the form FIELD=VALUE.");
      }
      wanted
          .computeIfAbsent(FieldNames.usual(parts[0]), _ -> new ArrayList<>())
          .add(parts[1].strip());
    }
    List<String> ages = wanted.getOrDefault("age", List.of());
    String aged = age;
    if (aged == null && ages.size() == 1 && !recorded.get().contains("age")) {
      aged = ages.getFirst();
      wanted.remove("age");
    }
    return new Filter(
        wanted, aged == null ? null : Filter.Age.of(aged, tolerance, on, offenceDate));
  }
}
