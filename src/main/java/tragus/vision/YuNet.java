package tragus.vision;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.opencv.core.CvException;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.Size;
import org.opencv.objdetect.FaceDetectorYN;
import tragus.core.Problem;
import tragus.core.sample.FivePoints;
import tragus.core.sample.Raster;

/** OpenCV's face detector for networks of the YuNet family. Safe on any thread. */
public final class YuNet {
  /** A row of OpenCV's answer holds a box, five points and a score. */
  private static final int BOX_VALUES = 4;

  private static final int ROW_VALUES = 15;
  private static final float LEAST_SCORE = 0.3f;

  private final byte[] onnx;

  /** A detector keeps state between layers, so each thread borrows one of its own. */
  private final Queue<FaceDetectorYN> idle = new ConcurrentLinkedQueue<>();

  /** A face, with the network's score from 0 to 1. */
  public record Detection(FivePoints points, double score) {}

  public YuNet(byte[] onnx) {
    this.onnx = onnx;
  }

  /** The faces in a grey picture that runs from 0 to 1. */
  public List<Detection> detect(Raster image) {
    byte[] bgr = new byte[3 * image.values().length];
    for (int i = 0; i < bgr.length; i++) {
      bgr[i] = (byte) Math.clamp(Math.round(255 * image.values()[i / 3]), 0, 255);
    }
    try (var mats = new Mats()) {
      var size = new Size(image.width(), image.height());
      FaceDetectorYN detector = idle.poll();
      if (detector == null) {
        detector =
            FaceDetectorYN.create(
                "onnx",
                mats.own(new MatOfByte(onnx)),
                mats.own(new MatOfByte()),
                size,
                LEAST_SCORE);
      }
      Mat input = mats.own(new Mat(size, CvType.CV_8UC3));
      input.put(0, 0, bgr);
      Mat faces = mats.empty();
      detector.setInputSize(size);
      detector.detect(input, faces);
      idle.add(detector);
      return IntStream.range(0, faces.rows()).mapToObj(row -> detection(faces, row)).toList();
    } catch (CvException e) {
      throw new Problem(
          "OpenCV cannot run this network as a face detector. It must be an ONNX file with the outputs of YuNet.",
          e);
    }
  }

  private static Detection detection(Mat faces, int row) {
    float[] values = new float[ROW_VALUES];
    faces.get(row, 0, values);
    double[] xy = IntStream.range(BOX_VALUES, ROW_VALUES - 1).mapToDouble(i -> values[i]).toArray();
    return new Detection(FivePoints.of(xy), values[ROW_VALUES - 1]);
  }
}
