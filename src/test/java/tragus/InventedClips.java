package tragus;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.recognition.face.Invented;
import tragus.vision.Picture;

/**
 * Four seconds of invented people at ten frames a second: person 3 walks across, and after a cut
 * persons 5 and 2 stand side by side. Tragus's FFmpeg cannot write H.265, so the clips are stored.
 * To make them again, run {@link #main} with the folder that holds them, and FFmpeg on the path.
 */
public final class InventedClips {
  public static final int FRAMES = 40;
  public static final int WIDTH = 400;
  public static final int HEIGHT = 224;

  private static final Map<String, String> CODINGS =
      Map.of(
          "h264.mp4", "-c:v libx264 -g 12 -crf 24 -pix_fmt yuv420p",
          // Its clock ticks twice a frame, as that of a clip copied from an MP4 does.
          "h264.avi",
              "-c:v libx264 -g 12 -crf 24 -pix_fmt yuv420p -enc_time_base 1:20 -fps_mode passthrough",
          "h265.mkv", "-c:v libx265 -g 12 -crf 24 -pix_fmt yuv420p",
          "mjpeg.avi", "-c:v mjpeg -q:v 9 -pix_fmt yuvj420p");

  private InventedClips() {}

  public static Path named(String name) {
    return Path.of("src/test/resources/clips", name).toAbsolutePath();
  }

  /** A frame before it was compressed. */
  public static Raster frame(int number) {
    List<Sample.Face> faces =
        (number < FRAMES / 2 ? Stream.of(3) : Stream.of(5, 2))
            .map(person -> Invented.face(person, 2, Modality.PHOTO))
            .toList();
    return Raster.of(
        WIDTH,
        HEIGHT,
        (x, y) -> {
          for (int i = 0; i < faces.size(); i++) {
            double across = x - (faces.size() == 1 ? 100 + 9 * number : 70 + number + 200 * i);
            if (Math.abs(across) < 80) {
              Eyes eyes = faces.get(i).eyes();
              double scale = eyes.distance() / 42;
              return faces
                  .get(i)
                  .image()
                  .between(
                      (eyes.leftX() + eyes.rightX()) / 2 + scale * across,
                      eyes.leftY() + scale * (y - 100));
            }
          }
          return 0.6;
        });
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    for (Map.Entry<String, String> coding : CODINGS.entrySet()) {
      String command =
          "ffmpeg -y -v error -f image2pipe -r 10 -i - -bitexact "
              + coding.getValue()
              + " "
              + coding.getKey();
      Process encoder =
          new ProcessBuilder(command.split(" ")).directory(Path.of(arguments[0]).toFile()).start();
      try (OutputStream frames = encoder.getOutputStream()) {
        for (int number = 0; number < FRAMES; number++) {
          frames.write(Picture.grey(frame(number), 0, 1).png());
        }
      }
      encoder.waitFor();
    }
  }
}
