package tragus.ui.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class FetcherTest {
  @Test
  void rowsThatScrolledAwayAreNeverRead() {
    Queue<Runnable> background = new ArrayDeque<>();
    List<Integer> read = new ArrayList<>();
    List<String> shown = new ArrayList<>();
    var fetcher =
        new Fetcher<Integer, String>(
            new Tasks(background::add, Runnable::run),
            row -> {
              read.add(row);
              return "row " + row;
            },
            why -> why);
    for (int row = 0; row < 1000; row++) {
      fetcher.request(row, shown::add).unsubscribe();
    }
    fetcher.request(1000, shown::add);
    while (!background.isEmpty()) {
      background.remove().run();
    }

    assertThat(read).containsExactly(0, 1, 1000);
    assertThat(shown).containsExactly("row 1000");
  }
}
