package tragus.report.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;

/** A few pictures at the left, with a title and facts beside them. Long text runs on below. */
record CardLayout(PdfPages pages, PageCursor cursor) {
  private static final double GAP = 6;
  private static final double MARGIN = 10;
  private static final double LABELS = 68;
  private static final double MOST_PICTURES = 0.45 * PageCursor.WIDTH;
  private static final double KEPT_WHOLE = 300;

  private record CardLine(
      String label, String text, TextStyle style, double indent, double before) {
    double height() {
      return before + style.leading();
    }
  }

  void draw(
      List<CaptionedPicture> plates,
      double tallest,
      String title,
      SequencedMap<String, String> facts) {
    double across = plates.stream().mapToDouble(CardLayout::aspect).sum();
    double height = plates.isEmpty() ? 0 : Math.min(tallest, MOST_PICTURES / across);
    List<List<String>> captions =
        plates.stream()
            .map(plate -> pages.lines(plate.caption(), TextStyle.NOTE, width(plate, height)))
            .toList();
    double pictures =
        height
            + 3
            + captions.stream().mapToInt(List::size).max().orElse(0) * TextStyle.NOTE.leading();
    double indent =
        plates.stream().mapToDouble(plate -> width(plate, height) + GAP).sum()
            + (plates.isEmpty() ? 0 : MARGIN);
    List<CardLine> lines = lines(title, facts, indent);
    double words = lines.stream().mapToDouble(CardLine::height).sum();

    cursor.need(Math.max(pictures, Math.min(words, KEPT_WHOLE)) + 2 * TextStyle.NOTE.leading());
    double top = cursor.take(0);
    double left = PageCursor.LEFT;
    for (int i = 0; i < plates.size(); i++) {
      CaptionedPicture plate = plates.get(i);
      plate.draw(pages, left, top, aspect(plate) * height, height);
      for (int line = 0; line < captions.get(i).size(); line++) {
        pages.set(
            captions.get(i).get(line),
            TextStyle.NOTE,
            left,
            top + height + 3 + line * TextStyle.NOTE.leading());
      }
      left += width(plate, height) + GAP;
    }
    for (CardLine line : lines) {
      cursor.need(line.height());
      double at = cursor.take(line.height()) + line.before;
      pages.set(line.label, TextStyle.CELL_LABEL, PageCursor.LEFT + indent, at);
      pages.set(line.text, line.style, PageCursor.LEFT + line.indent, at);
    }
    cursor.gap(Math.max(0, pictures - words) + 8);
  }

  private List<CardLine> lines(String title, SequencedMap<String, String> facts, double indent) {
    List<CardLine> lines = new ArrayList<>();
    for (String text : pages.lines(title, TextStyle.CARD_TITLE, PageCursor.WIDTH - indent)) {
      lines.add(new CardLine("", text, TextStyle.CARD_TITLE, indent, 0));
    }
    facts.forEach(
        (label, value) -> {
          List<String> texts =
              pages.lines(value, TextStyle.CELL, PageCursor.WIDTH - indent - LABELS);
          for (int i = 0; i < texts.size(); i++) {
            lines.add(
                new CardLine(
                    i == 0 ? label : "",
                    texts.get(i),
                    TextStyle.CELL,
                    indent + LABELS,
                    i == 0 ? 3.5 : 0));
          }
        });
    return lines;
  }

  /** A very narrow picture still needs room for its caption. */
  private static double width(CaptionedPicture plate, double height) {
    return Math.max(48, aspect(plate) * height);
  }

  private static double aspect(CaptionedPicture plate) {
    return (double) plate.picture().width() / plate.picture().height();
  }
}
