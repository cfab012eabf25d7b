package tragus.demo.synthetic.face;

import java.util.List;
import tragus.demo.synthetic.canvas.SeededRandom;
import tragus.demo.synthetic.canvas.Traits;

/**
 * How a person wears their hair today, in millimetres.
 *
 * @param volume how far the hair stands off the scalp
 * @param temples how far the hairline rises at its corners
 * @param ends the level down to which hanging hair reaches
 */
record Haircut(
    HairStyle style,
    double volume,
    double hairline,
    double temples,
    double parting,
    double ends,
    double wave) {
  enum HairStyle {
    BALD,
    CROPPED,
    SHORT,
    PARTED,
    CURLY,
    TIED,
    BOB,
    LONG
  }

  private static final List<HairStyle> MEN =
      List.of(
          HairStyle.CROPPED,
          HairStyle.SHORT,
          HairStyle.SHORT,
          HairStyle.PARTED,
          HairStyle.PARTED,
          HairStyle.CURLY);
  private static final List<HairStyle> WOMEN =
      List.of(
          HairStyle.LONG,
          HairStyle.LONG,
          HairStyle.LONG,
          HairStyle.BOB,
          HairStyle.BOB,
          HairStyle.TIED,
          HairStyle.CURLY);

  static Haircut of(FaceParameters subject) {
    SeededRandom today = subject.today("haircut");
    Traits traits = subject.traits("hair");
    SeededRandom born = traits.person();
    boolean man = subject.male() > 0;
    HairStyle style =
        man && born.chance(0.45 * subject.aged()) ? HairStyle.BALD : born.oneOf(man ? MEN : WOMEN);
    double volume =
        switch (style) {
          case BALD, CROPPED -> 3;
          case TIED -> 9;
          case CURLY -> born.between(9, 14) + (man ? 0 : 10);
          case SHORT, PARTED, BOB, LONG -> born.between(10, 15);
        };
    double parting =
        man ? born.oneOf(List.of(-1, 1)) * born.between(14, 30) : born.between(-22, 22);
    double ends = style == HairStyle.LONG ? born.between(-215, -150) : born.between(-105, -70);
    return new Haircut(
        style,
        volume * today.around(1, 0.12),
        traits.around(65 + 9 * subject.male() * subject.aged(), 3.5) + today.around(0, 2),
        traits.around(-11 + subject.male() * (7 + 10 * subject.aged()), 2.5),
        parting + today.around(0, 4),
        ends + today.around(0, 8),
        born.between(0.2, 1) * born.between(0, 6));
  }

  boolean hangs() {
    return style == HairStyle.BOB || style == HairStyle.LONG;
  }

  boolean isCombed() {
    return hangs() || style == HairStyle.PARTED || style == HairStyle.TIED;
  }

  boolean isShorn() {
    return style == HairStyle.BALD || style == HairStyle.CROPPED;
  }
}
