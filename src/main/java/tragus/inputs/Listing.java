package tragus.inputs;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import tragus.core.Batch;
import tragus.core.Eyes;
import tragus.core.Modality;
import tragus.core.Problem;
import tragus.core.Source;
import tragus.core.Spelled;

/** The entries that a manifest names. */
public final class Listing {
  private Listing() {}

  /**
   * A row that cannot be understood is rejected; an input that cannot be read is a {@link Problem}.
   */
  public static Batch<Entry> of(Path input, ListingOptions options) {
    try (var rows = CsvReader.builder().ofNamedCsvRecord(input, options.encoding())) {
      List<Entry> entries =
          rows.stream()
              .map(row -> entry(input, row.getFieldsAsMap(), options))
              .filter(
                  e -> options.modality() == null || e.source().modality() == options.modality())
              .toList();
      return new Batch<>(entries, List.of());
    } catch (IOException e) {
      throw Problem.cannot("read " + input, e);
    }
  }

  private static Entry entry(Path manifest, Map<String, String> row, ListingOptions options) {
    ToDoubleFunction<String> number = key -> Double.parseDouble(row.getOrDefault(key, ""));
    Eyes eyes =
        row.getOrDefault("left_eye_x", "").isEmpty()
            ? null
            : new Eyes(
                number.applyAsDouble("left_eye_x"),
                number.applyAsDouble("left_eye_y"),
                number.applyAsDouble("right_eye_x"),
                number.applyAsDouble("right_eye_y"));
    Modality modality = Spelled.parse(Modality.class, row.getOrDefault("modality", "photo"));
    var source =
        new Source(
            manifest.resolveSibling(row.getOrDefault("path", "")), modality, eyes, options.hints());
    return new Entry(row.getOrDefault("subject", ""), source, Map.of());
  }
}
