package tragus.report.pdf;

import tragus.vision.Picture;

/**
 * A picture and the words under it. It is stored at its full size, so reduce a large one first.
 *
 * @param mark a word on the picture itself, which a copy of it cannot leave behind; may be empty
 * @param over what is drawn over it
 */
public record CaptionedPicture(Picture picture, String caption, String mark, VectorDrawing over) {
  private static final int WHITE = 0xffffffff;
  private static final TextStyle MARK = new TextStyle(TextStyle.FontFace.BOLD, 6.5, WHITE);

  public CaptionedPicture(Picture picture, String caption) {
    this(picture, caption, "");
  }

  public CaptionedPicture(Picture picture, String caption, String mark) {
    this(picture, caption, mark, (_, _, _, _, _) -> {});
  }

  void draw(PdfPages pages, double left, double top, double width, double height) {
    pages.picture(picture, left, top, width, height);
    double right = left + width;
    double bottom = top + height;
    pages.line(
        new double[] {left, right, right, left, left},
        new double[] {top, top, bottom, bottom, top},
        TextStyle.RULE,
        0.5);
    over.draw(pages, left, top, width, height);
    if (!mark.isEmpty()) {
      pages.box(left, top, pages.lineWidth(mark, MARK) + 7, MARK.leading() + 2, TextStyle.ALERT);
      pages.set(mark, MARK, left + 3.5, top + 1);
    }
  }
}
