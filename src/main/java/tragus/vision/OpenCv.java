package tragus.vision;

import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.opencv.opencv_java;
import org.opencv.core.Core;
import tragus.numeric.OpenBlas;

/** Loads OpenCV's native libraries. */
public final class OpenCv {
  /** What the Java bindings link against, each after those that it needs. */
  private static final String MODULES =
      "core imgproc flann features2d calib3d dnn video imgcodecs videoio plot objdetect photo ml"
          + " phase_unwrapping tracking face bioinspired bgsegm aruco ximgproc xfeatures2d"
          + " wechat_qrcode structured_light text saliency img_hash dnn_superres xphoto";

  private static boolean loaded;

  private OpenCv() {}

  public static synchronized void load() {
    if (loaded) {
      return;
    }
    OpenBlas.load();
    if (Loader.getPlatform().equals("linux-x86_64")) {
      // JavaCPP's own loader takes seconds and needs GTK 2, for windows that are never opened.
      OpenBlas.loadBundled(
          "opencv",
          Arrays.stream(MODULES.split(" ")).map(m -> "libopencv_" + m + ".so.413").toList());
      OpenBlas.loadBundled("opencv", List.of("libopencv_java.so"));
    } else {
      Loader.load(opencv_java.class);
    }
    // Images are worked on side by side, which leaves no core for OpenCV's own threads.
    Core.setNumThreads(1);
    loaded = true;
  }
}
