package tragus.report.pdf;

/** The looks that text can have. */
record TextStyle(FontFace face, double size, int argb) {
  enum FontFace {
    REGULAR,
    BOLD
  }

  static final int INK = 0xff1b2430;
  static final int MUTED = 0xff596575;
  static final int ACCENT = 0xff17497a;
  static final int ALERT = 0xff9c2a1c;
  static final int RULE = 0xffd5dae1;
  static final int TINT = 0xfff0f3f7;
  static final int ALERT_TINT = 0xfffcf0ec;

  static final TextStyle TITLE = new TextStyle(FontFace.BOLD, 18, INK);
  static final TextStyle SUBTITLE = new TextStyle(FontFace.REGULAR, 10, MUTED);
  static final TextStyle HEADING = new TextStyle(FontFace.BOLD, 11.5, ACCENT);
  static final TextStyle BANNER = new TextStyle(FontFace.BOLD, 14, ACCENT);
  static final TextStyle CARD_TITLE = new TextStyle(FontFace.BOLD, 10, INK);
  static final TextStyle SUBHEADING = new TextStyle(FontFace.BOLD, 9, INK);
  static final TextStyle BODY = new TextStyle(FontFace.REGULAR, 9, INK);
  static final TextStyle NOTE = new TextStyle(FontFace.REGULAR, 7.5, MUTED);
  static final TextStyle CELL = new TextStyle(FontFace.REGULAR, 8, INK);
  static final TextStyle CELL_LABEL = new TextStyle(FontFace.REGULAR, 8, MUTED);
  static final TextStyle CELL_HEADING = new TextStyle(FontFace.BOLD, 7.5, INK);
  static final TextStyle WARNING = new TextStyle(FontFace.BOLD, 8.5, ALERT);

  double leading() {
    return 1.42 * size;
  }
}
