package tragus.evaluation.scores;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.evaluation.metrics.ScoreTable;
import tragus.io.text.CsvRow;
import tragus.io.text.TableFile;

/** Gathers Bob's rows, one comparison each, into a table. A person gets their best score. */
final class BobReader {
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private record Key(String subject, String probe) {
    static Key of(CsvRow row, BobColumns columns) {
      return new Key(
          Names.plain(row.cell(columns.subject())), Names.plain(row.cell(columns.probe())));
    }
  }

  private static final class Row {
    final Map<String, String> fields = new HashMap<>();
    float[] scores = new float[0];

    float[] widened(int people) {
      int known = scores.length;
      scores = Arrays.copyOf(scores, people);
      Arrays.fill(scores, Math.min(known, people), people, Float.NaN);
      return scores;
    }
  }

  private final Path file;
  private final BadRows bad;
  private final Map<String, Integer> people = new LinkedHashMap<>();
  private final Map<Key, Row> probes = new LinkedHashMap<>();

  /** The rows before the layout is known: titles if a header follows, and otherwise faults. */
  private final List<CsvRow> early = new ArrayList<>();

  private @Nullable BobColumns layout;
  private long scored;

  private BobReader(Path file) {
    this.file = file;
    bad = new BadRows(file);
  }

  static ScoreFile read(Path file, Charset encoding, Progress progress) {
    var reader = new BobReader(file);
    TableFile.read(
        file,
        encoding,
        row -> {
          if (row.line() % 100_000 == 0) {
            progress.report("Reading line " + row.line() + " of " + file.getFileName(), 0, 0);
          }
          if (!row.cell(0).startsWith("#") || row.isNumber(row.cells().size() - 1)) {
            reader.take(row);
          }
        });
    return reader.finished();
  }

  private void take(CsvRow asSaved) {
    BobColumns known = layout;
    if (known != null) {
      add(known.hasHeader() && asSaved.cells().size() > 2 ? asSaved : split(asSaved), known);
      return;
    }
    CsvRow row = split(asSaved);
    layout = BobColumns.ofHeader(asSaved).or(() -> BobColumns.ofHeader(row)).orElse(null);
    if (layout != null) {
      return;
    }
    BobColumns guessed = BobColumns.ofScores(row).orElse(null);
    early.add(row);
    if (guessed != null) {
      layout = guessed;
      early.forEach(before -> add(before, guessed));
    } else if (early.size() > 100) {
      throw noScores();
    }
  }

  /** Bob parts its columns by spaces, and a spreadsheet may pad the row with empty cells. */
  private static CsvRow split(CsvRow row) {
    List<String> cells = row.cells();
    while (cells.getLast().isEmpty()) {
      cells = cells.subList(0, cells.size() - 1);
    }
    if (cells.size() >= 4 || (cells.size() == 3 && !cells.getFirst().contains(" "))) {
      return new CsvRow(row.line(), cells, row.separator());
    }
    String line = String.join(String.valueOf(row.separator()), cells);
    return new CsvRow(row.line(), List.of(SPACES.split(line)), ' ');
  }

  private void add(CsvRow row, BobColumns columns) {
    try {
      int count = row.cells().size();
      if (!columns.hasHeader() && count != columns.score() + 1 && count != columns.score()) {
        throw new Problem("It has " + count + " columns, not " + (columns.score() + 1) + ".");
      }
      if (!columns.hasHeader() && count == columns.score() && !knows(row, columns)) {
        throw new Problem("A column is missing.");
      }
      String reference = Names.plain(row.cell(columns.reference()));
      Key key = Key.of(row, columns);
      if (reference.isEmpty() || key.subject.isEmpty()) {
        throw new Problem("It does not say who was compared.");
      }
      if (row.cell(columns.score()).equalsIgnoreCase("score")) {
        return; // The header again, where files were joined.
      }
      // The pair is entered before its score is read, so that a mate without one is a miss.
      int person = people.computeIfAbsent(reference, _ -> people.size());
      Row probe = probes.computeIfAbsent(key, _ -> newRow(row, columns));
      record(probe, person, score(row, columns.score()));
    } catch (Problem problem) {
      bad.add("Line " + row.line(), problem.getMessage());
    }
    ScoreTable.requireRoom(probes.size(), people.size(), file);
  }

  /** Whether a row that is one short has lost only its score, as far as can be told. */
  private boolean knows(CsvRow row, BobColumns columns) {
    return probes.containsKey(Key.of(row, columns)) || !row.isNumber(columns.probe());
  }

  private static float score(CsvRow row, int column) {
    float score = (float) row.number(column);
    if (Math.abs(score) > OpenBrScores.LARGEST) {
      throw new Problem("\"" + row.cell(column) + "\" marks a comparison that failed.");
    }
    return score;
  }

  private void record(Row probe, int person, float score) {
    if (person >= probe.scores.length) {
      probe.widened(Math.max(people.size(), probe.scores.length * 5 / 4));
    }
    if (!(probe.scores[person] >= score)) {
      probe.scores[person] = score;
    }
    scored++;
  }

  private static Row newRow(CsvRow row, BobColumns columns) {
    var probe = new Row();
    columns
        .fields()
        .forEach((name, column) -> probe.fields.put(name, Names.plain(row.cell(column))));
    probe.fields.values().removeIf(String::isEmpty);
    return probe;
  }

  private ScoreFile finished() {
    if (layout == null || scored == 0) {
      throw noScores();
    }
    List<ScoreTable.Probe> rows = new ArrayList<>();
    probes.forEach(
        (key, row) ->
            rows.add(
                new ScoreTable.Probe(
                    key.subject, key.probe, row.fields, row.widened(people.size()))));
    return new ScoreFile(
        new ScoreTable(List.copyOf(people.keySet()), rows), layout.format(), bad.all());
  }

  private Problem noScores() {
    return bad.nothingRead(
        "There are no scores here. Expected are Bob's four or five columns, its CSV with"
            + " probe_subject_id, bio_ref_subject_id and score, or an OpenBR matrix.");
  }
}
