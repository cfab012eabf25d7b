package tragus.ui.cards;

import java.util.AbstractList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;

/**
 * Cards in rows, driven by mouse or arrow keys. Only those in view exist, however many there are.
 */
public final class CardGrid extends StackPane {
  private static final double GAP = 8;
  private static final double MARGINS = 32;

  private final ListView<Integer> rows = new ListView<>();
  private final IntegerProperty selected;
  private final BiFunction<Card, Integer, Subscription> fill;
  private final Runnable open;
  private final LongProperty version = new SimpleLongProperty();
  private final DoubleProperty cardWidth = new SimpleDoubleProperty(Card.LEAST_WIDTH);
  private int count;
  private int columns = 1;

  /**
   * Makes an empty grid.
   *
   * @param selected the chosen card's index, or −1
   * @param fill fills a card, and returns how to stop what is still being read for it
   * @param open answers a double click
   */
  public CardGrid(
      IntegerProperty selected, BiFunction<Card, Integer, Subscription> fill, Runnable open) {
    this.selected = selected;
    this.fill = fill;
    this.open = open;
    rows.getStyleClass().add("card-grid");
    cardWidth.subscribe(width -> rows.setFixedCellSize(Card.height(width.doubleValue()) + GAP));
    rows.setCellFactory(_ -> new Row());
    rows.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    widthProperty()
        .subscribe(
            width -> {
              double room = width.doubleValue() - MARGINS + GAP;
              int fitting = Math.max(1, (int) (room / (Card.LEAST_WIDTH + GAP)));
              cardWidth.set(Math.max(Card.LEAST_WIDTH, Math.floor(room / fitting) - GAP));
              if (fitting != columns) {
                columns = fitting;
                show(count);
              }
            });
    selected.subscribe((_, _) -> reveal());
    getChildren().add(rows);
  }

  public void show(int cards) {
    count = cards;
    rows.setItems(FXCollections.observableList(computed(Math.ceilDiv(count, columns), row -> row)));
    rows.scrollTo(Math.max(0, selected.get()) / columns);
    refill();
  }

  /** Fills the cards in view again. */
  public void refill() {
    version.set(version.get() + 1);
  }

  @Override
  public void requestFocus() {
    rows.requestFocus();
  }

  private static List<Integer> computed(int size, IntFunction<Integer> item) {
    return new AbstractList<>() {
      @Override
      public Integer get(int index) {
        return item.apply(index);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  private void reveal() {
    if (selected.get() >= 0 && rows.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      flow.scrollTo(selected.get() / columns);
    }
  }

  private void key(KeyEvent key) {
    int page = columns * Math.max(1, (int) (getHeight() / rows.getFixedCellSize()));
    int step =
        switch (key.getCode()) {
          case LEFT -> -1;
          case RIGHT -> 1;
          case UP -> -columns;
          case DOWN -> columns;
          case PAGE_UP -> -page;
          case PAGE_DOWN -> page;
          case HOME -> -count;
          case END -> count;
          default -> 0;
        };
    if (step != 0 && count > 0) {
      boolean first = selected.get() < 0 && step != count;
      selected.set(first ? 0 : Math.clamp((long) selected.get() + step, 0, count - 1));
      key.consume();
    }
  }

  private final class Row extends ListCell<Integer> {
    private final HBox cards = new HBox(GAP);
    private Subscription filling = Subscription.EMPTY;

    Row() {
      setGraphic(cards);
      setPrefWidth(0);
      version.subscribe((_, _) -> fillAll());
      selected.subscribe((_, _) -> markSelected());
    }

    @Override
    protected void updateItem(Integer row, boolean empty) {
      super.updateItem(row, empty);
      fillAll();
    }

    private void fillAll() {
      filling.unsubscribe();
      filling = Subscription.EMPTY;
      int first = first();
      int shown = isEmpty() ? 0 : Math.clamp((long) count - first, 0, columns);
      while (cards.getChildren().size() < shown) {
        cards.getChildren().add(card(cards.getChildren().size()));
      }
      for (int column = 0; column < cards.getChildren().size(); column++) {
        var card = (Card) cards.getChildren().get(column);
        card.clear();
        card.setVisible(column < shown);
        card.setManaged(column < shown);
        if (column < shown) {
          filling = filling.and(fill.apply(card, first + column));
        }
      }
      markSelected();
    }

    private void markSelected() {
      for (int column = 0; column < cards.getChildren().size(); column++) {
        ((Card) cards.getChildren().get(column)).select(first() + column == selected.get());
      }
    }

    private int first() {
      return getIndex() * columns;
    }

    private Card card(int column) {
      var card = new Card(cardWidth);
      card.setOnMouseClicked(
          click -> {
            selected.set(first() + column);
            rows.requestFocus();
            if (click.getClickCount() == 2) {
              open.run();
            }
          });
      return card;
    }
  }
}
