package tragus.demo.synthetic.ear;

import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.MaskPainter;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.Spline;
import tragus.demo.synthetic.canvas.Traits;

/**
 * The left side of a head without its ear. The canal is at the origin and the face at -X.
 *
 * @param heights millimetres over the plane that halves the head; zero beside it
 * @param hair 1 where hair grows
 */
record HeadProfile(Layer heights, Layer hair) {
  private static final MaskPainter MASKS = new MaskPainter(0.7);

  static HeadProfile of(Traits traits) {
    double wide = traits.around(1, 0.035);
    double high = traits.around(1, 0.035);
    double nose = traits.around(-121, 3);
    double chin = traits.around(-94, 3.5);
    Spline skull =
        Spline.loop(
            -96, 45, -80, 98, -25, 130, 40, 124, 86, 85, 97, 30, 72, -25, 10, -55, -60, -30);
    Spline jaw =
        Spline.loop(
            -94, 30, -40, 70, 22, 20, 14, -40, -14, -76, -60, -99, chin + 4, -98, chin - 3, -55,
            -99, -15);
    Spline neck =
        Spline.loop(-30, 0, 20, 30, 68, 0, 66, -80, 92, -190, 30, -260, -28, -190, -34, -100);
    Spline face =
        Spline.loop(
            -60, 60, -97, 44, -96, 26, -106, 6, nose, -15, nose + 5, -24, -103, -30, -107, -45,
            -101, -51, -104, -58, chin - 2, -70, chin - 4, -87, chin + 8, -100, -60, -90);

    // Summing fourth powers joins the parts with fillets instead of creases.
    Layer sum = MASKS.blank(-145, -200, 125, 155);
    sum.add(MASKS.dome(skull.scaled(wide, high)).map((_, _, h) -> fourth(h)), fourth(0.74));
    sum.add(
        MASKS.dome(jaw.scaled(wide, high)).map((_, _, h) -> fourth(h)),
        fourth(traits.around(0.8, 0.03)));
    sum.add(MASKS.dome(neck.scaled(wide, high)).map((_, _, h) -> fourth(h)), fourth(0.68));
    sum.add(
        MASKS
            .fill(face.scaled(wide, high))
            .soft(3)
            .map((_, _, h) -> fourth(ScalarField.unit(2 * h - 0.8))),
        fourth(15));
    Layer heights = sum.map((_, _, h) -> Math.sqrt(Math.sqrt(h))).soft(2);
    heights.gain(MASKS.blob(-83 * wide, 24 * high, 24, 17), -0.25);
    heights.gain(MASKS.blob(-58 * wide, -2, 38, 24), traits.around(0.07, 0.02));
    heights.gain(MASKS.blob(-103 * wide, -20 * high, 12, 10), 0.35);
    heights.gain(
        MASKS.ridge(Spline.through(-104, -51, -94, -51, -85, -52).scaled(wide, high), 4, 3, 1),
        -0.1);

    Spline hairline =
        Spline.loop(
            traits.near(
                2.5, -92, 90, -58, 76, -42, 45, -28, 16, -19, 20, -15, 44, 10, 54, 38, 42, 46, 5,
                56, -35, 110, -50, 125, 110, 0, 160, -80, 135));
    // The skin around an ear counts in its gap, and no two people's is the same.
    ScalarField swell = traits.person().blotches(16, 16);
    return new HeadProfile(
        heights.map((x, y, h) -> h + 1.7 * swell.at(x, y) * ScalarField.ramp(20, 50, h)),
        MASKS.fill(hairline).soft(3));
  }

  private static double fourth(double value) {
    return value * value * value * value;
  }
}
