package tragus.synthetic;

import java.util.List;
import tragus.synthetic.canvas.Dice;
import tragus.synthetic.canvas.Traits;

/**
 * How a person wears their hair today, in millimetres.
 *
 * @param volume how far the hair stands off the scalp
 * @param temples how far the hairline rises at its corners
 * @param ends the level down to which hanging hair reaches
 */
record Haircut(
    Style style,
    double volume,
    double hairline,
    double temples,
    double parting,
    double ends,
    double wave) {
  enum Style {
    BALD,
    CROPPED,
    SHORT,
    PARTED,
    CURLY,
    TIED,
    BOB,
    LONG
  }

  private static final List<Style> MEN =
      List.of(Style.CROPPED, Style.SHORT, Style.SHORT, Style.PARTED, Style.PARTED, Style.CURLY);
  private static final List<Style> WOMEN =
      List.of(Style.LONG, Style.LONG, Style.LONG, Style.BOB, Style.BOB, Style.TIED, Style.CURLY);

  static Haircut of(Sitter sitter) {
    Dice today = sitter.today("haircut");
    Traits traits = sitter.traits("hair");
    Dice born = traits.person();
    boolean man = sitter.male() > 0;
    Style style =
        man && born.chance(0.45 * sitter.aged()) ? Style.BALD : born.oneOf(man ? MEN : WOMEN);
    double volume =
        switch (style) {
          case BALD, CROPPED -> 3;
          case TIED -> 9;
          case CURLY -> born.between(9, 14) + (man ? 0 : 10);
          case SHORT, PARTED, BOB, LONG -> born.between(10, 15);
        };
    double parting =
        man ? born.oneOf(List.of(-1, 1)) * born.between(14, 30) : born.between(-22, 22);
    double ends = style == Style.LONG ? born.between(-215, -150) : born.between(-105, -70);
    return new Haircut(
        style,
        volume * today.around(1, 0.12),
        traits.around(65 + 9 * sitter.male() * sitter.aged(), 3.5) + today.around(0, 2),
        traits.around(-11 + sitter.male() * (7 + 10 * sitter.aged()), 2.5),
        parting + today.around(0, 4),
        ends + today.around(0, 8),
        born.between(0.2, 1) * born.between(0, 6));
  }

  boolean hangs() {
    return style == Style.BOB || style == Style.LONG;
  }

  boolean isCombed() {
    return hangs() || style == Style.PARTED || style == Style.TIED;
  }

  boolean isShorn() {
    return style == Style.BALD || style == Style.CROPPED;
  }
}
