package tragus.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.core.Problem;

class CsvTest {
  @Test
  void decimalCommasAreNotTakenForSeparators(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), "1;0,5;−2,25\n\n2;1,5E-1;3,0\n");
    List<List<Double>> rows = new ArrayList<>();
    TableFile.read(
        file, UTF_8, r -> rows.add(List.of((double) r.line(), r.number(1), r.number(2))));
    assertThat(rows).containsExactly(List.of(1.0, 0.5, -2.25), List.of(3.0, 0.15, 3.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "NaN", "Infinity", "1e999", "1d", "0x10", "1,234", "1,23,4", "12 34"})
  void whatIsNotPlainlyANumberIsRefused(String cell) {
    assertThatThrownBy(() -> new CsvRow(1, List.of(cell), ',').number(0))
        .isInstanceOf(Problem.class)
        .hasMessageContaining(cell);
  }

  @Test
  void textStaysTextAndNumbersStayNumbers() {
    byte[] table = CsvExport.bytes(List.of(List.of("=1+1", "-2", -2.5, "a,\"b\"", " @x")));
    assertThat(new String(table, UTF_8)).isEqualTo("'=1+1,'-2,-2.5,\"a,\"\"b\"\"\",' @x\r\n");
    assertThat(new String(CsvExport.bytes(List.of(List.of("김"))), UTF_8)).isEqualTo("\ufeff김\r\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1,234.5", "-1.234,5", "−1 234,5", "-1'234.5", "-1234,5"})
  void thousandsThatCannotBeDecimalsAreRead(String cell) {
    assertThat(new CsvRow(1, List.of(cell), ',').number(0)).isEqualTo(-1234.5);
  }
}
