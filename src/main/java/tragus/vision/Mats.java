package tragus.vision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import tragus.core.sample.Raster;

/** A scope for OpenCV matrices, whose native memory only {@code release()} frees. */
public final class Mats implements AutoCloseable {
  private final List<Mat> owned = new ArrayList<>();

  public Mats() {
    OpenCv.load();
  }

  public <M extends Mat> M own(M mat) {
    owned.add(mat);
    return mat;
  }

  public Mat empty() {
    return own(new Mat());
  }

  public Mat of(Raster raster) {
    Mat mat = own(new Mat(raster.height(), raster.width(), CvType.CV_32F));
    mat.put(0, 0, raster.values());
    return mat;
  }

  /** Copies a matrix of one float channel. */
  public static Raster raster(Mat mat) {
    float[] values = new float[mat.cols() * mat.rows()];
    mat.get(0, 0, values);
    return new Raster(mat.cols(), mat.rows(), values);
  }

  /** The result of an operation from one matrix into another. */
  static Raster apply(Raster input, BiConsumer<Mat, Mat> operation) {
    try (var mats = new Mats()) {
      Mat output = mats.empty();
      operation.accept(mats.of(input), output);
      return raster(output);
    }
  }

  @Override
  public void close() {
    owned.forEach(Mat::release);
  }
}
