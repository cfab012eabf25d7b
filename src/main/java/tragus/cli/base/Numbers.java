package tragus.cli.base;

import java.util.function.DoublePredicate;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Options' numbers, for which a value out of range is wrong usage like any misspelt one. */
public final class Numbers {
  private Numbers() {}

  /** For the numbers that have no range of their own, in words that name no Java type. */
  static void register(CommandLine line) {
    line.registerConverter(long.class, Numbers::whole);
    line.registerConverter(Long.class, Numbers::whole);
    ITypeConverter<Integer> small = text -> (int) number(text, n -> n == (int) n, "a whole number");
    line.registerConverter(int.class, small);
    line.registerConverter(Integer.class, small);
    ITypeConverter<Double> any =
        text -> number(text, Double::isFinite, "a number, with a point for decimals");
    line.registerConverter(double.class, any);
    line.registerConverter(Double.class, any);
  }

  private static long whole(String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException _) {
      throw new TypeConversionException("\"" + text + "\" is not a whole number.");
    }
  }

  /** How many of something. */
  public static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) number(text, n -> n >= 1 && n == (int) n, "a whole number of at least 1");
    }
  }

  /** A length or a factor. */
  public static final class Positive implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return number(
          text, n -> n > 0 && Double.isFinite(n), "a number above 0, with a point for decimals");
    }
  }

  /** A part of a whole. */
  public static final class Share implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return number(text, n -> n >= 0 && n < 1, "a share from 0 to below 1, such as 0.3");
    }
  }

  private static double number(String text, DoublePredicate fits, String wanted) {
    if (!text.strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")
        || !fits.test(Double.parseDouble(text.strip()))) {
      throw new TypeConversionException("\"" + text + "\" is not " + wanted + ".");
    }
    return Double.parseDouble(text.strip());
  }
}
