package tragus.report.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;

/** A few pictures at the left, with a title and facts beside them. Long text runs on below. */
record CardLayout(Sheets sheets, Flow flow) {
  private static final double GAP = 6;
  private static final double MARGIN = 10;
  private static final double LABELS = 68;
  private static final double MOST_PICTURES = 0.45 * Flow.WIDTH;
  private static final double KEPT_WHOLE = 300;

  private record Line(String label, String text, Style style, double indent, double before) {
    double height() {
      return before + style.leading();
    }
  }

  void draw(List<Plate> plates, double tallest, String title, SequencedMap<String, String> facts) {
    double across = plates.stream().mapToDouble(CardLayout::aspect).sum();
    double height = plates.isEmpty() ? 0 : Math.min(tallest, MOST_PICTURES / across);
    List<List<String>> captions =
        plates.stream()
            .map(plate -> sheets.lines(plate.caption(), Style.NOTE, width(plate, height)))
            .toList();
    double pictures =
        height + 3 + captions.stream().mapToInt(List::size).max().orElse(0) * Style.NOTE.leading();
    double indent =
        plates.stream().mapToDouble(plate -> width(plate, height) + GAP).sum()
            + (plates.isEmpty() ? 0 : MARGIN);
    List<Line> lines = lines(title, facts, indent);
    double words = lines.stream().mapToDouble(Line::height).sum();

    flow.need(Math.max(pictures, Math.min(words, KEPT_WHOLE)) + 2 * Style.NOTE.leading());
    double top = flow.take(0);
    double left = Flow.LEFT;
    for (int i = 0; i < plates.size(); i++) {
      Plate plate = plates.get(i);
      plate.draw(sheets, left, top, aspect(plate) * height, height);
      for (int line = 0; line < captions.get(i).size(); line++) {
        sheets.set(
            captions.get(i).get(line),
            Style.NOTE,
            left,
            top + height + 3 + line * Style.NOTE.leading());
      }
      left += width(plate, height) + GAP;
    }
    for (Line line : lines) {
      flow.need(line.height());
      double at = flow.take(line.height()) + line.before;
      sheets.set(line.label, Style.CELL_LABEL, Flow.LEFT + indent, at);
      sheets.set(line.text, line.style, Flow.LEFT + line.indent, at);
    }
    flow.gap(Math.max(0, pictures - words) + 8);
  }

  private List<Line> lines(String title, SequencedMap<String, String> facts, double indent) {
    List<Line> lines = new ArrayList<>();
    for (String text : sheets.lines(title, Style.CARD_TITLE, Flow.WIDTH - indent)) {
      lines.add(new Line("", text, Style.CARD_TITLE, indent, 0));
    }
    facts.forEach(
        (label, value) -> {
          List<String> texts = sheets.lines(value, Style.CELL, Flow.WIDTH - indent - LABELS);
          for (int i = 0; i < texts.size(); i++) {
            lines.add(
                new Line(
                    i == 0 ? label : "",
                    texts.get(i),
                    Style.CELL,
                    indent + LABELS,
                    i == 0 ? 3.5 : 0));
          }
        });
    return lines;
  }

  /** A very narrow picture still needs room for its caption. */
  private static double width(Plate plate, double height) {
    return Math.max(48, aspect(plate) * height);
  }

  private static double aspect(Plate plate) {
    return (double) plate.picture().width() / plate.picture().height();
  }
}
