package tragus.demo.synthetic.canvas;

/**
 * A relief under one soft lamp.
 *
 * @param shade from 0 where the surface faces the lamp to 1 where it is turned away
 * @param shine the highlights
 */
public record Shading(Layer shade, Layer shine) {
  /** Lights the part under the shape; the lamp is this far right and up for each unit in front. */
  public static Shading of(Layer shape, Layer heights, double right, double up) {
    var relief = new Layer(shape.scale, shape.left, shape.top, shape.width, shape.height);
    var shade = new Layer(shape.scale, shape.left, shape.top, shape.width, shape.height);
    var shine = new Layer(shape.scale, shape.left, shape.top, shape.width, shape.height);
    relief.add(heights, shape.scale / 2);
    double lamp = Math.sqrt(1 + right * right + up * up);
    double halfway = Math.sqrt(right * right + up * up + (1 + lamp) * (1 + lamp));
    for (int i = shape.width; i < shape.values.length - shape.width; i++) {
      if (shape.values[i] > 0) {
        double x = relief.values[i - 1] - relief.values[i + 1];
        double y = relief.values[i + shape.width] - relief.values[i - shape.width];
        double z = 1 / Math.sqrt(1 + x * x + y * y);
        double facing = (x * right + y * up + 1) * z / lamp;
        double mirror = (x * right + y * up + 1 + lamp) * z / halfway;
        for (int squaring = 0; squaring < 5; squaring++) {
          mirror *= mirror;
        }
        shade.values[i] = (float) (shape.values[i] * ScalarField.unit(0.8 * (1 - facing)));
        shine.values[i] = mirror < 1e-3 ? 0 : (float) (shape.values[i] * mirror);
      }
    }
    return new Shading(shade, shine);
  }
}
