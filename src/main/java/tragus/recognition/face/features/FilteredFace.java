package tragus.recognition.face.features;

import tragus.core.sample.Raster;
import tragus.vision.Filters;

/** An aligned face through the paper's three filters (section 3.2). */
public record FilteredFace(Raster dog, Raster csdn, Raster gaussian) {
  public static FilteredFace of(Raster crop) {
    Raster gaussian = Filters.gaussian(crop, 2);
    float[] dog = Filters.gaussian(crop, 4).values();
    float[] fine = gaussian.values();
    for (int i = 0; i < dog.length; i++) {
      dog[i] = fine[i] - dog[i];
    }
    return new FilteredFace(
        new Raster(crop.width(), crop.height(), dog), csdn(crop, 16, 4e-6f), gaussian);
  }

  /**
   * Centre-surround divisive normalisation: each pixel over the mean of its square.
   *
   * @param floor keeps black from being divided by black
   */
  static Raster csdn(Raster image, int size, float floor) {
    float[] ratio = Filters.box(image, size).values();
    float[] centre = image.values();
    for (int i = 0; i < ratio.length; i++) {
      ratio[i] = (centre[i] + floor) / (ratio[i] + floor);
    }
    return new Raster(image.width(), image.height(), ratio);
  }
}
