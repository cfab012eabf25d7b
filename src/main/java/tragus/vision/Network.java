package tragus.vision;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.opencv.core.CvException;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.dnn.Dnn;
import org.opencv.dnn.Net;
import tragus.core.Problem;

/** An ONNX network that turns one picture into one vector. Safe on any thread. */
public final class Network {
  private final byte[] onnx;
  private final @Nullable String outputName;

  /** OpenCV's networks keep state between layers, so each thread borrows one of its own. */
  private final Queue<Net> idle = new ConcurrentLinkedQueue<>();

  /** With a null {@code outputName} the network's last output is taken. */
  public Network(byte[] onnx, @Nullable String outputName) {
    this.onnx = onnx;
    this.outputName = outputName;
  }

  /** The output for a picture given channel by channel, each row by row. */
  public float[] run(float[] input, int channels, int height, int width) {
    try (var mats = new Mats()) {
      Net net = idle.poll();
      if (net == null) {
        net = Dnn.readNetFromONNX(mats.own(new MatOfByte(onnx)));
      }
      Mat blob = mats.own(new Mat(new int[] {1, channels, height, width}, CvType.CV_32F));
      blob.put(new int[4], input);
      net.setInput(blob);
      Mat result = outputName == null ? net.forward() : net.forward(outputName);
      float[] output = Mats.raster(mats.own(mats.own(result).reshape(1, 1))).values();
      idle.add(net);
      return output;
    } catch (CvException e) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "OpenCV cannot run this network on a picture of %s by %s. Check that it is an ONNX file with one image input of that size."
              .formatted(width, height),
          e);
    }
  }
}
