package tragus.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutTest {
  @TempDir Path folder;

  @Test
  void isAsItWasLeft() {
    var layout = new Layout();
    layout.dark().set(true);
    layout.put("width", 1500.5);
    layout.write(folder.resolve("layout"));

    Layout again = Layout.read(folder.resolve("layout"));
    assertThat(again.dark().get()).isTrue();
    assertThat(again.number("width", 0)).isEqualTo(1500.5);
  }

  @Test
  void aDamagedFileGivesTheFirstLayout() throws IOException {
    for (String text : new String[] {"width=NaN", "width=wide", "width=3\nx=\\u12"}) {
      Path file = Files.writeString(folder.resolve("layout"), text);
      assertThat(Layout.read(file).number("width", 7)).isEqualTo(7);
    }
  }
}
