package tragus.evaluation.scores;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import tragus.core.Spelled;
import tragus.evaluation.metrics.ProbeOutcome;
import tragus.evaluation.metrics.ScoreTable;

/** The ways of writing scores for other systems to read. Each gives back the same ranks. */
public enum ScoreFormat implements Spelled {
  BOB_4(".txt"),
  BOB_5("-5col.txt"),
  BOB_CSV(".csv"),
  OPENBR(".mtx", ".mask");

  /** What would part a column or start a comment or a formula; it is written as in a URL. */
  private static final Pattern UNSAFE = Pattern.compile("[\\s\\p{Z}%,;|\"]|^[#=+@-]");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  private final List<String> endings;

  ScoreFormat(String... endings) {
    this.endings = List.of(endings);
  }

  /** One for each file that the format takes. */
  public List<String> endings() {
    return endings;
  }

  public void write(ScoreTable table, String ending, OutputStream out) throws IOException {
    if (this != OPENBR) {
      writeRows(table, out);
    } else if (ending.equals(".mask")) {
      writeMask(table, out);
    } else {
      writeMatrix(table, out);
    }
  }

  private void writeRows(ScoreTable table, OutputStream out) throws IOException {
    if (this == BOB_CSV) {
      out.write("bio_ref_subject_id,probe_subject_id,probe_key,score\n".getBytes(UTF_8));
    }
    String gap = this == BOB_CSV ? "," : " ";
    List<String> people = new ArrayList<>();
    for (String person : table.people()) {
      people.add((word(person) + gap).repeat(this == BOB_5 ? 2 : 1));
    }
    var labels = new HashMap<String, Integer>();
    for (ProbeOutcome outcome : table.outcomes()) {
      ScoreTable.Probe probe = outcome.probe();
      String label = word(probe.subject()) + gap + word(probe.path());
      int use = labels.merge(label, 1, Integer::sum);
      label += (use > 1 ? "#" + use : "") + gap;
      var rows = new StringBuilder();
      for (int person = 0; person < people.size(); person++) {
        float score = probe.scores()[person];
        if (isStated(outcome, person)) {
          rows.append(people.get(person)).append(label);
          rows.append(Float.isNaN(score) ? "nan" : Float.toString(score)).append('\n');
        }
      }
      out.write(rows.toString().getBytes(UTF_8));
    }
  }

  /** A pair that was not compared is left out, unless that would hide a failure. */
  private static boolean isStated(ProbeOutcome outcome, int person) {
    return !Float.isNaN(outcome.probe().scores()[person])
        || person == outcome.mate()
        || (outcome.failed() && !outcome.hasMate() && person == 0);
  }

  private static void writeMatrix(ScoreTable table, OutputStream out) throws IOException {
    OpenBrMatrix.writeHeader(out, 'F', table);
    var row = ByteBuffer.allocate(Float.BYTES * table.people().size());
    row.order(ByteOrder.LITTLE_ENDIAN);
    for (ScoreTable.Probe probe : table.probes()) {
      row.clear();
      for (float score : probe.scores()) {
        row.putFloat(Float.isNaN(score) ? -Float.MAX_VALUE : score);
      }
      out.write(row.array());
    }
  }

  private static void writeMask(ScoreTable table, OutputStream out) throws IOException {
    OpenBrMatrix.writeHeader(out, 'B', table);
    byte[] row = new byte[table.people().size()];
    for (ProbeOutcome outcome : table.outcomes()) {
      for (int person = 0; person < row.length; person++) {
        byte stated = person == outcome.mate() ? OpenBrMatrix.MATE : OpenBrMatrix.STRANGER;
        row[person] = isStated(outcome, person) ? stated : OpenBrMatrix.IGNORED;
      }
      out.write(row);
    }
  }

  private static String word(String text) {
    return UNSAFE
        .matcher(text)
        .replaceAll(
            unsafe ->
                HexFormat.of()
                    .withPrefix("%")
                    .withUpperCase()
                    .formatHex(unsafe.group().getBytes(UTF_8)));
  }
}
