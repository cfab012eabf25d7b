package tragus.vision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.opencv.core.CvException;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgcodecs.Imgcodecs;
import tragus.core.Raster;
import tragus.io.Refusals;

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

  /** An image file's own samples. The caller has checked its size against the limit. */
  public Mat decoded(byte[] file, String kind) {
    Mat packed = own(new Mat(1, file.length, CvType.CV_8U));
    packed.put(0, 0, file);
    Mat image;
    try {
      image = own(Imgcodecs.imdecode(packed, Imgcodecs.IMREAD_UNCHANGED));
    } catch (CvException _) {
      throw Refusals.rare(kind);
    }
    if (image.empty()) {
      throw Refusals.rare(kind);
    }
    return image;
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
