package tragus.cli.base;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.TypeConversionException;
import tragus.core.Problem;
import tragus.core.Spelled;
import tragus.core.sample.Eyes;
import tragus.records.searches.Step;

/** Reads options' values, with messages that say what was wanted. */
public final class Converters {
  private Converters() {}

  public static void register(CommandLine line) {
    line.registerConverter(Eyes.class, explained(Converters::eyes));
    line.registerConverter(Step.class, explained(Converters::step));
    line.registerConverter(LocalDate.class, explained(Converters::date));
    Numbers.register(line);
    registerSpellings(line);
  }

  private static void registerSpellings(CommandLine line) {
    for (ArgSpec argument : line.getCommandSpec().args()) {
      Arrays.stream(argument.auxiliaryTypes())
          .filter(Spelled.class::isAssignableFrom)
          .forEach(type -> registerSpelling(line, type));
    }
    line.getSubcommands().values().forEach(Converters::registerSpellings);
  }

  private static <T> void registerSpelling(CommandLine line, Class<T> type) {
    line.registerConverter(
        type, explained(text -> type.cast(Spelled.parse(type.asSubclass(Spelled.class), text))));
  }

  private static <T> CommandLine.ITypeConverter<T> explained(Function<String, T> read) {
    return text -> {
      try {
        return read.apply(text);
      } catch (Problem problem) {
        throw new TypeConversionException(problem.getMessage());
      }
    };
  }

  private static Eyes eyes(String text) {
    double[] n = numbers(text, "X,Y,X,Y");
    return new Eyes(n[0], n[1], n[2], n[3]);
  }

  private static LocalDate date(String text) {
    try {
      return LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw new Problem("\"" + text + "\" is not a date such as 2026-03-31.", e);
    }
  }

  private static Step step(String text) {
    String[] parts = (text.strip() + ":").split(":", -1);
    return switch (parts[0].toLowerCase(Locale.ROOT)) {
      case "crop" -> {
        double[] n = numbers(parts[1], "LEFT,TOP,WIDTH,HEIGHT");
        yield new Step.Crop((int) n[0], (int) n[1], (int) n[2], (int) n[3]);
      }
      case "rotate" -> new Step.Rotate(numbers(parts[1], "DEGREES")[0]);
      case "levels" -> {
        double[] n = numbers(parts[1], "BLACK,WHITE");
        yield new Step.Levels(n[0], n[1]);
      }
      case "gamma" -> new Step.Gamma(numbers(parts[1], "GAMMA")[0]);
      case "window" -> {
        double[] n = numbers(parts[1], "LOW,HIGH");
        yield new Step.Window((int) n[0], (int) n[1]);
      }
      case "aspect" -> new Step.Aspect(numbers(parts[1], "FACTOR")[0]);
      case "equalise", "equalize", "histogram" ->
          new Step.Equalise(parts[1].isEmpty() ? 1 : numbers(parts[1], "AMOUNT")[0]);
      case "sharpen" -> {
        double[] n =
            numbers(
                parts[1].contains(",") ? parts[1] : (parts[1].isEmpty() ? "1" : parts[1]) + ",2",
                "AMOUNT,RADIUS");
        yield new Step.Sharpen(n[0], (int) n[1]);
      }
      case "denoise" -> new Step.Denoise(parts[1].isEmpty() ? 0.06 : numbers(parts[1], "NOISE")[0]);
      case "deblock" -> new Step.Deblock(parts[1].isEmpty() ? 0.08 : numbers(parts[1], "EDGE")[0]);
      case "deinterlace" ->
          switch (parts[1]) {
            case "", "upper" -> new Step.Deinterlace(false);
            case "lower" -> new Step.Deinterlace(true);
            default -> throw new Problem("\"" + parts[1] + "\" is not a field: upper or lower.");
          };
      case "invert" -> new Step.Invert();
      case "mirror" -> new Step.Mirror();
      default ->
          throw new Problem(
              "\""
                  + text
                  + "\" is not one of: crop, rotate, levels, gamma, window, invert, mirror, aspect, equalise, sharpen, denoise, deblock, deinterlace.");
    };
  }

  /** As many finite numbers as the form, such as {@code X,Y}, has places. */
  static double[] numbers(String text, String form) {
    String[] parts = text.split(",", -1);
    if (parts.length != form.split(",", -1).length
        || !Arrays.stream(parts)
            .allMatch(part -> part.strip().matches("[-+]?(\\d{1,9}(\\.\\d*)?|\\.\\d+)"))) {
      throw new Problem(
          "\"" + text + "\" is not of the form " + form + ", with a point for decimals.");
    }
    return Arrays.stream(parts).mapToDouble(Double::parseDouble).toArray();
  }
}
