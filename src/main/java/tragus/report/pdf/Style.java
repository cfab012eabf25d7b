package tragus.report.pdf;

/** The looks that text can have. */
record Style(Face face, double size, int argb) {
  enum Face {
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

  static final Style TITLE = new Style(Face.BOLD, 18, INK);
  static final Style SUBTITLE = new Style(Face.REGULAR, 10, MUTED);
  static final Style HEADING = new Style(Face.BOLD, 11.5, ACCENT);
  static final Style BANNER = new Style(Face.BOLD, 14, ACCENT);
  static final Style CARD_TITLE = new Style(Face.BOLD, 10, INK);
  static final Style SUBHEADING = new Style(Face.BOLD, 9, INK);
  static final Style BODY = new Style(Face.REGULAR, 9, INK);
  static final Style NOTE = new Style(Face.REGULAR, 7.5, MUTED);
  static final Style CELL = new Style(Face.REGULAR, 8, INK);
  static final Style CELL_LABEL = new Style(Face.REGULAR, 8, MUTED);
  static final Style CELL_HEADING = new Style(Face.BOLD, 7.5, INK);
  static final Style WARNING = new Style(Face.BOLD, 8.5, ALERT);

  double leading() {
    return 1.42 * size;
  }
}
