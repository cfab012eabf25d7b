package tragus.report.pdf;

import tragus.vision.Picture;

/**
 * A picture and the words under it. It is stored at its full size, so reduce a large one first.
 *
 * @param mark a word on the picture itself, which a copy of it cannot leave behind; may be empty
 */
public record Plate(Picture picture, String caption, String mark) {
  private static final int WHITE = 0xffffffff;
  private static final Style MARK = new Style(Style.Face.BOLD, 6.5, WHITE);

  public Plate(Picture picture, String caption) {
    this(picture, caption, "");
  }

  void draw(Sheets sheets, double left, double top, double width, double height) {
    sheets.picture(picture, left, top, width, height);
    double right = left + width;
    double bottom = top + height;
    sheets.line(
        new double[] {left, right, right, left, left},
        new double[] {top, top, bottom, bottom, top},
        Style.RULE,
        0.5);
    if (!mark.isEmpty()) {
      sheets.box(left, top, sheets.lineWidth(mark, MARK) + 7, MARK.leading() + 2, Style.ALERT);
      sheets.set(mark, MARK, left + 3.5, top + 1);
    }
  }
}
