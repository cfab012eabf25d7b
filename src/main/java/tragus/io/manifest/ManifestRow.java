package tragus.io.manifest;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Spelled;
import tragus.core.sample.Eyes;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;
import tragus.core.sample.Source;
import tragus.io.text.CsvRow;

/** What one row of a manifest says. */
record ManifestRow(Header header, CsvRow row) {
  private static final Set<String> UNKNOWN =
      Set.of("", "na", "n/a", "#n/a", "nan", "null", "none", "-");
  private static final Set<String> NOT_FIELDS =
      Set.of("", "subject", "path", "modality", "picture_number", Header.FOLDER);

  /** Booking systems write 0 here for "not measured", which a filter must not take for a value. */
  private static final Set<String> ZERO_IS_UNKNOWN = Set.of("height", "weight", "hgt", "wgt");

  private static final Pattern ROUNDED_ID = Pattern.compile("\\d[.,]\\d+E\\+\\d+");

  /** Empty if the options pick another modality. */
  Optional<Entry> entry(Path manifest, ListingOptions options) {
    if (row.cells().stream().skip(header.names().size()).anyMatch(cell -> !cell.isEmpty())) {
      throw new Problem(
          "The row has more cells than the header. Put quotes around text with a separator in it.");
    }
    Modality named = choice("modality", Modality.class);
    if (named != null && !options.picks(named)) {
      return Optional.empty();
    }
    if (cell("path").isEmpty()) {
      throw new Problem("The path is empty.");
    }
    Source source =
        (named == null ? options : options.picking(named))
            .source(Manifest.resolve(manifest, path()));
    source =
        !source.modality().isRange()
            ? source.withLandmarks(eyes()).withHints(options.hints().withPicture(picture(options)))
            : source.withHints(hints().or(options.hints()));
    return Optional.of(new Entry(subject(), source, fields()));
  }

  /**
   * A quote that opens in one row and closes in a later one takes the rows between for its text.
   */
  boolean swallowsRows() {
    return row.separator() != CsvRow.NO_SEPARATOR
        && IntStream.range(0, row.cells().size())
            .filter(column -> row.cell(column).lines().count() > 1)
            .anyMatch(this::holdsRows);
  }

  /**
   * An address may run over several lines, but names no picture and has spaces after its commas.
   */
  private boolean holdsRows(int column) {
    String cell = row.cell(column);
    String separator = String.valueOf(row.separator());
    String[] parts = cell.split("[\\r\\n]+|" + Pattern.quote(separator), -1);
    boolean required =
        column < header.names().size()
            && List.of("subject", "path").contains(header.names().get(column));
    return required
        || (cell.contains(separator) && Arrays.stream(parts).anyMatch(FileKind::namesAnImageOrScan))
        || (parts.length > header.names().size()
            && cell.contains(separator)
            && !cell.contains(separator + " "));
  }

  String path() {
    return cell(Header.FOLDER).isEmpty() ? cell("path") : cell(Header.FOLDER) + "/" + cell("path");
  }

  private String subject() {
    String subject = cell("subject");
    if (subject.isEmpty()) {
      throw new Problem("The subject is empty.");
    }
    if (ROUNDED_ID.matcher(subject).matches()) {
      throw new Problem(
          "A spreadsheet has rounded the subject to " + subject + ". Format that column as text.");
    }
    return Subjects.checked(Subjects.named(subject));
  }

  private @Nullable Eyes eyes() {
    long given = Header.EYES.stream().filter(this::isGiven).count();
    if (given == 0) {
      return null;
    }
    if (given < 4) {
      throw new Problem("Only some eye coordinates are given. Give all four, or none.");
    }
    double[] at = Header.EYES.stream().mapToDouble(this::number).toArray();
    if (at[0] - at[2] >= Math.abs(at[1] - at[3])) {
      throw new Problem(
          "The left eye must lie left of the right one, as the image is seen. Swap or clear them.");
    }
    return new Eyes(at[0], at[1], at[2], at[3]);
  }

  private @Nullable Integer picture(ListingOptions options) {
    return cell("picture_number").matches("\\d{1,6}")
        ? Integer.valueOf(cell("picture_number"))
        : options.hints().picture();
  }

  private FileHints hints() {
    Side side =
        switch (cell("side")) {
          case "L", "l" -> Side.LEFT;
          case "R", "r" -> Side.RIGHT;
          default -> choice("side", Side.class);
        };
    return new FileHints(
        choice("unit", FileHints.Unit.class),
        choice("depth", FileHints.Depth.class),
        isGiven("pitch") ? number("pitch") : null,
        side);
  }

  private Map<String, String> fields() {
    Map<String, String> fields = new LinkedHashMap<>(4);
    for (int column = 0; column < header.names().size(); column++) {
      String name = header.names().get(column);
      String value = row.cell(column);
      boolean unknown = value.isEmpty() || (value.equals("0") && ZERO_IS_UNKNOWN.contains(name));
      if (!unknown && !NOT_FIELDS.contains(name) && !Header.EYES.contains(name)) {
        fields.put(name, value);
      }
    }
    return fields.size() < 2 ? Map.copyOf(fields) : Collections.unmodifiableMap(fields);
  }

  private <E extends Enum<E> & Spelled> @Nullable E choice(String name, Class<E> type) {
    try {
      return isGiven(name) ? Spelled.parse(type, cell(name)) : null;
    } catch (Problem problem) {
      throw new Problem("The " + name + " " + problem.getMessage(), problem);
    }
  }

  private double number(String name) {
    return row.number(header.names().indexOf(name));
  }

  private boolean isGiven(String name) {
    return !UNKNOWN.contains(cell(name).toLowerCase(Locale.ROOT));
  }

  private String cell(String name) {
    Integer column = header.columns().get(name);
    return column == null ? "" : row.cell(column);
  }
}
