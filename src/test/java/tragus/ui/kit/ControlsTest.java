package tragus.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicReference;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import tragus.ui.FxTest;

class ControlsTest extends FxTest {
  @Test
  void typingStillArrivesAfterACollection() {
    var heard = new AtomicReference<String>();
    TextField input =
        onFx(
            () -> {
              var text = new SimpleStringProperty("");
              text.subscribe((_, now) -> heard.set(now));
              return Controls.input("", text);
            });

    System.gc();
    interact(() -> input.setText("Mole"));

    assertThat(heard).hasValue("Mole");
  }
}
