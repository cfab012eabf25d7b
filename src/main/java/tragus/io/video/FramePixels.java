package tragus.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_sample_aspect_ratio;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_BGRA;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BICUBIC;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BITEXACT;
import static org.bytedeco.ffmpeg.global.swscale.SWS_FULL_CHR_H_INT;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCoefficients;
import static org.bytedeco.ffmpeg.global.swscale.sws_getContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;
import static org.bytedeco.ffmpeg.global.swscale.sws_setColorspaceDetails;

import java.util.Arrays;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import tragus.core.Problem;
import tragus.io.SizeLimit;
import tragus.vision.Picture;

/**
 * A decoded frame as a player shows it: in red, green and blue, with square pixels, and upright.
 */
final class FramePixels {
  private FramePixels() {}

  static Picture of(Demuxer source, AVFrame frame) {
    double stated = av_q2d(av_guess_sample_aspect_ratio(source.format, source.stream, frame));
    double shape = stated > 0 ? stated : 1;
    // The short side of a pixel is kept, so that no detail is lost.
    long width = Math.round(frame.width() * Math.max(1, shape));
    long height = Math.round(frame.height() / Math.min(1, shape));
    SizeLimit.PIXELS.check(width, height);
    AVCodecParameters stream = source.stream.codecpar();
    return upright(
        converted(frame, (int) width, (int) height),
        stream.coded_side_data(),
        stream.nb_coded_side_data());
  }

  static Picture converted(AVFrame frame, int width, int height) {
    SwsContext scaler =
        sws_getContext(
            frame.width(),
            frame.height(),
            frame.format(),
            width,
            height,
            AV_PIX_FMT_BGRA,
            SWS_BICUBIC | SWS_ACCURATE_RND | SWS_BITEXACT | SWS_FULL_CHR_H_INT,
            null,
            null,
            (DoublePointer) null);
    AVFrame colours = av_frame_alloc().width(width).height(height).format(AV_PIX_FMT_BGRA);
    try {
      if (scaler == null || av_frame_get_buffer(colours, 0) < 0) {
        throw new Problem(
            Problem.Code.UNREADABLE_FILE,
            "The video's colours cannot be read. Export it as H.264.");
      }
      IntPointer matrix = sws_getCoefficients(frame.colorspace());
      sws_setColorspaceDetails(
          scaler,
          matrix,
          frame.color_range() == AVCOL_RANGE_JPEG ? 1 : 0,
          matrix,
          1,
          0,
          1 << 16,
          1 << 16);
      sws_scale(
          scaler,
          frame.data(),
          frame.linesize(),
          0,
          frame.height(),
          colours.data(),
          colours.linesize());
      int[] argb = new int[width * height];
      var pixels = new IntPointer(colours.data(0));
      for (int row = 0; row < height; row++) {
        pixels
            .position((long) row * colours.linesize(0) / Integer.BYTES)
            .get(argb, row * width, width);
      }
      return new Picture(width, height, argb);
    } finally {
      av_frame_free(colours);
      sws_freeContext(scaler);
    }
  }

  /** A phone stores its frames as the sensor saw them, with a matrix that turns them. */
  static Picture upright(Picture stored, AVPacketSideData sideData, int count) {
    AVPacketSideData display = av_packet_side_data_get(sideData, count, AV_PKT_DATA_DISPLAYMATRIX);
    if (display == null) {
      return stored;
    }
    int[] matrix = new int[5];
    new IntPointer(display.data()).get(matrix);
    boolean sideways = Math.abs(matrix[1]) > Math.abs(matrix[0]);
    boolean leftward = (sideways ? matrix[3] : matrix[0]) < 0;
    boolean upward = (sideways ? matrix[1] : matrix[4]) < 0;
    int width = sideways ? stored.height() : stored.width();
    int height = sideways ? stored.width() : stored.height();
    int[] argb = new int[width * height];
    Arrays.setAll(
        argb,
        i -> {
          int x = leftward ? width - 1 - i % width : i % width;
          int y = upward ? height - 1 - i / width : i / width;
          return stored.argb()[sideways ? x * stored.width() + y : y * stored.width() + x];
        });
    return new Picture(width, height, argb);
  }
}
