package tragus.vision;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.opencv.opencv_java;
import org.opencv.core.Core;
import tragus.numeric.OpenBlas;

/** Loads OpenCV's native libraries. */
final class OpenCv {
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

  /**
   * On Windows, OpenCV hands a name's UTF-8 bytes to a function that expects the system's code
   * page.
   */
  static boolean canOpen(Path file) {
    return file.toAbsolutePath().toString().chars().allMatch(c -> c < 128);
  }

  /**
   * A new file that OpenCV can open, even for a user whose own folders have accents in their names.
   */
  static Path temporaryFile() throws IOException {
    Path folder =
        Stream.of(
                System.getProperty("java.io.tmpdir"),
                System.getenv("ProgramData"),
                System.getenv("PUBLIC"),
                "/tmp")
            .filter(Objects::nonNull)
            .map(Path::of)
            .filter(one -> canOpen(one) && Files.isWritable(one))
            .findFirst()
            .orElseThrow(() -> new IOException("no temporary folder has a name in plain ASCII"));
    return Files.createTempFile(folder, "tragus", ".xml");
  }
}
