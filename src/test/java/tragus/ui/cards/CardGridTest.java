package tragus.ui.cards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.input.KeyCode;
import javafx.util.Subscription;
import org.junit.jupiter.api.Test;
import tragus.ui.FxTest;

class CardGridTest extends FxTest {
  @Test
  void ofAHundredThousandCardsOnlyThoseInViewAreMadeAndFilled() {
    var selected = new SimpleIntegerProperty(-1);
    var fills = new AtomicInteger();
    show(
        () -> {
          var grid =
              new CardGrid(
                  selected,
                  (card, index) -> {
                    fills.incrementAndGet();
                    card.caption("Person " + index, "");
                    return Subscription.EMPTY;
                  },
                  () -> {});
          grid.show(100_000);
          return grid;
        });
    clickOn("Person 1").push(KeyCode.END);
    awaitText("Person 99999");
    assertThat(selected.get()).isEqualTo(99_999);
    assertThat(onFx(() -> lookup(".person-card").queryAll().size())).isLessThan(150);
    assertThat(fills.get()).isLessThan(2_000);
  }
}
