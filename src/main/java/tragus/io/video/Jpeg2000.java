package tragus.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_JPEG2000;
import static org.bytedeco.ffmpeg.global.avcodec.av_new_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_free;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_GRAY16LE;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import tragus.core.sample.Raster;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.vision.Picture;

/** A JPEG 2000 picture, as a JP2 file or a bare code stream. FFmpeg has the decoder. */
public sealed interface Jpeg2000 {
  /** In colour, or in grey of 8 bits. */
  record Shallow(Picture picture) implements Jpeg2000 {}

  /** In grey of more bits, scaled to 16. */
  record Deep(Raster counts) implements Jpeg2000 {}

  static Jpeg2000 decoded(byte[] file) {
    String kind = "JPEG 2000 image";
    // The code stream starts with its size.
    int start = new String(file, StandardCharsets.ISO_8859_1).indexOf("\u00ffO\u00ffQ");
    if (start < 0 || start > file.length - 24) {
      throw ReadErrors.damaged(kind);
    }
    ByteBuffer size = ByteBuffer.wrap(file);
    SizeLimit.PIXELS.check(
        Integer.toUnsignedLong(size.getInt(start + 8)),
        Integer.toUnsignedLong(size.getInt(start + 12)));
    av_log_set_level(AV_LOG_QUIET);
    AVCodecParameters stated =
        avcodec_parameters_alloc().codec_type(AVMEDIA_TYPE_VIDEO).codec_id(AV_CODEC_ID_JPEG2000);
    AVPacket packet = av_packet_alloc();
    try {
      if (av_new_packet(packet, file.length) < 0) {
        throw new OutOfMemoryError();
      }
      packet.data().put(file, 0, file.length);
      return StillDecoder.decoded(stated, packet, kind, Jpeg2000::pixels);
    } finally {
      av_packet_free(packet);
      avcodec_parameters_free(stated);
    }
  }

  private static Jpeg2000 pixels(AVFrame frame) {
    if (frame.format() != AV_PIX_FMT_GRAY16LE) {
      return new Shallow(
          FramePixels.converted(
              frame.color_range(AVCOL_RANGE_JPEG), frame.width(), frame.height()));
    }
    int stride = frame.linesize(0);
    ByteBuffer counts =
        frame
            .data(0)
            .capacity((long) stride * frame.height())
            .asByteBuffer()
            .order(ByteOrder.LITTLE_ENDIAN);
    return new Deep(
        Raster.of(frame.width(), frame.height(), (x, y) -> counts.getChar(y * stride + 2 * x)));
  }
}
